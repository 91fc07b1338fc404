//! Counts out the numbers that a guess can show, and those of the move after it.

use super::count::Counter;
use super::known::{Known, Spot};
use super::scene::Scene;
use super::traits::{self, Depth, INNER, Standing, WORST};

/// What follows a number less likely than this is not counted out.
const RARE: f64 = 0.02;

pub struct Outcome {
    /// The unknown mines that the cell's number counts.
    pub shown: u8,
    pub likelihood: f64,
    pub standing: Standing,
    /// The logarithm of the worth of the best move after it, once that is counted out.
    pub sequel: Option<f64>,
}

pub struct Outlook<'a> {
    scene: &'a Scene,
    /// Each cell's chance after the number that is being supposed.
    after: Vec<f64>,
}

impl<'a> Outlook<'a> {
    pub fn new(scene: &'a Scene) -> Outlook<'a> {
        Outlook { scene, after: vec![INNER; scene.chances.len()] }
    }

    /// One for each number that the cell can show.
    pub fn outcomes(&mut self, known: &mut Known, counter: &mut Counter, spot: Spot) -> Vec<Outcome> {
        let most = known.unknown_around(spot).count_ones() as u8;
        let mut outcomes = Vec::with_capacity(usize::from(most) + 1);
        known.suppose(&[], &[], Some(spot), |known| {
            if counter.split(known).is_err() {
                return;
            }
            for shown in 0..=most {
                if let Some(ln_layouts) = counter.weigh(shown.into()).ok().and(counter.ln_layouts) {
                    counter.cells().for_each(|(spot, chance)| self.after[spot as usize] = chance.value());
                    let standing = Standing::new(known, counter, self.scene, &self.after);
                    let likelihood = (ln_layouts - self.scene.ln_layouts).exp();
                    outcomes.push(Outcome { shown, likelihood, standing, sequel: None });
                }
            }
            counter.touched().for_each(|spot| self.after[spot as usize] = INNER);
        });
        outcomes
    }

    pub fn worth(&self, outcomes: &[Outcome], depth: Depth) -> f64 {
        let factor = |outcome: &Outcome| {
            traits::sum(&outcome.standing.traits(self.scene, outcome.sequel), depth).exp()
        };
        outcomes.iter().map(|outcome| outcome.likelihood * factor(outcome)).sum()
    }

    /// Looks one move further in each of the cell's outcomes.
    pub fn deepen(&mut self, known: &mut Known, counter: &mut Counter, spot: Spot, outcomes: &mut [Outcome]) {
        known.suppose(&[], &[], Some(spot), |known| {
            for outcome in outcomes.iter_mut().filter(|outcome| outcome.likelihood > RARE) {
                known.show(spot, outcome.shown);
                for sequel in outcome.standing.sequels().into_iter().flatten() {
                    let onward = self.outcomes(known, counter, sequel.spot);
                    let worth = self.worth(&onward, Depth::One) / outcome.likelihood;
                    outcome.sequel = Some(outcome.sequel.unwrap_or(WORST).max(worth.ln() + sequel.bonus));
                }
            }
        });
    }
}
