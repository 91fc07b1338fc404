//! Asks the solver for hints, odds and the verdict on a loss, and shows its answers.

use std::sync::Arc;
use std::time::Instant;

use super::advice::Advice;
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::notices::{Notices, Refusal};
use crate::app::view::{Camera, MineFace, OddsLabel, StatusMessage, words};
use crate::grid::{Area, Cell};
use crate::mines::solver::{self, Chance, Hint, Odds};
use crate::mines::{Game, Position, Shown};
use crate::text::Phrase;
use crate::{Stop, phrase};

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
    odds: Option<ShownOdds>,
    odds_job: Option<Job<Result<ShownOdds, Phrase>>>,
}

struct ShownOdds {
    odds: Odds,
    /// The one chance of all the cells that touch no number, if there are any.
    elsewhere: Option<Chance>,
}

impl ShownOdds {
    fn of(position: &Position, stop: Stop) -> Result<ShownOdds, Phrase> {
        let (odds, size) = (solver::odds(position, stop)?, position.size());
        let is_covered = |cell| position.get(cell).number().is_none();
        let far = size.cells().find(|&cell| is_covered(cell) && size.neighbours(cell).all(is_covered));
        Ok(ShownOdds { elsewhere: far.and_then(|cell| odds.at(cell)), odds })
    }

    fn label(&self, cell: Cell, touches_number: bool) -> Option<OddsLabel> {
        let percent = |chance: f64| (chance * 100.0).round().clamp(1.0, 99.0) as u8;
        Some(match self.odds.at(cell)? {
            Chance::Safe => OddsLabel::Safe,
            Chance::Mine => OddsLabel::Mine,
            _ if !touches_number => OddsLabel::Shared,
            Chance::Exact(chance) => OddsLabel::Percent(percent(chance)),
            Chance::Estimate(chance) => OddsLabel::Estimate(percent(chance)),
        })
    }
}

impl Hints {
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.as_ref()?.hint.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.advice_job.is_some()
    }

    pub fn ask_hint(&mut self, position: LazyPosition, near: Cell, context: &Context) {
        let hint = move |stop: Stop| solver::hint(&position(), near, stop).map(Advice::of_hint);
        self.advice_job = Some(Job::start(context, hint));
    }

    pub fn show_hint(&mut self, hint: Hint, camera: &mut Camera) {
        self.show(Advice::of_hint(hint), camera);
    }

    /// A hint brings its cells into view. A verdict leaves the view on the explosion.
    fn show(&mut self, advice: Advice, camera: &mut Camera) {
        if let (Some(hint), Some(about)) = (&advice.hint, advice.about) {
            camera.reveal(hint.cell, about);
        }
        self.advice = Some(advice);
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
            position.map(|position| Job::start(context, move |stop| ShownOdds::of(&position(), stop)));
        self.odds.take_if(|_| self.odds_job.is_none());
    }

    pub fn poll(&mut self, camera: &mut Camera, notices: &mut Notices) {
        let mut refuse = |cause| notices.refuse(Refusal { title: phrase!("notice.not-solved"), cause });
        if let Some(odds) = Job::finish(&mut self.odds_job) {
            self.odds = odds.map_err(&mut refuse).ok();
        }
        if let Some(advice) = Job::finish(&mut self.advice_job) {
            advice.map_or_else(refuse, |advice| self.show(advice, camera));
        }
    }

    /// Adds the solver's marks and odds to a cell.
    pub fn annotate(
        &self,
        cell: Cell,
        mut face: MineFace,
        touches_number: impl FnOnce() -> bool,
    ) -> MineFace {
        face.accent = self.advice.as_ref().and_then(|advice| advice.accent_at(cell));
        if matches!(face.shown, Shown::Covered | Shown::Question) && !face.pressed {
            face.odds = self.odds.as_ref().and_then(|odds| odds.label(cell, touches_number()));
        }
        face
    }

    /// What the solver has to say, together with the game's `result` if it has one.
    pub fn message(&self, result: Option<StatusMessage>, view: Area, now: Instant) -> Option<StatusMessage> {
        let is_slow = self.advice_job.as_ref().is_some_and(|job| job.is_slow(now))
            || self.first_odds_job().is_some_and(|job| job.is_slow(now));
        let message = match &self.advice {
            Some(advice) => advice.message(result, view),
            None if is_slow && result.is_none() => Some(
                StatusMessage::plain(phrase!("status.working"))
                    .button(phrase!("button.cancel"), Command::Escape),
            ),
            None => result,
        };
        let Some(ShownOdds { odds, elsewhere }) = &self.odds else { return message };
        let elsewhere = elsewhere.filter(|chance| !chance.is_certain());
        let message = message.unwrap_or_else(|| StatusMessage::plain(phrase!("status.odds")));
        let message = message
            .note(elsewhere.map(|chance| phrase!("status.odds-elsewhere", chance = words::chance(chance))));
        Some(message.note((!odds.is_exact()).then(|| phrase!("status.estimates"))))
    }

    /// Stops all work that the player is waiting for.
    pub fn cancel(&mut self) {
        self.clear_advice();
        self.shows_odds &= self.first_odds_job().is_none();
        self.odds_job.take_if(|_| !self.shows_odds);
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let advice = self.advice_job.as_ref().and_then(|job| job.next_wake(now));
        advice.into_iter().chain(self.first_odds_job().and_then(|job| job.next_wake(now))).min()
    }

    /// Odds that replace others are never called slow, or the message would blink at every move.
    fn first_odds_job(&self) -> Option<&Job<Result<ShownOdds, Phrase>>> {
        self.odds_job.as_ref().filter(|_| self.odds.is_none())
    }
}
