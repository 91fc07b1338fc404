//! Small positions to learn from. `docs/patterns.md` says how they are made.

mod deal;
mod exercise;
mod lesson;
mod piece;
mod scene;
#[cfg(test)]
mod tests;

pub use deal::deal;
pub use exercise::{Exercise, SIZE};
pub use lesson::{LESSON_STEPS, LessonStep, Want, lesson};
pub use piece::from_position;
