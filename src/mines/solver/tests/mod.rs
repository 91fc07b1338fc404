//! The solver against brute_force ones that share no code with it, and against players who trust it.

mod brute_force;
mod deals;
mod difficulties;
mod guesses;
mod hints;
mod huge;
mod odds;
mod verdicts;
mod whole_games;

use rand::RngExt;

use crate::grid::{Cell, Size};
use crate::mines::{Field, FirstClick, Position, Rules, Seen, formats, generate};
use crate::random::Seed;

const GO_ON: crate::Stop = &|| false;

fn rules(width: u16, height: u16, mines: u32, first_click: FirstClick) -> Rules {
    Rules { size: Size::new(width, height), mines, first_click, ..Rules::custom(2, 2, 1).unwrap() }
}

fn dealt(rules: Rules, start: Cell, seed: u64) -> Field {
    generate::deal(rules, start, Seed(seed), GO_ON).unwrap()
}

/// Opens each safe cell with the given chance, which makes harder positions than play does.
fn scattered(field: &Field, share: f64, seed: u64) -> Position {
    let mut random = Seed(!seed).generator();
    let mut position = Position::covered(field.size(), field.mines());
    for cell in field.size().cells().filter(|&cell| !field.is_mine(cell) && random.random_bool(share)) {
        position.set(cell, Seen::open(field.number(cell)));
    }
    position
}

fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.get(cell).number().is_none()).collect()
}

/// Rows are split by `/`; `.` is covered and `F` is a flag.
fn picture(mines: u32, rows: &str) -> Position {
    let (width, height) = (rows.find('/').unwrap_or(rows.len()), rows.split('/').count());
    let text = format!("{width}x{height}x{mines}\n{}\n", rows.replace('/', "\n").replace('.', "H"));
    formats::read_position(text.as_bytes()).unwrap()
}
