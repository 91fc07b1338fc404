//! Paces the Minefield solver's play, so that it can be watched.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::hints::position_of;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::grid::Cell;
use crate::mines::{Game, solver};
use crate::text::Phrase;

const MOVE_TIME: Duration = Duration::from_millis(40);
/// One cell at a time can be followed by eye. A longer queue than this is opened in batches, up to a frame's work.
const SHORT_QUEUE: usize = 25;
const LARGEST_BATCH: usize = 2000;

pub struct Autoplay {
    job: Option<Job<Result<Vec<Cell>, Phrase>>>,
    /// The next to open is last.
    queue: Vec<Cell>,
    due: Instant,
}

impl Autoplay {
    pub fn new(now: Instant) -> Autoplay {
        Autoplay { job: None, queue: Vec::new(), due: now }
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.job.is_none().then_some(self.due)
    }

    /// The cells to open now, which are often none. `None` means that the solver has no move.
    pub fn cells_due(&mut self, game: &Arc<Game>, near: Cell, context: &Context) -> Option<Vec<Cell>> {
        let board = game.board();
        if let Some(found) = Job::finish(&mut self.job) {
            self.queue = found.ok().filter(|cells| !cells.is_empty())?;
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
            let position = position_of(game);
            self.job = Some(Job::start(context, move |stop| solver::next_cells(&position(), near, stop)));
        } else {
            self.due = context.now + MOVE_TIME;
        }
        let batch = self.queue.len().div_ceil(SHORT_QUEUE).min(LARGEST_BATCH);
        Some(self.queue.drain(self.queue.len() - batch..).rev().collect())
    }
}
