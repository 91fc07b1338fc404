//! Minefield's screens: the game, and a position to study.

mod advice;
mod autoplay;
mod deal;
mod hints;
mod learner;
mod play;
pub mod status;
mod study;

pub use play::MinesPlay;
pub use study::Study;
