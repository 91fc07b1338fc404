//! The features by which a guess is scored, each with its weights.
//!
//! A guess is worth its safety times a factor, whose logarithm is the weighted sum of features. The weights are
//! a least-squares fit to the results of playing out close choices; `docs/mines-solver.md` says more.

use std::ops::RangeInclusive;

use super::context::{GuessContext, is_corner};
use crate::mines::solver::count::Counter;
use crate::mines::solver::deduce::{Fact, Known, Spot};

/// How many moves are looked ahead. Each depth has its own weights, since a deeper search accounts for more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    One,
    Two,
}

/// A feature's weight at each depth, and its value.
pub type Feature = ([f64; 3], f64);

pub type CellFeatures = [Feature; 20];

pub fn sum(features: &[Feature], depth: Depth) -> f64 {
    features.iter().map(|(weights, value)| weights[depth as usize] * value).sum()
}

/// Among the chances after a move, marks a cell that no number touches.
pub const INNER: f64 = -1.0;
/// A next guess that is this much riskier than the safest is not considered.
const NEXT_MARGIN: f64 = 0.08;
/// The lowest log value of a next move. It is clamped so that hopeless positions do not dominate the score.
pub const WORST: f64 = -0.8;

fn doubt(chance: f64) -> f64 {
    chance * (1.0 - chance)
}

/// What a cell's number would say about its neighbours, were they independent.
struct NumberEstimate {
    /// The neighbours that are in doubt.
    reach: u32,
    /// The chance that the number settles them all.
    settles: f64,
    /// The chance that it matches a number whose cells it shares, and so clears its others.
    clears: f64,
    /// The fewest cells by which it differs from another number.
    difference: u32,
}

impl NumberEstimate {
    fn of(known: &Known, spot: Spot, chance: impl Fn(Spot) -> f64) -> NumberEstimate {
        let in_doubt =
            |cells| known.offsets.around(spot, cells).map(&chance).filter(|&chance| doubt(chance) > 0.0);
        let (mut none, mut all, mut reach) = (1.0, 1.0, 0);
        for chance in in_doubt(known.unknown_around(spot)) {
            (none, all, reach) = (none * (1.0 - chance), all * chance, reach + 1);
        }
        let settles = if reach == 0 { 0.0 } else { none + all };
        let mut estimate = NumberEstimate { reach, settles, clears: 0.0, difference: 2 * reach };
        for overlap in known.overlaps(spot) {
            estimate.difference =
                estimate.difference.min(overlap.ours.count_ones() + overlap.theirs.count_ones());
            if overlap.theirs == 0 {
                let all_safe = in_doubt(overlap.ours).map(|chance| 1.0 - chance).reduce(|a, b| a * b);
                estimate.clears = estimate.clears.max(all_safe.unwrap_or(0.0));
            }
        }
        estimate
    }

    fn leads_on(&self) -> f64 {
        self.settles.max(self.clears)
    }
}

/// The features of a cell as it looks before it is opened.
pub fn of_cell(known: &Known, context: &GuessContext, spot: Spot) -> CellFeatures {
    let (estimate, credit) =
        (NumberEstimate::of(known, spot, |other| context.chance(other)), context.credit[spot as usize]);
    let around = known.offsets.around(spot, known.unknown_around(spot));
    let (cell, last) = (known.cell(spot), known.area().last);
    let from_corner = cell.x.min(last.x - cell.x).max(cell.y.min(last.y - cell.y));
    // A corner is the best guess to fall back on, so the last ones are worth saving.
    let corner = f64::from(is_corner(known, spot));
    [
        ([0.382, 0.208, 0.165], context.chance(spot)),
        ([0.679, 0.684, 0.695], credit.as_side),
        ([0.583, 0.622, 0.654], credit.as_wall),
        ([0.333, 0.406, 0.413], credit.from_afar),
        ([-0.083, 0.011, 0.012], estimate.settles),
        ([-0.054, 0.012, 0.011], estimate.clears),
        ([0.079, 0.0, 0.0], estimate.leads_on()),
        ([-0.020, -0.010, -0.009], f64::from(known.constraints_around(spot) == 0)),
        ([-0.286, 0.0, 0.0], f64::from(estimate.difference == 0)),
        ([-0.011, 0.0, 0.0], f64::from(estimate.difference == 1)),
        ([-0.004, 0.002, 0.002], f64::from(estimate.difference.min(6))),
        ([-0.006, 0.0, 0.0], f64::from(estimate.reach)),
        ([-0.016, 0.0, 0.0], around.map(|other| doubt(context.chance(other))).sum()),
        ([0.0, 0.249, 0.279], context.chance(spot).min(0.5).powi(2)),
        ([0.0, -0.111, -0.193], credit.as_side * context.danger),
        ([0.0, 0.008, 0.008], f64::from(from_corner.min(8)) / 8.0),
        ([0.0, 0.010, 0.007], corner),
        ([0.0, -0.013, -0.014], corner * f64::from(context.corners == 1)),
        ([0.0, -0.008, -0.007], corner * f64::from(context.corners == 2)),
        ([0.0, -0.002, -0.004], corner * ((context.region.len().min(480) as f64).ln() - 5.0)),
    ]
}

/// A move that might follow a guess.
#[derive(Clone, Copy)]
pub struct FollowUp {
    pub spot: Spot,
    /// A quick estimate of its value, by which follow-ups are compared.
    promise: f64,
    /// Added to the log value that the look-ahead finds for it.
    pub bonus: f64,
}

/// A summary of the region after a guess has shown a number.
#[derive(Default)]
pub struct Aftermath {
    /// The number of safe cells that would give information, and the one most likely to lead to a deduction.
    informative: u32,
    best_safe: Option<FollowUp>,
    /// The chance that none of them leads to a deduction.
    stalls: f64,
    /// Their neighbours that are in doubt, and those that no number touches yet.
    reach: u32,
    new_ground: usize,
    /// The two best guesses and the two lowest risks.
    guesses: [Option<FollowUp>; 2],
    risks: [f64; 2],
    /// By how much, in all, cells beside numbers are safer than the others.
    safer_by: f64,
    more_doubt: f64,
    more_mines: f64,
    /// Nothing is left to guess at.
    settled: bool,
}

impl Aftermath {
    /// `after` holds the chances that `counter` has just weighed.
    pub fn new(known: &Known, counter: &Counter, context: &GuessContext, after: &[f64]) -> Aftermath {
        let inner = if counter.rest.cells > 0 { counter.inner.value() } else { 1.0 };
        let chance_of = |spot: Spot| if after[spot as usize] == INNER { inner } else { after[spot as usize] };
        let cells = || counter.touched().filter(|&spot| context.in_region[spot as usize]);
        let mut aftermath = Aftermath { stalls: 1.0, risks: [inner; 2], ..Aftermath::default() };
        for (spot, chance) in cells().map(|spot| (spot, after[spot as usize])) {
            aftermath.more_doubt += doubt(chance) - doubt(context.chance(spot));
            aftermath.more_mines += chance - context.chance(spot);
            if chance == 0.0 {
                aftermath.add_safe(spot, &NumberEstimate::of(known, spot, chance_of));
                let around = known.offsets.around(spot, known.unknown_around(spot));
                aftermath.new_ground += around.filter(|&other| after[other as usize] == INNER).count();
            } else if chance < 1.0 {
                let [lowest, second] = aftermath.risks;
                aftermath.risks = [lowest.min(chance), second.min(chance.max(lowest))];
                aftermath.safer_by += (inner.min(0.3) - chance).max(0.0);
            }
        }
        aftermath.settled = inner == 0.0 || aftermath.risks[0] == 1.0;
        let is_free = |&spot: &Spot| after[spot as usize] == INNER && known.fact(spot) == Fact::Unknown;
        for spot in context.untouched.iter().copied().find(is_free).into_iter().chain(cells()) {
            let (chance, credit) = (chance_of(spot), context.credit[spot as usize]);
            let credit = 0.65 * (credit.as_side + credit.as_wall);
            let at_best = (1.0 - chance) * (1.0 + credit);
            let is_beaten = |by: Option<FollowUp>, promise| by.is_some_and(|by| by.promise >= promise);
            if doubt(chance) == 0.0
                || chance > aftermath.risks[0] + NEXT_MARGIN
                || is_beaten(aftermath.guesses[1], at_best)
            {
                continue;
            }
            let estimate = NumberEstimate::of(known, spot, chance_of);
            let promise = at_best * (0.85 + 0.15 * estimate.leads_on());
            let (guess, [first, second]) =
                (Some(FollowUp { spot, promise, bonus: credit + 0.28 * chance }), aftermath.guesses);
            if estimate.reach > 0 && !is_beaten(second, promise) {
                aftermath.guesses = if is_beaten(first, promise) { [first, guess] } else { [guess, first] };
            }
        }
        aftermath
    }

    fn add_safe(&mut self, spot: Spot, estimate: &NumberEstimate) {
        let promise = estimate.leads_on();
        self.informative += u32::from(estimate.reach > 0);
        self.reach += estimate.reach;
        self.stalls *= 1.0 - promise;
        if estimate.reach > 0 && self.best_safe.is_none_or(|best| promise > best.promise) {
            self.best_safe = Some(FollowUp { spot, promise, bonus: 0.0 });
        }
    }

    /// The moves worth looking ahead from. With many safe cells the game almost surely goes on, so there are none.
    pub fn follow_ups(&self) -> [Option<FollowUp>; 2] {
        match self.informative {
            _ if self.settled => [None; 2],
            0 => self.guesses,
            1..=3 => [self.best_safe, None],
            _ => [None; 2],
        }
    }

    /// `follow_up` is the logarithm of the best follow-up's value, if they were computed.
    pub fn features(&self, context: &GuessContext, follow_up: Option<f64>) -> [Feature; 21] {
        let with_safe =
            |cells: RangeInclusive<u32>| f64::from(!self.settled && cells.contains(&self.informative));
        let (stuck, may_stall) = (with_safe(0..=0), with_safe(1..=u32::MAX) * self.stalls);
        let next = self.guesses[0].map_or(WORST, |guess| guess.promise.ln().max(WORST));
        let follow_up = follow_up.unwrap_or(next * (stuck + may_stall));
        [
            ([0.0, -0.001, 0.006], stuck),
            ([0.0, -0.267, -0.209], stuck * self.risks[0].min(0.5)),
            ([0.0, -0.266, -0.063], stuck * self.risks[1].min(0.5)),
            ([0.0, 0.479, 0.235], stuck * next),
            ([0.0, -0.002, -0.002], may_stall),
            ([0.0, 0.237, 0.117], may_stall * next),
            ([0.0, 0.023, 0.004], (stuck + may_stall) * self.safer_by.min(1.0)),
            ([0.0, -0.035, -0.009], with_safe(1..=1)),
            ([0.0, -0.014, -0.017], with_safe(2..=2)),
            ([0.0, -0.004, -0.011], with_safe(3..=3)),
            ([0.0, 0.010, 0.010], f64::from(self.reach.min(24)) / 24.0),
            ([0.0, -0.002, 0.003], self.new_ground.min(12) as f64 / 12.0),
            ([0.0, -0.025, -0.016], self.more_doubt.clamp(-3.0, 3.0)),
            ([0.0, -0.036, -0.045], self.more_mines.clamp(-3.0, 3.0)),
            ([0.0, -0.011, -0.010], may_stall * f64::from(context.corners > 0)),
            ([0.0, 0.031, 0.031], context.danger * stuck),
            ([0.0, 0.043, 0.059], context.danger * self.new_ground.min(12) as f64 / 12.0),
            ([0.0, -0.042, -0.037], context.danger * self.more_doubt.clamp(-3.0, 3.0)),
            ([0.0, 0.0, 0.650], stuck * follow_up),
            ([0.0, 0.0, 0.662], with_safe(1..=1) * follow_up),
            ([0.0, 0.0, 0.357], with_safe(2..=3) * follow_up),
        ]
    }
}
