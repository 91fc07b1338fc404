//! Paces the Minefield solver's play, so that it can be watched.

use std::time::{Duration, Instant};

use super::Context;
use super::jobs::Job;
use super::mines_aid::sight_of;
use crate::grid::Cell;
use crate::mines::{Board, solver};
use crate::text::Phrase;

const BEAT: Duration = Duration::from_millis(40);
/// One cell a beat can be followed by eye. A longer queue than this goes in larger bites, up to a frame's work.
const SHORT_QUEUE: usize = 25;
const LARGEST_BITE: usize = 2000;

pub struct Autoplay {
    thinking: Option<Job<Result<Vec<Cell>, Phrase>>>,
    /// The next to open is last.
    queue: Vec<Cell>,
    due: Instant,
}

impl Autoplay {
    pub fn new(now: Instant) -> Autoplay {
        Autoplay { thinking: None, queue: Vec::new(), due: now }
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.thinking.is_none().then_some(self.due)
    }

    /// The cells to open now, which are often none. `None` means that the solver has no move.
    pub fn cells_due(&mut self, board: &Board, near: Cell, context: &Context) -> Option<Vec<Cell>> {
        if let Some(thought) = Job::finish(&mut self.thinking) {
            self.queue = thought.ok().filter(|cells| !cells.is_empty())?;
            self.queue.reverse();
        }
        if self.next_wake().is_none_or(|due| context.now < due) {
            return Some(Vec::new());
        }
        if board.field().is_none() {
            return Some(vec![solver::first_cell(board.rules())]);
        }
        self.queue.retain(|&cell| !board.open().get(cell));
        if self.queue.is_empty() {
            let sight = sight_of(board);
            self.thinking =
                Some(Job::start(&context.wake, move |stop| solver::next_cells(&sight(), near, stop)));
        } else {
            self.due = context.now + BEAT;
        }
        let bite = self.queue.len().div_ceil(SHORT_QUEUE).min(LARGEST_BITE);
        Some(self.queue.drain(self.queue.len() - bite..).rev().collect())
    }
}
