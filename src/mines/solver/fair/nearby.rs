//! Settles most clicks from the cells around them, without reading the whole of a large field.

use crate::Stop;
use crate::grid::{Cell, Size};
use crate::mines::solver::count::{Counter, Effort};
use crate::mines::solver::deduce::{Fact, Known};
use crate::mines::solver::nearby::around;
use crate::mines::solver::{Halt, OpeningClick};
use crate::mines::{Board, Field, Position, Seen};

/// How far from the click the numbers are read.
const REACH: i32 = 8;

/// Whether nearby numbers prove that all the click's cells are safe, or that one is a mine.
pub fn is_proved(board: &Board, field: &Field, click: &OpeningClick, stop: Stop) -> Result<bool, Halt> {
    // One cell more is copied, so that the edge of the copy is not taken for the edge of the field.
    let area = board.size().around(board.size().block(click.clicked()), REACH);
    let moved = |cell: Cell| Cell::new(cell.x - area.first.x, cell.y - area.first.y);
    let last = moved(area.last);
    let mut part = Position::covered(Size::new(last.x + 1, last.y + 1), field.mines());
    for cell in area.cells().filter(|&cell| board.open().get(cell)) {
        part.set(moved(cell), Seen::open(field.number(cell)));
    }
    let mut known = Known::within(&part, around(&part, moved(click.clicked()), REACH));
    let proves = |known: &Known| {
        let mut facts = click.cells().iter().map(|&cell| known.fact(known.spot(moved(cell))));
        facts.clone().all(|fact| fact == Fact::Safe) || facts.any(|fact| fact == Fact::Mine)
    };
    known.settle()?;
    if !proves(&known) {
        Counter::new(Effort::QUICK, stop).solve(&mut known)?;
    }
    Ok(proves(&known))
}
