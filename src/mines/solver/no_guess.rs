//! Deals fields that logic alone clears.
//!
//! Small, sparse fields are drawn until one passes, so that each is equally likely. The others are played with
//! the rules of one and two numbers, and wherever those stall, mines are moved among the unknown cells. That
//! spoils no earlier step: a rule decides every cell it uses, except those that count in both its numbers.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Halt;
use super::count::{Counter, Effort};
use super::known::{Fact, Known, Spot};
use super::table::Table;
use crate::Stop;
use crate::grid::Cell;
use crate::mines::generate::{opening, scatter};
use crate::mines::{Field, Rules};
use crate::random::Generator;

/// Fields up to this size, with up to this many mines in a hundred cells, pass often enough to be drawn whole.
const DRAWN_CELLS: usize = 600;
const DRAWN_PERCENT: usize = 21;
/// About one Expert field in seven passes, so that no Expert deal will ever use these up.
const DRAWS: usize = 2000;
/// Only on so small a field can the mine count alone prove the cells beyond a first number safe.
const TINY_CELLS: usize = 16;
/// Moves of a mine in a row that may prove nothing, before the field is played again from the start.
const IDLE_MOVES: u32 = 40;

/// Nothing if `stop` came first, or if no such field exists.
pub fn deal(rules: Rules, start: Cell, random: &mut Generator, stop: Stop) -> Option<Field> {
    let (cells, mut counter) = (rules.size.count(), Counter::new(Effort::QUICK, stop));
    let draw = |random: &mut Generator| scatter(rules, &opening(rules, start, random), random);
    if rules.safe_cells() == 1 {
        return Some(draw(random));
    }
    if cells <= TINY_CELLS || cells <= DRAWN_CELLS && 100 * rules.mines as usize <= DRAWN_PERCENT * cells {
        for _ in 0..DRAWS {
            let field = draw(random);
            let mut table = Table::new(&field);
            table.risk(table.known.spot(start));
            table.play_logic(&mut counter).ok()?;
            if table.is_cleared() {
                return Some(field);
            }
        }
    }
    if cells <= TINY_CELLS || rules.safe_cells() as usize <= rules.size.neighbours(start).count() {
        return None;
    }
    let mut dealer =
        Dealer { table: Table::new(&draw(random)), rules, start, random, kinds: Default::default() };
    while !dealer.play(&counter).ok()? {
        dealer.break_walls();
    }
    Some(dealer.table.field())
}

struct Dealer<'a> {
    table: Table,
    rules: Rules,
    start: Cell,
    random: &'a mut Generator,
    /// The safe and the mined unknown cells, among others that are no longer so.
    kinds: [Vec<Spot>; 2],
}

impl Dealer<'_> {
    /// Plays from the start, moving mines as needed. Returns whether that cleared the field.
    fn play(&mut self, counter: &Counter) -> Result<bool, Halt> {
        self.table.known = Known::covered(self.rules.size, self.rules.mines);
        self.table.risk(self.table.known.spot(self.start));
        self.kinds.iter_mut().for_each(Vec::clear);
        let (mut idle, mut unknown) = (0, 0);
        for moves in 0_u64.. {
            if moves % 256 == 0 {
                counter.check_stop()?;
            }
            self.table.play_rules(counter)?;
            let known = &mut self.table.known;
            if known.mines_left == 0 || known.mines_left == i64::from(known.unknown) {
                return Ok(true);
            }
            idle = if std::mem::replace(&mut unknown, known.unknown) == known.unknown { idle + 1 } else { 0 };
            let Some(clue) = known.any_clue(self.random).filter(|_| idle < IDLE_MOVES) else { break };
            if moves == 0 {
                for spot in self.table.known.unknown_spots() {
                    self.kinds[usize::from(self.table.is_mine(spot))].push(spot);
                }
            }
            self.move_mine(clue);
        }
        Ok(false)
    }

    /// Swaps a cell beside the number with an unknown cell of the other kind.
    fn move_mine(&mut self, clue: Spot) {
        let known = &self.table.known;
        // Taking a mine away builds no walls, but if that were the only move, all would be swept into a corner.
        let density = f64::from(self.rules.mines) / self.rules.size.count() as f64;
        let left = known.mines_left as f64 / f64::from(known.unknown);
        let mine = self.random.random_bool((0.7 + (density - left) * 3.0).clamp(0.1, 0.95));
        let cells = known.steps.around(clue, known.unknown_around(clue));
        let Some(cell) = cells.filter(|&cell| self.table.is_mine(cell) == mine).choose(self.random) else {
            return;
        };
        let others = &mut self.kinds[usize::from(!mine)];
        let other = loop {
            let other = others.swap_remove(self.random.random_range(0..others.len() as u32) as usize);
            if known.fact(other) == Fact::Unknown && self.table.is_mine(other) != mine {
                break other;
            }
        };
        for (spot, mine) in [(cell, !mine), (other, mine)] {
            self.table.mines[spot as usize] = mine.into();
            self.table.known.renumber(spot, if mine { 1 } else { -1 });
            self.kinds[usize::from(mine)].push(spot);
        }
    }

    /// Play ended with safe cells out of reach. Each such pocket trades a safe cell for a mine of its wall.
    fn break_walls(&mut self) {
        let known = &self.table.known;
        let mut swaps = Vec::new();
        for pocket in known.regions() {
            let (mines, safe): (Vec<Spot>, Vec<Spot>) =
                pocket.iter().partition(|&&spot| self.table.is_mine(spot));
            let Some(&safe) = safe.choose(self.random) else { continue };
            let walls = Vec::from_iter(
                pocket.iter().flat_map(|&spot| known.steps.around(spot, known.mines_around(spot))),
            );
            // Now and then a trade with any cell of the field, or some pockets would never change.
            let anywhere =
                self.rules.size.cell(self.random.random_range(0..self.rules.size.count() as u32) as usize);
            let far =
                Some(known.spot(anywhere)).filter(|_| !self.rules.size.block(self.start).contains(anywhere));
            swaps.extend(match (walls.choose(self.random), far) {
                (Some(&wall), _) if self.random.random_ratio(7, 8) => Some((safe, wall)),
                (_, Some(far)) if self.table.is_mine(far) => Some((safe, far)),
                (_, far) => mines.choose(self.random).copied().zip(far),
            });
        }
        for (one, other) in swaps {
            self.table.mines.swap(one as usize, other as usize);
        }
    }
}
