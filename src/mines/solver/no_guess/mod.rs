//! Deals fields that logic alone clears.
//!
//! Small, sparse fields are drawn until one passes, so that each is equally likely. The others go to the dealer,
//! which moves mines until they pass. If that runs out of work, the mines are packed around one large opening.

mod dealer;
pub(super) mod packed;

use super::Halt;
use super::count::{Counter, Effort};
use super::self_play::SelfPlay;
use crate::grid::Cell;
use crate::mines::scatter::{opening, scatter};
use crate::mines::{Field, Rules};
use crate::random::Generator;
use crate::text::Phrase;
use crate::{Stop, phrase};
use dealer::Dealer;

/// Fields up to this size, with up to this many mines in a hundred cells, pass often enough to be drawn whole.
const DRAWN_CELLS: usize = 600;
const DRAWN_PERCENT: usize = 21;
/// About one Expert field in seven passes, so that no Expert deal will ever use these up.
const DRAWS: usize = 2000;
/// Fields this small have so few layouts that drawing serves at any density.
const TINY_CELLS: usize = 16;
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
        if cells > TINY_CELLS && !two_wide && !dealer::is_hopeless(rules) {
            let dealer = Dealer::new(&draw(random), rules, start, random, progress);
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
