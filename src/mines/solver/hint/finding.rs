//! What a hint tells the player.

use crate::grid::Cell;
use crate::mines::{Position, Seen};
use crate::phrase;
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub cell: Cell,
    pub finding: Finding,
    /// The numbers that prove it.
    pub evidence: Vec<Cell>,
    pub reason: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Safe,
    Mine,
    /// The cell is flagged, but safe.
    WrongFlag,
    /// No cell is safe, and this is the best to try.
    Guess {
        chance: f64,
        exact: bool,
    },
}

pub(super) fn safe_hint(position: &Position, cell: Cell, evidence: Vec<Cell>, reason: Phrase) -> Hint {
    match position.get(cell) {
        Seen::FLAG => Hint {
            cell,
            finding: Finding::WrongFlag,
            evidence,
            reason: phrase!("hint.wrong-flag", reason = reason),
        },
        _ => Hint { cell, finding: Finding::Safe, evidence, reason },
    }
}
