//! The look-ahead: computes the odds after each number that a guess can show, and after the next move.

use super::context::GuessContext;
use super::features::{self, Aftermath, Depth, INNER, WORST};
use crate::mines::solver::count::Counter;
use crate::mines::solver::deduce::{Known, Spot};

/// The look-ahead goes no deeper after a number that is less likely than this.
const RARE: f64 = 0.02;

pub struct Outcome {
    /// The unknown mines that the cell's number counts.
    pub shown: u8,
    pub likelihood: f64,
    pub aftermath: Aftermath,
    /// The logarithm of the value of the best move after it, once that is computed.
    pub follow_up: Option<f64>,
}

pub struct Lookahead<'a> {
    context: &'a GuessContext,
    /// Each cell's chance after the number that is being assumed.
    after: Vec<f64>,
}

impl<'a> Lookahead<'a> {
    pub fn new(context: &'a GuessContext) -> Lookahead<'a> {
        Lookahead { context, after: vec![INNER; context.chances.len()] }
    }

    /// One for each number that the cell can show.
    pub fn outcomes(&mut self, known: &mut Known, counter: &mut Counter, spot: Spot) -> Vec<Outcome> {
        let most = known.unknown_around(spot).count_ones() as u8;
        let mut outcomes = Vec::with_capacity(usize::from(most) + 1);
        known.assume(&[], &[], Some(spot), |known| {
            if counter.split(known).is_err() {
                return;
            }
            for shown in 0..=most {
                if let Some(ln_layouts) = counter.weigh(shown.into()).ok().and(counter.ln_layouts) {
                    counter.cells().for_each(|(spot, chance)| self.after[spot as usize] = chance.value());
                    let aftermath = Aftermath::new(known, counter, self.context, &self.after);
                    let likelihood = (ln_layouts - self.context.ln_layouts).exp();
                    outcomes.push(Outcome { shown, likelihood, aftermath, follow_up: None });
                }
            }
            counter.touched().for_each(|spot| self.after[spot as usize] = INNER);
        });
        outcomes
    }

    pub fn value(&self, outcomes: &[Outcome], depth: Depth) -> f64 {
        let factor = |outcome: &Outcome| {
            features::sum(&outcome.aftermath.features(self.context, outcome.follow_up), depth).exp()
        };
        outcomes.iter().map(|outcome| outcome.likelihood * factor(outcome)).sum()
    }

    /// Looks one move further in each of the cell's outcomes.
    pub fn deepen(&mut self, known: &mut Known, counter: &mut Counter, spot: Spot, outcomes: &mut [Outcome]) {
        known.assume(&[], &[], Some(spot), |known| {
            for outcome in outcomes.iter_mut().filter(|outcome| outcome.likelihood > RARE) {
                known.show(spot, outcome.shown);
                for follow_up in outcome.aftermath.follow_ups().into_iter().flatten() {
                    let onward = self.outcomes(known, counter, follow_up.spot);
                    let value = self.value(&onward, Depth::One) / outcome.likelihood;
                    outcome.follow_up =
                        Some(outcome.follow_up.unwrap_or(WORST).max(value.ln() + follow_up.bonus));
                }
            }
        });
    }
}
