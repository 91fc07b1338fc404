//! Changes the cells of a position, by mouse and by keys.

use crate::app::commands::Command;
use crate::grid::{Cell, Size};
use crate::input::Button;
use crate::mines::{Position, Seen};

/// The left button counts up from covered through the numbers. The right one counts down, and flags.
pub fn after_click(position: &Position, cell: Cell, button: Button) -> Seen {
    let (seen, most) = (position.get(cell), position.size().neighbours(cell).count() as u8);
    match (button, seen.number()) {
        (Button::Left, None) => Seen::open(0),
        (Button::Left, Some(number)) if number < most => Seen::open(number + 1),
        (Button::Right, Some(number @ 1..)) => Seen::open(number - 1),
        (Button::Right, None) if seen != Seen::FLAG => Seen::FLAG,
        _ => Seen::COVERED,
    }
}

/// What a key types, if it does.
pub fn typed(command: Command) -> Option<Seen> {
    match command {
        Command::Digit(number) => Some(Seen::open(number)),
        Command::Flag => Some(Seen::FLAG),
        Command::Reveal => Some(Seen::COVERED),
        _ => None,
    }
}

/// Typing goes on along the row, and then in the next.
pub fn next_cell(size: Size, cell: Cell) -> Cell {
    size.cell((size.index(cell) + 1).min(size.count() - 1))
}

/// Keeps the cells that both sizes have.
pub fn resized(old: &Position, size: Size, mines: u32) -> Position {
    let mut new = Position::covered(size, mines);
    old.size()
        .area()
        .intersection(size.area())
        .into_iter()
        .flat_map(|kept| kept.cells())
        .for_each(|cell| new.set(cell, old.get(cell)));
    new
}
