//! Autoplay for a learner: it shows a hint, leaves time to read it, and then does what it says.

use std::time::Duration;

use crate::grid::{Area, Cell};
use crate::mines::solver::{Finding, Hint};
use crate::mines::{Board, Mark, Move, Shown};

pub const READING_TIME: Duration = Duration::from_millis(2500);
/// How far from the last move a mine is looked for.
const REACH: i32 = 4;

pub fn move_for(hint: &Hint) -> Move {
    match hint.finding {
        Finding::Safe | Finding::Guess { .. } => Move::Open(hint.cell),
        Finding::Mine => Move::Mark(hint.cell, Mark::Flag),
        Finding::WrongFlag => Move::Mark(hint.cell, Mark::None),
    }
}

/// An unflagged mine that one number proves. Hints prefer safe cells, but a learner needs to see the flags go up.
pub fn obvious_mine(board: &Board, near: Cell) -> Option<Hint> {
    let size = board.size();
    size.around(Area::of(near), REACH).cells().find_map(|number| {
        let Shown::Number(count) = board.shown(number) else { return None };
        let covered = || size.neighbours(number).filter(|&cell| !board.open().get(cell));
        let cell = covered()
            .find(|&cell| !board.flags().get(cell))
            .filter(|_| covered().count() == usize::from(count))?;
        Some(Hint::obvious_mine(cell, number, count))
    })
}
