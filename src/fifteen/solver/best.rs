//! The shortest answer so far, shared by every search of one board.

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
    /// No answer is shorter than this.
    floor: usize,
}

impl<'a> Best<'a> {
    pub fn new(
        moves: Vec<Direction>,
        floor: usize,
        spent: Spent<'a>,
        report: &'a (dyn Fn(&Solution) + Sync),
    ) -> Best<'a> {
        let solution = Solution { optimal: moves.len() <= floor, moves };
        report(&solution);
        Best { over: solution.optimal.into(), state: Mutex::new(State { solution, floor }), spent, report }
    }

    /// The most moves that a better answer can have: all answers to a board are odd, or all are even.
    pub fn wanted(&self) -> usize {
        self.state().solution.moves.len().saturating_sub(2)
    }

    pub fn floor(&self) -> usize {
        self.state().floor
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

    /// Takes note of a proof that no answer has fewer moves than `floor`.
    pub fn raise_floor(&self, floor: usize) {
        let state = &mut *self.state();
        state.floor = state.floor.max(floor);
        if !state.solution.optimal && state.solution.moves.len() <= floor {
            self.announce(state);
        }
    }

    pub fn into_solution(self) -> Solution {
        self.state().solution.clone()
    }

    /// Runs under the lock, which keeps reports in order.
    fn announce(&self, state: &mut State) {
        state.solution.optimal = state.solution.moves.len() <= state.floor;
        self.over.fetch_or(state.solution.optimal, Relaxed);
        (self.report)(&state.solution);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no search panics")
    }
}
