//! Asks the solver for hints, odds and the verdict on a loss, and shows its answers.

use std::sync::Arc;
use std::time::Instant;

use super::advice::Advice;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::notices::Notices;
use crate::app::view::{MineFace, OddsLabel};
use crate::grid::{Area, Cell};
use crate::mines::solver::{self, Chance, Odds};
use crate::mines::{Game, Position, Shown};
use crate::phrase;
use crate::text::Phrase;

/// Makes the position on the worker's thread, as that takes a while on a huge field.
pub type LazyPosition = Box<dyn FnOnce() -> Position + Send>;

pub fn position_of(game: &Arc<Game>) -> LazyPosition {
    let game = game.clone();
    Box::new(move || game.board().position())
}

#[derive(Default)]
pub struct Hints {
    pub shows_odds: bool,
    advice: Option<Advice>,
    advice_job: Option<Job<Result<Advice, Phrase>>>,
    odds: Option<Odds>,
    odds_job: Option<Job<Result<Odds, Phrase>>>,
}

impl Hints {
    pub fn say(&mut self, line: Phrase) {
        self.advice = Some(Advice::saying(line));
    }

    pub fn ask_hint(&mut self, position: LazyPosition, near: Cell, context: &Context) {
        let hint = move |stop: crate::Stop| solver::hint(&position(), near, stop).map(Advice::of_hint);
        self.advice_job = Some(Job::start(context, hint));
    }

    pub fn ask_verdict(&mut self, lost: &Arc<Game>, context: &Context) {
        let lost = lost.clone();
        self.advice_job = Some(Job::start(context, move |stop| Advice::on_loss(lost, stop)));
    }

    pub fn clear_advice(&mut self) {
        (self.advice, self.advice_job) = (None, None);
    }

    /// The old odds stay until the new ones come, so that they do not blink. `None` removes them.
    pub fn refresh_odds(&mut self, position: Option<LazyPosition>, context: &Context) {
        let position = position.filter(|_| self.shows_odds);
        self.odds_job =
            position.map(|position| Job::start(context, move |stop| solver::odds(&position(), stop)));
        self.odds.take_if(|_| self.odds_job.is_none());
    }

    /// Returns the cell of a hint that has just come.
    pub fn poll(&mut self, notices: &mut Notices) -> Option<Cell> {
        let mut refuse = |cause| notices.refuse(phrase!("notice.not-solved", cause = cause));
        if let Some(odds) = Job::finish(&mut self.odds_job) {
            self.odds = odds.map_err(&mut refuse).ok();
        }
        self.advice = Job::finish(&mut self.advice_job)?.map_err(refuse).ok();
        self.advice.as_ref().filter(|advice| advice.is_hint)?.marked.map(|marked| marked.cell)
    }

    /// Adds the solver's marks and odds to a cell.
    pub fn annotate(&self, cell: Cell, mut face: MineFace) -> MineFace {
        face.accent = self.advice.as_ref().and_then(|advice| advice.accent_at(cell));
        if matches!(face.shown, Shown::Covered | Shown::Question) && !face.pressed {
            let percent = |chance: f64| (chance * 100.0).round().clamp(1.0, 99.0) as u8;
            face.odds = self.odds.as_ref().and_then(|odds| odds.at(cell)).map(|chance| match chance {
                Chance::Safe => OddsLabel::Safe,
                Chance::Mine => OddsLabel::Mine,
                Chance::Exact(chance) => OddsLabel::Percent(percent(chance)),
                Chance::Estimate(chance) => OddsLabel::Estimate(percent(chance)),
            });
        }
        face
    }

    pub fn lines(&self, view: Area, now: Instant) -> impl Iterator<Item = Phrase> {
        let far = self.advice.as_ref().and_then(|advice| advice.marked).filter(|it| !view.contains(it.cell));
        let estimated = self.odds.as_ref().is_some_and(|odds| !odds.is_exact());
        let slow = self.advice_job.as_ref().is_some_and(|job| job.is_slow(now))
            || self.first_odds_job().is_some_and(|job| job.is_slow(now));
        [
            self.advice.as_ref().map(|advice| advice.line.clone()),
            far.map(|marked| phrase!("verdict.out-of-view", cell = marked.cell)),
            estimated.then(|| phrase!("banner.estimates")),
            slow.then(|| phrase!("banner.working")),
        ]
        .into_iter()
        .flatten()
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let advice = self.advice_job.as_ref().and_then(|job| job.next_wake(now));
        advice.into_iter().chain(self.first_odds_job().and_then(|job| job.next_wake(now))).min()
    }

    /// Odds that replace others are never called slow, or the message would blink at every move.
    fn first_odds_job(&self) -> Option<&Job<Result<Odds, Phrase>>> {
        self.odds_job.as_ref().filter(|_| self.odds.is_none())
    }
}
