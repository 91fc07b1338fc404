//! Short and shortest ways to the goal.
