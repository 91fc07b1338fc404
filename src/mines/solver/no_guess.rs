//! Deals fields that logic alone clears.

use super::count::{Counter, Effort};
use super::table::Table;
use crate::Stop;
use crate::grid::Cell;
use crate::mines::generate::{opening, scatter};
use crate::mines::{Field, Rules};
use crate::random::Generator;

/// Nothing if `stop` came first.
pub fn deal(rules: Rules, start: Cell, random: &mut Generator, stop: Stop) -> Option<Field> {
    let mut counter = Counter::new(Effort::QUICK, stop);
    while !stop() {
        let field = scatter(rules, &opening(rules, start, random), random);
        let mut table = Table::new(&field);
        table.risk(table.known.spot(start));
        table.play_logic(&mut counter).ok()?;
        if table.is_cleared() {
            return Some(field);
        }
    }
    None
}
