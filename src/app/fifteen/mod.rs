//! Fifteen's screen.

mod hints;
mod hover;
mod play;

pub use play::{FifteenPlay, figures};
