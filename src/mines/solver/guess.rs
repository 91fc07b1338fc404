//! Chooses the cell to open when none is safe. The choice depends on the position alone.

use super::count::Counter;
use super::endgame::Endgame;
use super::known::{Known, Spot};
use super::outlook::{Outcome, Outlook};
use super::scene::Scene;
use super::traits::{self, CellTraits, Depth};
use super::{Chance, Halt};

/// On larger fields, or where one count takes more work, the safest cell is opened with no look ahead.
const MOST_SPOTS: usize = 45_000;
const MOST_WORK: usize = 1_000_000;
/// For one move ahead and for two: how many cells are looked at, and how near the best they must have scored.
const SHORTLISTS: [(Depth, usize, f64); 2] = [(Depth::One, 14, 0.88), (Depth::Two, 6, 0.975)];
/// What the look at each depth may cost.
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
    let mut scene = Scene::new(known, counter, ln_layouts);
    let guess = |scene: &Scene, spot, unavoidable| Guess {
        spot,
        chance: Chance::Exact(scene.chance(spot)),
        unavoidable,
    };

    if let Some((spot, _)) = counter.parts.iter().find_map(|part| Endgame::of_island(known, part)?.best(&[]))
    {
        return Ok(Some(guess(&scene, spot, true)));
    }
    let mut endgame = Endgame::of_field(known, counter);
    if let Some((spot, _)) =
        endgame.take_if(|endgame| endgame.is_small()).and_then(|endgame| endgame.best(&[]))
    {
        return Ok(Some(guess(&scene, spot, false)));
    }
    if let Some(spot) = scene.prepare(known, counter) {
        return Ok(Some(guess(&scene, spot, scene.chance(spot) > 0.5 - 1e-9)));
    }
    let ranking = rank(known, counter, &scene);
    // A count that was stopped has left its cell ranked too low.
    counter.check_stop()?;
    let searched = endgame.and_then(|endgame| endgame.best(&ranking)).map(|(spot, _)| spot);
    Ok(searched.or(ranking.first().copied()).map(|spot| guess(&scene, spot, false)))
}

/// Of equally safe cells, takes one that has few unknown neighbours, as its number is the likeliest to help.
pub fn safest(known: &Known, counter: &Counter) -> Option<Guess> {
    let inner = known
        .inner_spots()
        .take(counter.rest.cells.min(MOST_INNER as u32) as usize)
        .map(|spot| (spot, counter.inner));
    let rank = |&(spot, chance): &(Spot, Chance)| {
        ((chance.value() * 1e9) as u64, known.unknown_around(spot).count_ones().wrapping_sub(1))
    };
    counter.cells().chain(inner).min_by_key(rank).map(|(spot, chance)| Guess {
        spot,
        chance,
        unavoidable: false,
    })
}

struct Candidate {
    spot: Spot,
    traits: CellTraits,
    outcomes: Vec<Outcome>,
    worth: f64,
}

/// The cells of the region that differ in any way that matters.
fn candidates(known: &Known, scene: &Scene) -> Vec<Candidate> {
    // Far from all numbers, cells differ only in their count of neighbours.
    let mut far_cells = [0; 9];
    let mut is_news = |spot| {
        let neighbours = known.unknown_around(spot).count_ones() as usize;
        known.clues_around(spot) != 0 || known.overlaps(spot).next().is_some() || {
            far_cells[neighbours] += 1;
            far_cells[neighbours] <= if neighbours <= 3 { 4 } else { 1 }
        }
    };
    let candidate = |&spot: &Spot| {
        let traits = traits::of_cell(known, scene, spot);
        let worth = (1.0 - scene.chance(spot)) * traits::sum(&traits, Depth::None).exp();
        Candidate { spot, traits, outcomes: Vec::new(), worth }
    };
    scene.region.iter().filter(|&&spot| is_news(spot)).map(candidate).collect()
}

/// The region's cells, best first. Ever fewer of them are looked at ever more closely.
fn rank(known: &mut Known, counter: &mut Counter, scene: &Scene) -> Vec<Spot> {
    let (mut outlook, mut all) = (Outlook::new(scene), candidates(known, scene));
    let order = |candidate: &Candidate| (descending(candidate.worth), candidate.spot);
    all.sort_by_cached_key(order);
    let mut looked = all.len();
    for (depth, most, share) in SHORTLISTS {
        let (close, limit) = (
            all[..looked.min(most)].partition_point(|c| c.worth >= all[0].worth * share),
            counter.spent + LOOK_WORK,
        );
        looked = 0;
        while close > 1 && looked < close && counter.spent <= limit {
            let Candidate { spot, traits, outcomes, worth } = &mut all[looked];
            match depth {
                Depth::Two => outlook.deepen(known, counter, *spot, outcomes),
                _ => *outcomes = outlook.outcomes(known, counter, *spot),
            }
            // A cell that can show only one number tells nothing, so it can wait while any other is left.
            let factor = if outcomes.len() > 1 { traits::sum(traits, depth).exp() } else { 1e-3 };
            *worth = outlook.worth(outcomes, depth) * factor;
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
