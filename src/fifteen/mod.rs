//! The Fifteen puzzle at any size: its rules, notation and solver.

mod board;
pub mod notation;
mod shuffle;
pub mod solver;

pub use board::{Board, GAP, MAX_SIDE, MIN_SIDE, Slide, Tile};
pub use shuffle::{Rules, Shuffle};

pub use crate::grid::Direction;

pub type Game = crate::game::Game<Board>;
