//! Boards, positions and replays as other programs write them.
