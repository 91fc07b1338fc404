//! Why a no-guess field cannot be dealt.

use crate::grid::Cell;
use crate::mines::solver::grade::EVIL_COUNTS;
use crate::mines::{Difficulty, Rules};
use crate::phrase;
use crate::text::Phrase;

/// The smallest opening, which is one in a corner.
const CORNER_CELLS: usize = 4;
/// From this width on, the opening passes a lone mine and one number shows where it is.
const WIDE: u16 = 4;

/// Refuses the rules that no first cell can meet.
pub fn check(rules: Rules) -> Result<(), Phrase> {
    let size = rules.size;
    if let Some(difficulty) = rules.difficulty {
        check_difficulty(rules, difficulty, size.block(Cell::default()).count())?;
    }
    // Without an opening, all the mines must touch the first cell and leave some cell beyond them.
    let block = size.block(size.centre()).count();
    let fits_beside_start = (rules.mines as usize) < block;
    let has_opening = rules.safe_cells() as usize >= CORNER_CELLS && !is_unpaired(rules);
    if rules.safe_cells() == 1 || has_opening || fits_beside_start && size.count() > CORNER_CELLS {
        return Ok(());
    }
    Err(no_layout(rules, Cell::default()))
}

/// Refuses a difficulty that the field has no room or no mines for, beside an opening of this many cells.
pub fn check_difficulty(rules: Rules, difficulty: Difficulty, opening: usize) -> Result<(), Phrase> {
    let (size, name) = (rules.size, name(difficulty));
    // Each step that makes a field harder needs a safe cell of its own to prove.
    let (steps, least_mines) = match difficulty {
        Difficulty::Easy => return Ok(()),
        Difficulty::Medium | Difficulty::Hard => (1, if size.width.min(size.height) < WIDE { 1 } else { 2 }),
        Difficulty::Evil => (EVIL_COUNTS as usize, 3),
    };
    let most = size.count().saturating_sub(opening + steps);
    if most < least_mines {
        Err(phrase!("graded.too-small", size = size, difficulty = name))
    } else if (rules.mines as usize) < least_mines {
        Err(phrase!("graded.too-few-mines", difficulty = name, least = least_mines))
    } else if rules.mines as usize > most {
        Err(phrase!("graded.too-dense", size = size, mines = mines(rules), difficulty = name, most = most))
    } else {
        Ok(())
    }
}

/// Across a field two cells wide, a lone mine and the cell beside it look alike from every other cell.
/// So mines come in pairs, and each pair is a wall that only the mine count sees past.
pub fn is_unpaired(rules: Rules) -> bool {
    rules.size.width.min(rules.size.height) == 2 && rules.mines % 2 == 1
}

/// The cause, once every method has failed.
pub fn no_layout(rules: Rules, start: Cell) -> Phrase {
    let (size, mines) = (rules.size, mines(rules));
    let most = size.count() - size.block(start).count();
    if most == 0 {
        phrase!("solver.too-small", size = size)
    } else if rules.mines as usize > most {
        phrase!("solver.too-dense", size = size, mines = mines, most = most)
    } else if is_unpaired(rules) {
        phrase!("solver.odd-mines", size = size, mines = mines)
    } else {
        phrase!("solver.no-deal", size = size, mines = mines)
    }
}

pub fn none_found(rules: Rules, difficulty: Difficulty) -> Phrase {
    phrase!("graded.none-found", size = rules.size, mines = mines(rules), difficulty = name(difficulty))
}

fn mines(rules: Rules) -> Phrase {
    phrase!("mines.count", count = rules.mines)
}

fn name(difficulty: Difficulty) -> Phrase {
    match difficulty {
        Difficulty::Easy => phrase!("graded.easy"),
        Difficulty::Medium => phrase!("graded.medium"),
        Difficulty::Hard => phrase!("graded.hard"),
        Difficulty::Evil => phrase!("graded.evil"),
    }
}
