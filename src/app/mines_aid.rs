//! The solver's part in the window: hints, odds and the verdict on a loss.

use std::time::Instant;

use super::jobs::Job;
use super::notices::Notices;
use super::scene::{Accent, MineFace, OddsLabel};
use super::{Context, SLOW, words};
use crate::game::Playable;
use crate::grid::{Area, Cell};
use crate::mines::solver::{self, Chance, Finding, Hint, Judgement, Odds, Opening, Verdict};
use crate::mines::{Board, Game, Position, Shown};
use crate::phrase;
use crate::text::Phrase;

/// Makes the position on the worker's thread, as that takes a while on a huge field.
pub type Sight = Box<dyn FnOnce() -> Position + Send>;

pub fn sight_of(board: &Board) -> Sight {
    let board = board.clone();
    Box::new(move || board.position())
}

/// A line in the banner, with the cells that it speaks of.
struct Advice {
    line: Phrase,
    marked: Option<(Cell, Accent)>,
    /// Sorted, since a proof by the mine count can rest on thousands.
    evidence: Vec<Cell>,
    /// A hint brings its cell into view. A verdict leaves the view on the explosion.
    is_hint: bool,
}

#[derive(Default)]
pub struct MinesAid {
    advice: Option<Advice>,
    advising: Option<Job<Result<Advice, Phrase>>>,
    shows_odds: bool,
    odds: Option<Odds>,
    counting: Option<Job<Result<Odds, Phrase>>>,
    /// When work was last begun.
    asked: Option<Instant>,
}

impl MinesAid {
    pub fn say(&mut self, line: Phrase) {
        self.advice = Some(Advice::saying(line));
    }

    pub fn ask_hint(&mut self, sight: Sight, near: Cell, context: &Context) {
        self.asked = Some(context.now);
        self.advising = Some(Job::start(&context.wake, move |stop| {
            solver::hint(&sight(), near, stop).map(Advice::of_hint)
        }));
    }

    /// Judges the last move of a lost game.
    pub fn ask_verdict(&mut self, game: &Game, context: &Context) {
        let (mut board, Some(&fatal)) = (game.board().clone(), game.moves().last()) else { return };
        self.asked = Some(context.now);
        self.advising = Some(Job::start(&context.wake, move |stop| {
            board.take_back(fatal);
            let Some(click) = Opening::of(&board, fatal) else {
                return Ok(Advice::saying(phrase!("verdict.open-rest")));
            };
            Ok(Advice::of_verdict(solver::judge(&board.position(), click.clone(), stop)?, &click, &board))
        }));
    }

    pub fn forget_hint(&mut self) {
        (self.advice, self.advising) = (None, None);
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn toggle_odds(&mut self) {
        self.shows_odds = !self.shows_odds;
    }

    /// The old odds stay until the new ones come, so that they do not blink. `None` means there are none now.
    pub fn refresh_odds(&mut self, sight: Option<impl FnOnce() -> Sight>, context: &Context) {
        self.asked = Some(context.now);
        let sight = sight.filter(|_| self.shows_odds).map(|sight| sight());
        self.counting =
            sight.map(|sight| Job::start(&context.wake, move |stop| solver::odds(&sight(), stop)));
        if self.counting.is_none() {
            self.odds = None;
        }
    }

    /// Returns the cell of a hint that has just come.
    pub fn poll(&mut self, notices: &mut Notices) -> Option<Cell> {
        let mut refuse = |cause| notices.refuse(phrase!("notice.not-solved", cause = cause));
        if let Some(odds) = Job::finish(&mut self.counting) {
            self.odds = odds.map_err(&mut refuse).ok();
        }
        self.advice = Job::finish(&mut self.advising)?.map_err(refuse).ok();
        self.advice.as_ref().filter(|advice| advice.is_hint)?.marked.map(|(cell, _)| cell)
    }

    pub fn dress(&self, cell: Cell, mut face: MineFace) -> MineFace {
        if let Some(advice) = &self.advice {
            face.accent = match advice.marked {
                Some((marked, accent)) if marked == cell => Some(accent),
                _ => {
                    advice.evidence.binary_search_by_key(&order(&cell), order).ok().map(|_| Accent::Evidence)
                }
            };
        }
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
        let estimated = self.odds.as_ref().is_some_and(|odds| !odds.is_exact());
        let slow = self.slow_from().is_some_and(|moment| moment <= now);
        let advice = self.advice.as_ref().map(|advice| advice.line.clone());
        let marked = self.advice.as_ref().and_then(|advice| advice.marked);
        let far = marked
            .filter(|&(cell, _)| !view.contains(cell))
            .map(|(cell, _)| phrase!("verdict.out-of-view", cell = cell));
        [advice, far, estimated.then(|| phrase!("banner.estimates")), slow.then(|| phrase!("banner.working"))]
            .into_iter()
            .flatten()
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.slow_from().filter(|&moment| moment > now)
    }

    /// Odds that replace others come unannounced, or the banner would blink at every move.
    fn slow_from(&self) -> Option<Instant> {
        let awaited = self.advising.is_some() || self.counting.is_some() && self.odds.is_none();
        self.asked.filter(|_| awaited).map(|asked| asked + SLOW)
    }
}

fn order(cell: &Cell) -> [u16; 2] {
    [cell.y, cell.x]
}

impl Advice {
    fn saying(line: Phrase) -> Advice {
        Advice { line, marked: None, evidence: Vec::new(), is_hint: false }
    }

    fn of_hint(mut hint: Hint) -> Advice {
        let accent = match hint.finding {
            Finding::Safe | Finding::WrongFlag => Accent::Safe,
            Finding::Mine => Accent::Mine,
            Finding::Guess { .. } => Accent::Guess,
        };
        hint.evidence.sort_unstable_by_key(order);
        Advice {
            line: hint.reason,
            marked: Some((hint.cell, accent)),
            evidence: hint.evidence,
            is_hint: true,
        }
    }

    /// `before` is the board before the fatal click. Its layout is in view by now.
    fn of_verdict(judgement: Judgement, click: &Opening, before: &Board) -> Advice {
        let Judgement { verdict, risk, safer, mut evidence, .. } = judgement;
        let mut marked = None;
        let line = match (verdict, safer) {
            (Verdict::WrongFlag, _) => {
                let is_wrong = |&cell: &Cell| {
                    before.flags().get(cell) && before.field().is_some_and(|field| !field.is_mine(cell))
                };
                evidence = before.size().neighbours(click.clicked()).filter(is_wrong).collect();
                phrase!("verdict.wrong-flag", count = evidence.len())
            }
            (Verdict::Mine, _) if evidence.is_empty() => phrase!("verdict.mine-by-count"),
            (Verdict::Mine, _) => phrase!("verdict.mine", count = evidence.len()),
            (Verdict::Unavoidable, _) if (risk.value() - 0.5).abs() < 1e-9 => phrase!("verdict.fifty-fifty"),
            (Verdict::Unavoidable, _) => phrase!("verdict.unavoidable", risk = words::chance(risk)),
            (Verdict::Needless, Some(safe)) => {
                marked = Some((safe.cell, Accent::Safe));
                phrase!("verdict.needless")
            }
            (Verdict::Risky, Some(safer)) => {
                marked = Some((safer.cell, Accent::Guess));
                phrase!("verdict.risky", risk = words::chance(risk), safer = words::chance(safer.risk))
            }
            (Verdict::Best, _) => phrase!("verdict.best", risk = words::chance(risk)),
            _ => phrase!("verdict.unknown"),
        };
        evidence.sort_unstable_by_key(order);
        Advice { line, marked, evidence, is_hint: false }
    }
}
