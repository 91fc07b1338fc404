//! How much logic a no-guess field needs.

use serde::Serialize;

/// By the reasoning that clearing the field needs, where the simplest that gives anything is always used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// One number at a time.
    Easy,
    /// Two numbers at least once, and never more.
    Medium,
    /// More than two numbers, or the mine count, once or twice.
    Hard,
    /// That three times or more.
    Evil,
}

impl Difficulty {
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Evil];
}
