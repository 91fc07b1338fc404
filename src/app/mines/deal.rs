//! Deals the field at the first click, on a worker.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::view::StatusMessage;
use crate::grid::Cell;
use crate::mines::gesture::Click;
use crate::mines::{Field, Rules, generate};
use crate::phrase;
use crate::random::Seed;
use crate::text::Phrase;

pub struct Deal {
    pub job: Job<Result<Field, Phrase>>,
    /// The first click, and any made while waiting.
    pub clicks: Vec<Click>,
    /// The bits of an `f32` from 0 to 1.
    progress: Arc<AtomicU32>,
}

impl Deal {
    pub fn start(rules: Rules, start: Cell, seed: Seed, context: &Context) -> Deal {
        let progress = Arc::new(AtomicU32::new(0));
        let reported = progress.clone();
        let job = Job::start(context, move |stop| {
            generate::deal_with_progress(rules, start, seed, stop, &|share| {
                reported.store(share.to_bits(), Relaxed)
            })
        });
        Deal { job, clicks: vec![Click::Left(start)], progress }
    }

    /// `None` until the deal has taken long enough to mention.
    pub fn message(&self, now: Instant) -> Option<StatusMessage> {
        let progress = Some(f32::from_bits(self.progress.load(Relaxed)));
        let message = StatusMessage { progress, ..StatusMessage::plain(phrase!("status.dealing")) };
        self.job.is_slow(now).then(|| message.button(phrase!("button.cancel"), Command::Escape))
    }
}
