//! One deduction engine for hints, odds, autoplay and no-guess deals. `docs/mines-solver.md` has the methods.

mod advice;
mod click;
mod count;
mod endgame;
mod guess;
mod hint;
mod join;
mod known;
mod lesson;
pub(super) mod no_guess;
mod odds;
mod order;
mod outlook;
mod packed;
mod part;
mod proof;
mod scene;
mod table;
#[cfg(test)]
mod tests;
mod traits;
mod twins;
mod verdict;

pub use advice::{best_move, first_cell, next_cells};
pub use click::Opening;
pub use hint::{Finding, Hint, hint, percent};
pub use odds::{Chance, Odds, odds};
pub use table::autoplay;
pub use verdict::{Judgement, SaferCell, Verdict, judge};

use crate::grid::Cell;
use crate::phrase;
use crate::text::Phrase;

/// Why a deduction was not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    /// No layout agrees with this number and the others.
    Number(Cell),
    /// Every layout that agrees with the numbers has more mines than the field, or fewer.
    MineCount,
    Stopped,
}

impl From<Halt> for Phrase {
    fn from(halt: Halt) -> Phrase {
        match halt {
            Halt::Number(cell) => phrase!("solver.wrong-number", cell = cell),
            Halt::MineCount => phrase!("solver.wrong-count"),
            Halt::Stopped => phrase!("solver.stopped"),
        }
    }
}
