//! Places mines at random.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::bits::Bits;
use super::{Field, Rules};
use crate::grid::Cell;
use crate::random::Generator;

/// The first cell and as many of its neighbours as the mines leave room for.
pub fn opening(rules: Rules, start: Cell, random: &mut Generator) -> Vec<Cell> {
    let mut clear = Vec::from_iter(rules.size.neighbours(start));
    let room = rules.safe_cells() as usize - 1;
    if room < clear.len() {
        clear.shuffle(random);
        clear.truncate(room);
    }
    clear.push(start);
    clear
}

/// Every layout that leaves `clear` free of mines is equally likely.
pub fn scatter(rules: Rules, clear: &[Cell], random: &mut Generator) -> Field {
    let mut bits = Bits::new(rules.size);
    clear.iter().for_each(|&cell| bits.set(cell, true));
    // Drawing the rarer kind of cell keeps at least half of the draws from hitting a taken one.
    let safe = rules.safe_cells() - clear.len() as u32;
    let mut left = rules.mines.min(safe);
    while left > 0 {
        let cell = rules.size.cell(random.random_range(0..rules.size.count() as u32) as usize);
        left -= u32::from(!bits.get(cell));
        bits.set(cell, true);
    }
    if safe < rules.mines {
        bits.invert();
    } else {
        clear.iter().for_each(|&cell| bits.set(cell, false));
    }
    Field::new(bits)
}
