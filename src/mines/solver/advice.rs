//! What to open next.

use super::count::{Counter, Effort};
use super::known::Known;
use super::proof::Prover;
use super::{Chance, Halt, Odds, guess, percent};
use crate::grid::{Area, Cell};
use crate::mines::{FirstClick, Position, Rules};
use crate::text::Phrase;
use crate::{Stop, phrase};

/// How far around the player the solver looks before it takes in the whole field. All of Expert fits.
pub(super) const REACH: i32 = 30;

/// On a field of more cells, a safe cell that one or two numbers prove spares counting all the rest.
const VAST: usize = 1_000_000;

pub(super) fn around(position: &Position, cell: Cell, reach: i32) -> Area {
    let size = position.size();
    Area { first: size.nearest(cell, -reach, -reach), last: size.nearest(cell, reach, reach) }
}

/// Sorts cells by their distance from `near`, and then in reading order.
pub(super) fn distance(cell: Cell, near: Cell) -> u64 {
    let square = |a: u16, b: u16| u64::from(a.abs_diff(b)).pow(2);
    (square(cell.x, near.x) + square(cell.y, near.y)) << 32 | u64::from(cell.y) << 16 | u64::from(cell.x)
}

/// Deduces all it can around `near` or, if no cell is safe there, on the whole field.
pub(super) fn survey(position: &Position, near: Cell, counter: &mut Counter) -> Result<Known, Halt> {
    let area = around(position, near, REACH);
    if area != position.size().area() && position.size().count() > (4 * REACH * REACH) as usize {
        let mut known = Known::within(position, area);
        counter.solve(&mut known)?;
        if !known.safe.is_empty() {
            return Ok(known);
        }
    }
    let mut known = Known::of(position);
    if position.size().count() > VAST {
        known.settle()?;
        if !known.safe.is_empty() {
            return Ok(known);
        }
    }
    counter.solve(&mut known)?;
    Ok(known)
}

/// What autoplay opens next: cells that are proved safe, flagged or not, nearest first; or the one best guess.
/// Nothing if only mines are covered.
pub fn next_cells(position: &Position, near: Cell, stop: Stop) -> Result<Vec<Cell>, Phrase> {
    let mut counter = Counter::new(Effort::QUICK, stop);
    let mut known = survey(position, near, &mut counter)?;
    if known.safe.is_empty() {
        let guess = guess::choose(&mut known, &mut counter)?;
        return Ok(Vec::from_iter(guess.map(|guess| known.cell(guess.spot))));
    }
    let mut cells = Vec::from_iter(known.safe.iter().map(|&spot| known.cell(spot)));
    cells.sort_unstable_by_key(|&cell| distance(cell, near));
    Ok(cells)
}

/// The cell that autoplay opens next, if any is left, and why, for a reader who sees no marks on the field.
pub fn best_move(position: &Position, odds: &Odds, stop: Stop) -> Result<(Option<Cell>, Phrase), Phrase> {
    let Some(&cell) = next_cells(position, position.size().centre(), stop)?.first() else {
        return Ok((None, phrase!("solver.best-none")));
    };
    let reason = match odds.at(cell).unwrap_or(Chance::Safe) {
        Chance::Safe => {
            let mut view = Known::within(position, around(position, cell, REACH));
            view.watch_all();
            view.tidy();
            let target = view.spot(cell);
            match Prover::new(&mut view).shortest(target) {
                Some(numbers) if numbers.len() == 1 => {
                    phrase!("solver.best-single", cell = cell, number = view.cell(numbers[0]))
                }
                Some(numbers) => {
                    let numbers = Vec::from_iter(numbers.iter().map(|&spot| view.cell(spot).to_string()));
                    phrase!("solver.best-proved", cell = cell, numbers = numbers.join("; "))
                }
                None => phrase!("solver.best-counted", cell = cell),
            }
        }
        Chance::Estimate(chance) => phrase!("solver.best-estimate", cell = cell, percent = percent(chance)),
        chance => phrase!("solver.best-guess", cell = cell, percent = percent(chance.value())),
    };
    Ok((Some(cell), reason))
}

/// Where the solver starts: in a corner or, if the cell is promised an opening, a little way in from one.
pub fn first_cell(rules: Rules) -> Cell {
    let inset = |side: u16| if side < 16 { 2.min(side / 2) } else { 3 };
    match rules.first_click {
        FirstClick::Safe | FirstClick::Unprotected => Cell::default(),
        FirstClick::Opening | FirstClick::NoGuess => {
            Cell::new(inset(rules.size.width), inset(rules.size.height))
        }
    }
}
