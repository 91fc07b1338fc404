//! The review of a game: its summary, and then one page for each moment that mattered.

use crate::app::mines::Advice;
use crate::app::view::{Accent, Figure, Risk, RiskMark, words};
use crate::mines::Position;
use crate::mines::review::{Moment, MomentKind, Review};
use crate::mines::solver::{self, Verdict};
use crate::{Stop, phrase};

pub fn marks(review: &Review, in_a_review: bool) -> Vec<Risk> {
    let risk = |moment: &Moment| {
        let mark = match &moment.kind {
            MomentKind::Guess(judgement) => RiskMark::of(judgement.verdict),
            MomentKind::WrongFlag { .. } => RiskMark::WrongFlag,
            MomentKind::Hesitation { .. } => RiskMark::Hesitation,
        };
        (in_a_review || matches!(moment.kind, MomentKind::Guess(_)))
            .then_some(Risk { time: moment.time, mark })
    };
    review.moments.iter().filter_map(risk).collect()
}

pub fn summary(review: &Review) -> Advice {
    let next = match review.moments.len() {
        0 => phrase!("review.nothing"),
        count => phrase!("review.moments", count = count),
    };
    Advice::saying(Some(review.summary.line()), [next])
}

pub fn figures(review: &Review) -> [Figure; 2] {
    [
        Figure::new(phrase!("review.guesses"), review.summary.guesses),
        Figure::new(phrase!("review.luck"), words::percent(review.summary.luck)),
    ]
}

/// `position` is the one before the moment's step.
pub fn advice(moment: &Moment, position: &Position, stop: Stop) -> Advice {
    let saying = |title, note| Advice::saying(Some(title), note).accent([moment.cell], Accent::Played);
    let (advice, proved) = match &moment.kind {
        MomentKind::Guess(judgement) => {
            let (title, proved) = match judgement.verdict {
                Verdict::Needless => (
                    phrase!("review.needless", risk = words::chance(judgement.risk)),
                    judgement.safer.map(|it| it.cell),
                ),
                Verdict::Mine | Verdict::WrongFlag => (phrase!("review.mine"), Some(moment.cell)),
                _ => (phrase!("review.at", time = words::time(moment.time)), None),
            };
            (saying(title, None).judged(judgement), proved)
        }
        MomentKind::WrongFlag { was_provable: true } => {
            (saying(phrase!("review.wrong-flag"), None), Some(moment.cell))
        }
        MomentKind::WrongFlag { .. } => {
            (saying(phrase!("review.wrong-flag"), Some(phrase!("review.flag-guessed"))), None)
        }
        MomentKind::Hesitation { thought } => (
            Advice::saying(Some(phrase!("review.hesitation", time = words::time(*thought))), None),
            Some(moment.cell),
        ),
    };
    let is_covered = |&cell: &_| position.get(cell).number().is_none();
    match proved.filter(is_covered).and_then(|cell| solver::explain(position, cell, stop)) {
        Some(hint) => advice.proved_by(&hint),
        None => advice,
    }
}
