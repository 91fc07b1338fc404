//! Puts a hint, or the verdict on a loss, into a sentence and marks on the field.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::app::view::{Accent, words};
use crate::game::Playable;
use crate::grid::Cell;
use crate::mines::Game;
use crate::mines::solver::{self, Finding, Hint, Judgement, OpeningClick, Verdict};
use crate::text::Phrase;
use crate::{Stop, phrase};

pub struct Advice {
    pub line: Phrase,
    pub marked: Option<MarkedCell>,
    /// A hint brings its cell into view. A verdict leaves the view on the explosion.
    pub is_hint: bool,
    evidence: FxHashSet<Cell>,
}

#[derive(Clone, Copy)]
pub struct MarkedCell {
    pub cell: Cell,
    accent: Accent,
}

impl Advice {
    pub fn saying(line: Phrase) -> Advice {
        Advice { line, marked: None, is_hint: false, evidence: FxHashSet::default() }
    }

    pub fn of_hint(Hint { cell, finding, evidence, reason }: Hint) -> Advice {
        let accent = match finding {
            Finding::Safe | Finding::WrongFlag => Accent::Safe,
            Finding::Mine => Accent::Mine,
            Finding::Guess { .. } => Accent::Guess,
        };
        let marked = Some(MarkedCell { cell, accent });
        Advice { line: reason, marked, is_hint: true, evidence: evidence.into_iter().collect() }
    }

    /// Judges the last move of a lost game.
    pub fn on_loss(game: Arc<Game>, stop: Stop) -> Result<Advice, Phrase> {
        let (mut before, fatal) = (game.board().clone(), *game.moves().last().expect("a move lost the game"));
        drop(game);
        before.take_back(fatal);
        let Some(click) = OpeningClick::of(&before, fatal) else {
            return Ok(Advice::saying(phrase!("verdict.open-rest")));
        };
        let Judgement { verdict, risk, safer, mut evidence, .. } =
            solver::judge(&before.position(), click.clone(), stop)?;
        let line = match (verdict, safer) {
            (Verdict::WrongFlag, _) => {
                // The loss has shown the layout, so the wrong flags are known.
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
        let marked = safer.map(|safer| MarkedCell { cell: safer.cell, accent });
        Ok(Advice { line, marked, is_hint: false, evidence: evidence.into_iter().collect() })
    }

    pub fn accent_at(&self, cell: Cell) -> Option<Accent> {
        let marked = self.marked.filter(|marked| marked.cell == cell).map(|marked| marked.accent);
        marked.or(self.evidence.contains(&cell).then_some(Accent::Evidence))
    }
}
