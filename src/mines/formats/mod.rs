//! The files that players already have: boards, positions and other programs' replays.

mod mine;
mod rows;

use super::{MAX_SIDE, Position};
use crate::grid::Size;
use crate::text::{self, Phrase};
pub use mine::write as write_position;

/// Reads a `.mine` position.
pub fn read_position(bytes: &[u8]) -> Result<Position, Phrase> {
    mine::read(&text::decode(bytes))
}

/// A file may hold a single row or column, which we would not deal.
fn checked_size(width: u64, height: u64) -> Result<Size, Phrase> {
    Size::within(width, height, 1, MAX_SIDE)
}
