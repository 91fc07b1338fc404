//! The traits by which a guess is judged, each with its weights.
//!
//! A guess is worth its safety times a factor, whose logarithm is the weighted sum of traits. The weights are
//! a least-squares fit to the results of playing out close choices; `docs/mines-solver.md` says more.

use std::ops::RangeInclusive;

use super::count::Counter;
use super::known::{Fact, Known, Spot};
use super::scene::{Scene, is_corner};

/// How many moves are counted out. The further the look, the less is left for a trait to foretell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    One,
    Two,
}

/// A trait's weight at each depth, and its value.
pub type Trait = ([f64; 3], f64);

pub type CellTraits = [Trait; 20];

pub fn sum(traits: &[Trait], depth: Depth) -> f64 {
    traits.iter().map(|(weights, value)| weights[depth as usize] * value).sum()
}

/// Among the chances after a move, marks a cell that no number touches.
pub const INNER: f64 = -1.0;
/// A next guess that is this much riskier than the safest is not considered.
const NEXT_MARGIN: f64 = 0.08;
/// The least logarithm of a next move's worth: a hopeless position says no more than a bad one.
pub const WORST: f64 = -0.8;

fn doubt(chance: f64) -> f64 {
    chance * (1.0 - chance)
}

/// What a cell's number would say about its neighbours, were they independent.
struct Prospect {
    /// The neighbours that are in doubt.
    reach: u32,
    /// The chance that the number settles them all.
    settles: f64,
    /// The chance that it matches a number whose cells it shares, and so clears its others.
    clears: f64,
    /// The fewest cells by which it differs from another number.
    difference: u32,
}

impl Prospect {
    fn of(known: &Known, spot: Spot, chance: impl Fn(Spot) -> f64) -> Prospect {
        let in_doubt =
            |cells| known.steps.around(spot, cells).map(&chance).filter(|&chance| doubt(chance) > 0.0);
        let (mut none, mut all, mut reach) = (1.0, 1.0, 0);
        for chance in in_doubt(known.unknown_around(spot)) {
            (none, all, reach) = (none * (1.0 - chance), all * chance, reach + 1);
        }
        let settles = if reach == 0 { 0.0 } else { none + all };
        let mut prospect = Prospect { reach, settles, clears: 0.0, difference: 2 * reach };
        for overlap in known.overlaps(spot) {
            prospect.difference =
                prospect.difference.min(overlap.ours.count_ones() + overlap.theirs.count_ones());
            if overlap.theirs == 0 {
                let all_safe = in_doubt(overlap.ours).map(|chance| 1.0 - chance).reduce(|a, b| a * b);
                prospect.clears = prospect.clears.max(all_safe.unwrap_or(0.0));
            }
        }
        prospect
    }

    fn leads_on(&self) -> f64 {
        self.settles.max(self.clears)
    }
}

/// The traits of a cell as it looks before it is opened.
pub fn of_cell(known: &Known, scene: &Scene, spot: Spot) -> CellTraits {
    let (prospect, relief) =
        (Prospect::of(known, spot, |other| scene.chance(other)), scene.relief[spot as usize]);
    let around = known.steps.around(spot, known.unknown_around(spot));
    let (cell, last) = (known.cell(spot), known.area().last);
    let from_corner = cell.x.min(last.x - cell.x).max(cell.y.min(last.y - cell.y));
    // A corner is the best guess to fall back on, so the last ones are worth saving.
    let corner = f64::from(is_corner(known, spot));
    [
        ([0.382, 0.208, 0.165], scene.chance(spot)),
        ([0.679, 0.684, 0.695], relief.as_side),
        ([0.583, 0.622, 0.654], relief.as_wall),
        ([0.333, 0.406, 0.413], relief.from_afar),
        ([-0.083, 0.011, 0.012], prospect.settles),
        ([-0.054, 0.012, 0.011], prospect.clears),
        ([0.079, 0.0, 0.0], prospect.leads_on()),
        ([-0.020, -0.010, -0.009], f64::from(known.clues_around(spot) == 0)),
        ([-0.286, 0.0, 0.0], f64::from(prospect.difference == 0)),
        ([-0.011, 0.0, 0.0], f64::from(prospect.difference == 1)),
        ([-0.004, 0.002, 0.002], f64::from(prospect.difference.min(6))),
        ([-0.006, 0.0, 0.0], f64::from(prospect.reach)),
        ([-0.016, 0.0, 0.0], around.map(|other| doubt(scene.chance(other))).sum()),
        ([0.0, 0.249, 0.279], scene.chance(spot).min(0.5).powi(2)),
        ([0.0, -0.111, -0.193], relief.as_side * scene.danger),
        ([0.0, 0.008, 0.008], f64::from(from_corner.min(8)) / 8.0),
        ([0.0, 0.010, 0.007], corner),
        ([0.0, -0.013, -0.014], corner * f64::from(scene.corners == 1)),
        ([0.0, -0.008, -0.007], corner * f64::from(scene.corners == 2)),
        ([0.0, -0.002, -0.004], corner * ((scene.region.len().min(480) as f64).ln() - 5.0)),
    ]
}

/// A move that might follow a guess.
#[derive(Clone, Copy)]
pub struct Sequel {
    pub spot: Spot,
    /// What it seems worth, by which sequels are compared.
    promise: f64,
    /// The logarithm of what it is worth beyond the numbers that it can show.
    pub bonus: f64,
}

/// How the game stands in the region after a guess has shown a number.
#[derive(Default)]
pub struct Standing {
    /// The safe cells that can tell something, and the likeliest of them to lead on.
    telling: u32,
    best_safe: Option<Sequel>,
    /// The chance that none of them leads on.
    stalls: f64,
    /// Their neighbours that are in doubt, and those that no number touches yet.
    reach: u32,
    new_ground: usize,
    /// The two best guesses and the two lowest risks.
    guesses: [Option<Sequel>; 2],
    risks: [f64; 2],
    /// By how much, in all, cells beside numbers are safer than the others.
    bargains: f64,
    more_doubt: f64,
    more_mines: f64,
    /// Nothing is left to guess at.
    settled: bool,
}

impl Standing {
    /// `after` holds the chances that `counter` has just weighed.
    pub fn new(known: &Known, counter: &Counter, scene: &Scene, after: &[f64]) -> Standing {
        let inner = if counter.rest.cells > 0 { counter.inner.value() } else { 1.0 };
        let chance_of = |spot: Spot| if after[spot as usize] == INNER { inner } else { after[spot as usize] };
        let cells = || counter.touched().filter(|&spot| scene.in_region[spot as usize]);
        let mut standing = Standing { stalls: 1.0, risks: [inner; 2], ..Standing::default() };
        for (spot, chance) in cells().map(|spot| (spot, after[spot as usize])) {
            standing.more_doubt += doubt(chance) - doubt(scene.chance(spot));
            standing.more_mines += chance - scene.chance(spot);
            if chance == 0.0 {
                standing.add_safe(spot, &Prospect::of(known, spot, chance_of));
                let around = known.steps.around(spot, known.unknown_around(spot));
                standing.new_ground += around.filter(|&other| after[other as usize] == INNER).count();
            } else if chance < 1.0 {
                let [lowest, second] = standing.risks;
                standing.risks = [lowest.min(chance), second.min(chance.max(lowest))];
                standing.bargains += (inner.min(0.3) - chance).max(0.0);
            }
        }
        standing.settled = inner == 0.0 || standing.risks[0] == 1.0;
        let is_free = |&spot: &Spot| after[spot as usize] == INNER && known.fact(spot) == Fact::Unknown;
        for spot in scene.nooks.iter().copied().find(is_free).into_iter().chain(cells()) {
            let (chance, relief) = (chance_of(spot), scene.relief[spot as usize]);
            let relief = 0.65 * (relief.as_side + relief.as_wall);
            let at_best = (1.0 - chance) * (1.0 + relief);
            let is_beaten = |by: Option<Sequel>, promise| by.is_some_and(|by| by.promise >= promise);
            if doubt(chance) == 0.0
                || chance > standing.risks[0] + NEXT_MARGIN
                || is_beaten(standing.guesses[1], at_best)
            {
                continue;
            }
            let prospect = Prospect::of(known, spot, chance_of);
            let promise = at_best * (0.85 + 0.15 * prospect.leads_on());
            let (guess, [first, second]) =
                (Some(Sequel { spot, promise, bonus: relief + 0.28 * chance }), standing.guesses);
            if prospect.reach > 0 && !is_beaten(second, promise) {
                standing.guesses = if is_beaten(first, promise) { [first, guess] } else { [guess, first] };
            }
        }
        standing
    }

    fn add_safe(&mut self, spot: Spot, prospect: &Prospect) {
        let promise = prospect.leads_on();
        self.telling += u32::from(prospect.reach > 0);
        self.reach += prospect.reach;
        self.stalls *= 1.0 - promise;
        if prospect.reach > 0 && self.best_safe.is_none_or(|best| promise > best.promise) {
            self.best_safe = Some(Sequel { spot, promise, bonus: 0.0 });
        }
    }

    /// The moves worth counting out. With many safe cells, the game all but surely goes on.
    pub fn sequels(&self) -> [Option<Sequel>; 2] {
        match self.telling {
            _ if self.settled => [None; 2],
            0 => self.guesses,
            1..=3 => [self.best_safe, None],
            _ => [None; 2],
        }
    }

    /// `sequel` is the logarithm of the best sequel's worth, if they were counted out.
    pub fn traits(&self, scene: &Scene, sequel: Option<f64>) -> [Trait; 21] {
        let with_safe =
            |cells: RangeInclusive<u32>| f64::from(!self.settled && cells.contains(&self.telling));
        let (stuck, may_stall) = (with_safe(0..=0), with_safe(1..=u32::MAX) * self.stalls);
        let next = self.guesses[0].map_or(WORST, |guess| guess.promise.ln().max(WORST));
        let sequel = sequel.unwrap_or(next * (stuck + may_stall));
        [
            ([0.0, -0.001, 0.006], stuck),
            ([0.0, -0.267, -0.209], stuck * self.risks[0].min(0.5)),
            ([0.0, -0.266, -0.063], stuck * self.risks[1].min(0.5)),
            ([0.0, 0.479, 0.235], stuck * next),
            ([0.0, -0.002, -0.002], may_stall),
            ([0.0, 0.237, 0.117], may_stall * next),
            ([0.0, 0.023, 0.004], (stuck + may_stall) * self.bargains.min(1.0)),
            ([0.0, -0.035, -0.009], with_safe(1..=1)),
            ([0.0, -0.014, -0.017], with_safe(2..=2)),
            ([0.0, -0.004, -0.011], with_safe(3..=3)),
            ([0.0, 0.010, 0.010], f64::from(self.reach.min(24)) / 24.0),
            ([0.0, -0.002, 0.003], self.new_ground.min(12) as f64 / 12.0),
            ([0.0, -0.025, -0.016], self.more_doubt.clamp(-3.0, 3.0)),
            ([0.0, -0.036, -0.045], self.more_mines.clamp(-3.0, 3.0)),
            ([0.0, -0.011, -0.010], may_stall * f64::from(scene.corners > 0)),
            ([0.0, 0.031, 0.031], scene.danger * stuck),
            ([0.0, 0.043, 0.059], scene.danger * self.new_ground.min(12) as f64 / 12.0),
            ([0.0, -0.042, -0.037], scene.danger * self.more_doubt.clamp(-3.0, 3.0)),
            ([0.0, 0.0, 0.650], stuck * sequel),
            ([0.0, 0.0, 0.662], with_safe(1..=1) * sequel),
            ([0.0, 0.0, 0.357], with_safe(2..=3) * sequel),
        ]
    }
}
