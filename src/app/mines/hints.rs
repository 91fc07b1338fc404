//! Asks the solver for hints, odds and the verdict on a loss, and shows its answers.

use std::sync::Arc;
use std::time::Instant;

use super::advice::{Advice, before_the_last_move};
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::notices::{Notices, Refusal};
use crate::app::view::{Accent, Camera, MineFace, OddsLabel, StatusMessage, words};
use crate::grid::{Area, Cell};
use crate::mines::solver::{self, Chance, Hint, Odds};
use crate::mines::{Game, Position, Shown, Status};
use crate::text::Phrase;
use crate::{Stop, phrase};

/// Makes the position on the worker's thread, as that takes a while on a huge field.
pub type LazyPosition = Box<dyn FnOnce() -> Position + Send>;

/// For a lost game, the position before the fatal click.
pub fn position_of(game: &Arc<Game>) -> LazyPosition {
    let game = game.clone();
    Box::new(move || match game.board().status() {
        Status::Lost => before_the_last_move(&game).position(),
        _ => game.board().position(),
    })
}

#[derive(Default)]
pub struct Hints {
    pub shows_odds: bool,
    /// Every move brings a new hint.
    pub stays_on: bool,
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

    pub fn waits_for_odds(&self) -> bool {
        self.odds_job.is_some()
    }

    pub fn ask_hint(&mut self, position: LazyPosition, near: Cell, context: &Context) {
        self.ask_for(context, move |stop| solver::hint(&position(), near, stop).map(Advice::of_hint));
    }

    /// Runs Hint or Nudge.
    pub fn ask(&mut self, command: Command, position: LazyPosition, near: Cell, context: &Context) {
        if command != Command::Nudge {
            return self.ask_hint(position, near, context);
        }
        self.ask_for(context, move |stop| {
            let position = position();
            solver::hint(&position, near, stop).map(|hint| Advice::nudge(&hint, position.size()))
        });
    }

    pub fn ask_for(
        &mut self,
        context: &Context,
        advice: impl FnOnce(Stop) -> Result<Advice, Phrase> + Send + 'static,
    ) {
        self.advice_job = Some(Job::start(context, advice));
    }

    pub fn show_hint(&mut self, hint: Hint, camera: &mut Camera) {
        self.show(Advice::of_hint(hint), camera);
    }

    pub fn show(&mut self, advice: Advice, camera: &mut Camera) {
        if let (Some(centre), Some(about)) = (advice.centre(), advice.about) {
            camera.reveal(centre, about);
        }
        self.advice = Some(advice);
    }

    pub fn ask_verdict(&mut self, lost: &Arc<Game>, context: &Context) {
        let lost = lost.clone();
        self.ask_for(context, move |stop| Advice::on_loss(lost, stop));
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
            let odds = self.odds.as_ref().and_then(|odds| odds.label(cell, touches_number()));
            // A proof's own marks come first.
            face.odds = odds.filter(|_| !matches!(face.accent, Some(Accent::Shared | Accent::KnownMine)));
        }
        face
    }

    /// What the solver has to say, together with the game's `result` if it has one.
    pub fn message(&self, result: Option<StatusMessage>, view: Area, now: Instant) -> Option<StatusMessage> {
        let message = self.advice_message(result, view, now);
        let Some(ShownOdds { odds, .. }) = &self.odds else { return message };
        let elsewhere = self.chance_elsewhere();
        let message = message.unwrap_or_else(|| StatusMessage::plain(phrase!("status.odds")));
        let message = message
            .note(elsewhere.map(|chance| phrase!("status.odds-elsewhere", chance = words::chance(chance))));
        Some(message.note((!odds.is_exact()).then(|| phrase!("status.estimates"))))
    }

    /// Without what there is to say of the odds.
    pub fn advice_message(
        &self,
        result: Option<StatusMessage>,
        view: Area,
        now: Instant,
    ) -> Option<StatusMessage> {
        let is_slow = self.advice_job.as_ref().is_some_and(|job| job.is_slow(now))
            || self.first_odds_job().is_some_and(|job| job.is_slow(now));
        match &self.advice {
            Some(advice) => advice.message(result, view),
            None if is_slow && result.is_none() => Some(
                StatusMessage::plain(phrase!("status.working"))
                    .button(phrase!("button.cancel"), Command::Escape),
            ),
            None => result,
        }
    }

    /// The one chance of the cells that touch no number, while odds are shown.
    pub fn chance_elsewhere(&self) -> Option<Chance> {
        self.odds.as_ref()?.elsewhere.filter(|chance| !chance.is_certain())
    }

    /// Stops all work that the player is waiting for.
    pub fn cancel(&mut self) {
        self.clear_advice();
        self.stays_on = false;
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
