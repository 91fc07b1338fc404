//! The shortest solution so far, shared by every search of one board.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::{Solution, Spent};
use crate::fifteen::Direction;

pub struct Best<'a> {
    state: Mutex<State>,
    /// Proved or stopped.
    over: AtomicBool,
    spent: Spent<'a>,
    report: &'a (dyn Fn(&Solution) + Sync),
}

struct State {
    solution: Solution,
    /// No solution is shorter than this.
    lower_bound: usize,
}

impl<'a> Best<'a> {
    pub fn new(
        moves: Vec<Direction>,
        lower_bound: usize,
        spent: Spent<'a>,
        report: &'a (dyn Fn(&Solution) + Sync),
    ) -> Best<'a> {
        let solution = Solution { optimal: moves.len() <= lower_bound, moves };
        report(&solution);
        Best {
            over: solution.optimal.into(),
            state: Mutex::new(State { solution, lower_bound }),
            spent,
            report,
        }
    }

    /// The most moves that a better solution can have: all solutions to a board are odd, or all are even.
    pub fn wanted(&self) -> usize {
        self.state().solution.moves.len().saturating_sub(2)
    }

    pub fn lower_bound(&self) -> usize {
        self.state().lower_bound
    }

    pub fn spent(&self) -> f64 {
        (self.spent)()
    }

    /// Once true it stays true, so a search that ends with this false was not cut short.
    pub fn is_over(&self) -> bool {
        if !self.over.load(Relaxed) && self.spent() >= 1.0 {
            self.over.store(true, Relaxed);
        }
        self.over.load(Relaxed)
    }

    pub fn offer(&self, moves: Vec<Direction>) {
        let state = &mut *self.state();
        if moves.len() < state.solution.moves.len() {
            state.solution.moves = moves;
            self.announce(state);
        }
    }

    /// Takes note of a proof that no solution has fewer moves than `lower_bound`.
    pub fn raise_lower_bound(&self, lower_bound: usize) {
        let state = &mut *self.state();
        state.lower_bound = state.lower_bound.max(lower_bound);
        if !state.solution.optimal && state.solution.moves.len() <= lower_bound {
            self.announce(state);
        }
    }

    pub fn into_solution(self) -> Solution {
        self.state().solution.clone()
    }

    /// Runs under the lock, which keeps reports in order.
    fn announce(&self, state: &mut State) {
        state.solution.optimal = state.solution.moves.len() <= state.lower_bound;
        self.over.fetch_or(state.solution.optimal, Relaxed);
        (self.report)(&state.solution);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no search panics")
    }
}
