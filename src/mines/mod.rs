//! Minesweeper: its rules, solver and file formats.

pub mod bits;
mod board;
mod difficulty;
mod field;
mod flood;
pub mod formats;
pub mod generate;
pub mod gesture;
pub mod measures;
mod position;
mod rules;
mod scatter;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod unfinished;
mod unique;

pub use board::{Board, Mark, Move, Shown, Status};
pub use difficulty::Difficulty;
pub use field::Field;
pub use position::{Position, Seen};
pub use rules::{FirstClick, Level, MAX_SIDE, MIN_SIDE, Rules, WinRule};

pub type Game = crate::game::Game<Board>;
