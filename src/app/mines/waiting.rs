//! A click that waits for a worker: for the field to be dealt, or for the ruling on a guess.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::view::StatusMessage;
use crate::grid::Cell;
use crate::mines::gesture::Click;
use crate::mines::solver::fair;
use crate::mines::{Field, Game, Move, Relocation, Rules, generate};
use crate::phrase;
use crate::random::Seed;
use crate::text::Phrase;

pub struct Waiting {
    pub job: Job<Result<Prepared, Phrase>>,
    pub play: Move,
    /// Those that were made while waiting.
    pub later_clicks: Vec<Click>,
    /// For a deal: the bits of an `f32` from 0 to 1.
    progress: Option<Arc<AtomicU32>>,
}

pub enum Prepared {
    Field(Field),
    Ruling(Option<Relocation>),
}

impl Waiting {
    pub fn for_deal(rules: Rules, start: Cell, seed: Seed, context: &Context) -> Waiting {
        let progress = Arc::new(AtomicU32::new(0));
        let reported = progress.clone();
        let job = Job::start(context, move |stop| {
            let report = |share: f32| reported.store(share.to_bits(), Relaxed);
            generate::deal_with_progress(rules, start, seed, stop, &report).map(Prepared::Field)
        });
        Waiting { job, play: Move::Open(start), later_clicks: Vec::new(), progress: Some(progress) }
    }

    pub fn for_ruling(game: Arc<Game>, play: Move, seed: Seed, context: &Context) -> Waiting {
        let job = Job::start(context, move |stop| {
            fair::rule_on(game.board(), play, seed, stop).map(Prepared::Ruling)
        });
        Waiting { job, play, later_clicks: Vec::new(), progress: None }
    }

    /// `None` until the work has taken long enough to mention.
    pub fn message(&self, now: Instant) -> Option<StatusMessage> {
        let progress = self.progress.as_ref().map(|progress| f32::from_bits(progress.load(Relaxed)));
        let title = if progress.is_some() { phrase!("status.dealing") } else { phrase!("status.working") };
        let message = StatusMessage { progress, ..StatusMessage::plain(title) };
        self.job.is_slow(now).then(|| message.button(phrase!("button.cancel"), Command::Escape))
    }
}
