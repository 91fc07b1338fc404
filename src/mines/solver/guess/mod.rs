//! Chooses the cell to open when none is safe. The choice depends on the position alone.

mod context;
pub(super) mod endgame;
mod features;
mod lookahead;
mod twins;

use super::count::Counter;
use super::deduce::{Known, Spot};
use super::{Chance, Halt};
use context::GuessContext;
use endgame::Endgame;
use features::{CellFeatures, Depth};
use lookahead::{Lookahead, Outcome};

/// On larger fields, or where one count takes more work, the safest cell is opened with no look ahead.
const MOST_SPOTS: usize = 45_000;
const MOST_WORK: usize = 1_000_000;
/// For one move ahead and for two: how many cells are looked at, and how near the best they must have scored.
const SHORTLISTS: [(Depth, usize, f64); 2] = [(Depth::One, 14, 0.88), (Depth::Two, 6, 0.975)];
/// The work limit of the look-ahead at each depth.
const LOOK_WORK: usize = 3_000_000;
/// How many untouched cells of a huge field are considered. They include two corners.
const MOST_INNER: usize = 5000;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub spot: Spot,
    pub chance: Chance,
    /// No move elsewhere can spare a guess here.
    pub unavoidable: bool,
}

/// `counter` must have just solved `known` and found no safe cell. Nothing if no cell is unknown.
pub fn choose(known: &mut Known, counter: &mut Counter) -> Result<Option<Guess>, Halt> {
    let affordable = known.unknown > 0 && known.spots() <= MOST_SPOTS && counter.work <= MOST_WORK;
    let Some(ln_layouts) = counter.ln_layouts.filter(|_| affordable) else {
        return Ok(safest(known, counter));
    };
    let mut context = GuessContext::new(known, counter, ln_layouts);
    let guess = |context: &GuessContext, spot, unavoidable| Guess {
        spot,
        chance: Chance::Exact(context.chance(spot)),
        unavoidable,
    };

    if let Some((spot, _)) =
        counter.components.iter().find_map(|component| Endgame::of_enclosed(known, component)?.best(&[]))
    {
        return Ok(Some(guess(&context, spot, true)));
    }
    let mut endgame = Endgame::of_field(known, counter);
    if let Some((spot, _)) =
        endgame.take_if(|endgame| endgame.is_small()).and_then(|endgame| endgame.best(&[]))
    {
        return Ok(Some(guess(&context, spot, false)));
    }
    if let Some(spot) = context.prepare(known, counter) {
        return Ok(Some(guess(&context, spot, context.chance(spot) > 0.5 - 1e-9)));
    }
    let ranking = rank(known, counter, &context);
    // A cancelled count leaves its cell ranked too low, so the ranking must not be used.
    counter.check_stop()?;
    let searched = endgame.and_then(|endgame| endgame.best(&ranking)).map(|(spot, _)| spot);
    Ok(searched.or(ranking.first().copied()).map(|spot| guess(&context, spot, false)))
}

/// Of equally safe cells, takes one that has few unknown neighbours, as its number is the likeliest to help.
pub fn safest(known: &Known, counter: &Counter) -> Option<Guess> {
    let risk = |chance: Chance| (chance.value() * 1e9) as u64;
    let inner = (counter.rest.cells > 0).then_some(counter.inner);
    let lowest = counter.cells().map(|(_, chance)| chance).chain(inner).map(risk).min()?;
    let considered =
        if risk(counter.inner) == lowest { counter.rest.cells.min(MOST_INNER as u32) } else { 0 };
    let inner = known.inner_spots().take(considered as usize).map(|spot| (spot, counter.inner));
    let safest =
        counter.cells().chain(inner).filter(|&(_, chance)| risk(chance) == lowest && chance != Chance::Mine);
    let (spot, chance) =
        safest.min_by_key(|&(spot, _)| known.unknown_around(spot).count_ones().wrapping_sub(1))?;
    Some(Guess { spot, chance, unavoidable: false })
}

struct Candidate {
    spot: Spot,
    features: CellFeatures,
    outcomes: Vec<Outcome>,
    value: f64,
}

/// The region's cells, with only a few of each kind among those far from all numbers.
fn candidates(known: &Known, context: &GuessContext) -> Vec<Candidate> {
    // Far from all numbers, cells differ only in their count of neighbours.
    let mut far_cells = [0; 9];
    let mut is_distinct = |spot| {
        let neighbours = known.unknown_around(spot).count_ones() as usize;
        known.constraints_around(spot) != 0 || known.overlaps(spot).next().is_some() || {
            far_cells[neighbours] += 1;
            far_cells[neighbours] <= if neighbours <= 3 { 4 } else { 1 }
        }
    };
    let candidate = |&spot: &Spot| {
        let features = features::of_cell(known, context, spot);
        let value = (1.0 - context.chance(spot)) * features::sum(&features, Depth::None).exp();
        Candidate { spot, features, outcomes: Vec::new(), value }
    };
    context.region.iter().filter(|&&spot| is_distinct(spot)).map(candidate).collect()
}

/// Ranks the region's cells, best first. Each deeper look-ahead takes only the best cells of the one before.
fn rank(known: &mut Known, counter: &mut Counter, context: &GuessContext) -> Vec<Spot> {
    let (mut lookahead, mut all) = (Lookahead::new(context), candidates(known, context));
    let order = |candidate: &Candidate| (descending(candidate.value), candidate.spot);
    all.sort_by_cached_key(order);
    let mut looked = all.len();
    for (depth, most, share) in SHORTLISTS {
        let (close, limit) = (
            all[..looked.min(most)].partition_point(|c| c.value >= all[0].value * share),
            counter.spent + LOOK_WORK,
        );
        looked = 0;
        while close > 1 && looked < close && counter.spent <= limit {
            let Candidate { spot, features, outcomes, value } = &mut all[looked];
            match depth {
                Depth::Two => lookahead.deepen(known, counter, *spot, outcomes),
                _ => *outcomes = lookahead.outcomes(known, counter, *spot),
            }
            // A cell that can show only one number tells nothing, so it can wait while any other is left.
            let factor = if outcomes.len() > 1 { features::sum(features, depth).exp() } else { 1e-3 };
            *value = lookahead.value(outcomes, depth) * factor;
            looked += 1;
        }
        all[..looked].sort_by_cached_key(order);
    }
    all.iter().map(|candidate| candidate.spot).collect()
}

/// A key that sorts high scores first, and lets no rounding error decide between equal ones.
fn descending(score: f64) -> u64 {
    !((score * 1e10) as u64)
}
