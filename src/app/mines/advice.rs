//! Puts a hint, or the verdict on a loss, into words and marks on the field.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::app::view::{Accent, StatusMessage, words};
use crate::game::Playable;
use crate::grid::{Area, Cell};
use crate::mines::Game;
use crate::mines::solver::{self, Finding, Hint, Judgement, OpeningClick, Verdict};
use crate::text::Phrase;
use crate::{Stop, phrase};

pub struct Advice {
    /// `None` for a verdict.
    pub hint: Option<Hint>,
    /// All the cells that it speaks of.
    pub about: Option<Area>,
    text: Phrase,
    marked: Option<(Cell, Accent)>,
    evidence: FxHashSet<Cell>,
}

impl Advice {
    fn new(text: Phrase, cell: Option<Cell>, marked: Option<(Cell, Accent)>, evidence: &[Cell]) -> Advice {
        let cells = evidence.iter().copied().chain(cell).chain(marked.map(|(cell, _)| cell));
        let about = cells.map(Area::of).reduce(Area::union);
        Advice { hint: None, about, text, marked, evidence: evidence.iter().copied().collect() }
    }

    pub fn of_hint(hint: Hint) -> Advice {
        let accent = match hint.finding {
            Finding::Safe | Finding::WrongFlag => Accent::Safe,
            Finding::Mine => Accent::Mine,
            Finding::Guess { .. } => Accent::Guess,
        };
        let advice = Advice::new(hint.reason.clone(), None, Some((hint.cell, accent)), &hint.evidence);
        Advice { hint: Some(hint), ..advice }
    }

    /// Judges the last move of a lost game.
    pub fn on_loss(game: Arc<Game>, stop: Stop) -> Result<Advice, Phrase> {
        let (mut before, fatal) = (game.board().clone(), *game.moves().last().expect("a move lost the game"));
        drop(game);
        let explosion = before.explosion();
        before.take_back(fatal);
        let Some(click) = OpeningClick::of(&before, fatal) else {
            return Ok(Advice::new(phrase!("verdict.open-rest"), explosion, None, &[]));
        };
        let Judgement { verdict, risk, safer, mut evidence } =
            solver::judge(&before.position(), click.clone(), stop)?;
        let text = match (verdict, safer) {
            (Verdict::WrongFlag, _) => {
                // The game is over, so the layout may say which flags were wrong.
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
            (Verdict::Needless, _) => phrase!("verdict.needless"),
            (Verdict::Risky, Some(safer)) => {
                phrase!("verdict.risky", risk = words::chance(risk), safer = words::chance(safer.risk))
            }
            (Verdict::Best, _) => phrase!("verdict.best", risk = words::chance(risk)),
            _ => phrase!("verdict.unknown"),
        };
        let accent = if verdict == Verdict::Needless { Accent::Safe } else { Accent::Guess };
        Ok(Advice::new(text, explosion, safer.map(|safer| (safer.cell, accent)), &evidence))
    }

    pub fn accent_at(&self, cell: Cell) -> Option<Accent> {
        if !self.about?.contains(cell) {
            return None;
        }
        let marked = self.marked.filter(|&(marked, _)| marked == cell).map(|(_, accent)| accent);
        marked.or(self.evidence.contains(&cell).then_some(Accent::Evidence))
    }

    /// A hint is a message of its own. A verdict is added to that of the `result`.
    pub fn message(&self, result: Option<StatusMessage>, view: Area) -> Option<StatusMessage> {
        let message = match self.hint.as_ref().map(|hint| hint.finding) {
            None => result?.note(self.text.clone()),
            Some(finding) => {
                StatusMessage { explanation: Some(self.text.clone()), ..StatusMessage::plain(title(finding)) }
            }
        };
        let far = self.marked.filter(|&(cell, _)| !view.contains(cell));
        Some(StatusMessage {
            about: self.about,
            ..message.note(far.map(|(cell, _)| phrase!("verdict.out-of-view", cell = cell)))
        })
    }
}

fn title(finding: Finding) -> Phrase {
    match finding {
        Finding::Safe => phrase!("status.hint-safe"),
        Finding::Mine => phrase!("status.hint-mine"),
        Finding::WrongFlag => phrase!("status.hint-wrong-flag"),
        Finding::Guess { .. } => phrase!("status.hint-guess"),
    }
}
