//! Deals fields that logic alone clears.
//!
//! Small, sparse fields are drawn until one passes, so that each is equally likely. The others are played with
//! the rules of one and two numbers, and wherever those stall, mines are moved among the unknown cells. That
//! spoils no earlier step: a rule decides every cell it uses, except those that count in both its numbers.
//! If that runs out of work, the mines are packed around one large opening.

pub(super) mod packed;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Halt;
use super::count::{Counter, Effort};
use super::deduce::{Fact, Known, Spot};
use super::self_play::SelfPlay;
use crate::grid::Cell;
use crate::mines::scatter::{opening, scatter};
use crate::mines::{Field, Rules};
use crate::random::Generator;
use crate::text::Phrase;
use crate::{Stop, phrase};

/// Fields up to this size, with up to this many mines in a hundred cells, pass often enough to be drawn whole.
const DRAWN_CELLS: usize = 600;
const DRAWN_PERCENT: usize = 21;
/// About one Expert field in seven passes, so that no Expert deal will ever use these up.
const DRAWS: usize = 2000;
/// Fields this small have so few layouts that drawing serves at any density.
const TINY_CELLS: usize = 16;
/// Moves of a mine in a row that may prove nothing, before the field is played again from the start.
const IDLE_MOVES: u32 = 40;
/// The work that may go into moving mines, in cells played. A small field runs out of new layouts to try sooner,
/// and a huge one needs a few more plays than this allows.
const BASE_WORK: u64 = 100_000_000;
const MOST_PLAYS: u64 = 50_000;
const EXTRA_PLAYS: u64 = 10;
/// What moving one mine costs, beside playing one cell.
const MOVE_WORK: u64 = 4;
/// How many packed layouts are tried. Nearly always the first one passes.
const PACKINGS: usize = 200;

/// `progress` gets the share of the work limit that is used. Fails with the cause, or on `stop`.
pub fn deal(
    rules: Rules,
    start: Cell,
    random: &mut Generator,
    stop: Stop,
    progress: &dyn Fn(f32),
) -> Result<Field, Phrase> {
    let (size, cells) = (rules.size, rules.size.count());
    let draw = |random: &mut Generator| scatter(rules, &opening(rules, start, random), random);
    if rules.safe_cells() == 1 {
        return Ok(draw(random));
    }
    let counter = &mut Counter::new(Effort::QUICK, stop);
    let block = size.block(start).count();
    let has_room = rules.safe_cells() as usize >= block;
    // Across a field two cells wide, a lone mine and the cell beside it look alike from every other cell.
    // So mines come in pairs, and each pair is a wall that only the mine count sees past.
    let two_wide = size.width.min(size.height) == 2;
    let unpaired = two_wide && rules.mines % 2 == 1;
    if has_room && !unpaired {
        if cells <= TINY_CELLS || cells <= DRAWN_CELLS && 100 * rules.mines as usize <= DRAWN_PERCENT * cells
        {
            let draws = (0..DRAWS).map(|_| draw(random));
            if let Some(field) = first_cleared(draws, start, counter)? {
                return Ok(field);
            }
        }
        if cells > TINY_CELLS && !two_wide {
            let game = SelfPlay::new(&draw(random));
            let dealer = Dealer { game, rules, start, random, kinds: Default::default(), work: 0, progress };
            if let Some(field) = dealer.deal(counter)? {
                return Ok(field);
            }
        }
        let packings = (0..PACKINGS).map(|_| packed::around_opening(rules, start, random));
        if let Some(field) = first_cleared(packings, start, counter)? {
            return Ok(field);
        }
    }
    first_cleared(packed::beside_start(rules, start, random), start, counter)?.ok_or_else(|| {
        let mines = phrase!("mines.count", count = rules.mines);
        if block == cells {
            phrase!("solver.too-small", size = size)
        } else if !has_room {
            phrase!("solver.too-dense", size = size, mines = mines, most = (cells - block) as u32)
        } else if unpaired {
            phrase!("solver.odd-mines", size = size, mines = mines)
        } else {
            phrase!("solver.no-deal", size = size, mines = mines)
        }
    })
}

/// The first of the fields that logic alone clears from `start`.
fn first_cleared(
    fields: impl Iterator<Item = Field>,
    start: Cell,
    counter: &mut Counter,
) -> Result<Option<Field>, Halt> {
    for field in fields {
        counter.check_stop()?;
        let mut game = SelfPlay::new(&field);
        game.risk(game.known.spot(start));
        game.play_logic(counter)?;
        if game.is_cleared() {
            return Ok(Some(field));
        }
    }
    Ok(None)
}

struct Dealer<'a> {
    game: SelfPlay,
    rules: Rules,
    start: Cell,
    random: &'a mut Generator,
    /// The safe and the mined unknown cells, among others that are no longer so.
    kinds: [Vec<Spot>; 2],
    /// The work of all moves, and of the plays that have ended.
    work: u64,
    progress: &'a dyn Fn(f32),
}

impl Dealer<'_> {
    /// Nothing if the work limit is reached first.
    fn deal(mut self, counter: &Counter) -> Result<Option<Field>, Halt> {
        while self.work < self.work_limit() {
            if self.play(counter)? {
                return Ok(Some(self.game.field()));
            }
            self.work += self.rules.size.count() as u64;
            self.break_walls();
        }
        Ok(None)
    }

    fn work_limit(&self) -> u64 {
        let cells = self.rules.size.count() as u64;
        (BASE_WORK + EXTRA_PLAYS * cells).min(MOST_PLAYS * cells)
    }

    fn report_progress(&self) {
        let played = self.rules.size.count() as u64 - u64::from(self.game.known.unknown);
        (self.progress)(((self.work + played) as f32 / self.work_limit() as f32).min(1.0));
    }

    /// Plays from the start, moving mines as needed. Returns whether that cleared the field.
    fn play(&mut self, counter: &Counter) -> Result<bool, Halt> {
        self.game.known = Known::covered(self.rules.size, self.rules.mines);
        self.game.risk(self.game.known.spot(self.start));
        self.kinds.iter_mut().for_each(Vec::clear);
        let (mut idle, mut unknown) = (0, 0);
        for moves in 0_u64.. {
            if moves % 256 == 0 {
                counter.check_stop()?;
                self.report_progress();
            }
            self.game.play_rules(counter)?;
            let known = &mut self.game.known;
            if known.mines_left == 0 || known.mines_left == i64::from(known.unknown) {
                return Ok(true);
            }
            idle = if std::mem::replace(&mut unknown, known.unknown) == known.unknown { idle + 1 } else { 0 };
            let Some(constraint) = known.any_constraint(self.random).filter(|_| idle < IDLE_MOVES) else {
                break;
            };
            if moves == 0 {
                for spot in self.game.known.unknown_spots() {
                    self.kinds[usize::from(self.game.is_mine(spot))].push(spot);
                }
            }
            self.move_mine(constraint);
            self.work += MOVE_WORK;
        }
        Ok(false)
    }

    /// Swaps a cell beside the number with an unknown cell of the other kind.
    fn move_mine(&mut self, constraint: Spot) {
        let known = &self.game.known;
        // Removing a mine never encloses safe cells, but doing only that would push all mines into one corner.
        let density = f64::from(self.rules.mines) / self.rules.size.count() as f64;
        let left = known.mines_left as f64 / f64::from(known.unknown);
        let mine = self.random.random_bool((0.7 + (density - left) * 3.0).clamp(0.1, 0.95));
        let cells = known.offsets.around(constraint, known.unknown_around(constraint));
        let Some(cell) = cells.filter(|&cell| self.game.is_mine(cell) == mine).choose(self.random) else {
            return;
        };
        let others = &mut self.kinds[usize::from(!mine)];
        let other = loop {
            let other = others.swap_remove(self.random.random_range(0..others.len() as u32) as usize);
            if known.fact(other) == Fact::Unknown && self.game.is_mine(other) != mine {
                break other;
            }
        };
        for (spot, mine) in [(cell, !mine), (other, mine)] {
            self.game.mines[spot as usize] = mine.into();
            self.game.known.renumber(spot, if mine { 1 } else { -1 });
            self.kinds[usize::from(mine)].push(spot);
        }
    }

    /// Play ended with safe cells enclosed by mines. Each such pocket swaps a safe cell with one of those mines.
    fn break_walls(&mut self) {
        let known = &self.game.known;
        let mut swaps = Vec::new();
        for pocket in known.regions() {
            let (mines, safe): (Vec<Spot>, Vec<Spot>) =
                pocket.iter().partition(|&&spot| self.game.is_mine(spot));
            let Some(&safe) = safe.choose(self.random) else { continue };
            let walls = Vec::from_iter(
                pocket.iter().flat_map(|&spot| known.offsets.around(spot, known.mines_around(spot))),
            );
            // Now and then a trade with any cell of the field, or some pockets would never change.
            let anywhere =
                self.rules.size.cell(self.random.random_range(0..self.rules.size.count() as u32) as usize);
            let far =
                Some(known.spot(anywhere)).filter(|_| !self.rules.size.block(self.start).contains(anywhere));
            swaps.extend(match (walls.choose(self.random), far) {
                (Some(&wall), _) if self.random.random_ratio(7, 8) => Some((safe, wall)),
                (_, Some(far)) if self.game.is_mine(far) => Some((safe, far)),
                (_, far) => mines.choose(self.random).copied().zip(far),
            });
        }
        for (one, other) in swaps {
            self.game.mines.swap(one as usize, other as usize);
        }
    }
}
