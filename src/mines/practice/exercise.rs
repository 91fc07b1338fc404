//! A position with its answers.

use crate::grid::{Cell, Size};
use crate::mines::patterns::Pattern;
use crate::mines::patterns::clues::full_number_beside;
use crate::mines::solver::{Chance, odds};
use crate::mines::{Position, Seen};

/// Exercises share one size, so that the window keeps its own.
pub const SIZE: Size = Size::new(9, 7);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Its flags are right, and its mine count is part of the question.
    pub position: Position,
    pub pattern: Option<Pattern>,
    /// Every covered cell that is proved safe.
    pub safe: Vec<Cell>,
    /// Every proved mine that has no flag.
    pub mines: Vec<Cell>,
}

impl Exercise {
    /// Nothing if the position contradicts itself.
    pub fn of(position: Position, pattern: Option<Pattern>) -> Option<Exercise> {
        let odds = odds(&position, &|| false).ok()?;
        let [safe, mines] = [Chance::Safe, Chance::Mine].map(|proved| {
            let unflagged = position.size().cells().filter(|&cell| position.get(cell) == Seen::COVERED);
            unflagged.filter(|&cell| odds.at(cell) == Some(proved)).collect()
        });
        Some(Exercise { position, pattern, safe, mines })
    }
}

/// Flags the mines that one number proves.
pub(super) fn flag_obvious_mines(position: &mut Position) {
    for cell in position.size().cells() {
        if position.get(cell) == Seen::COVERED && full_number_beside(position, cell).is_some() {
            position.set(cell, Seen::FLAG);
        }
    }
}
