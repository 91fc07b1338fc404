//! Names and figures as players read them.

use crate::game::Millis;
use crate::grid::Size;
use crate::mines::solver::Chance;
use crate::mines::{FirstClick, Level};
use crate::session::Kind;
use crate::settings::Pace;
use crate::text::Phrase;
use crate::{fifteen, mines, phrase};

pub fn game(kind: Kind) -> Phrase {
    match kind {
        Kind::Mines => phrase!("name.mines"),
        Kind::Fifteen => phrase!("name.fifteen"),
    }
}

pub fn level(level: Level) -> Phrase {
    match level {
        Level::Classic => phrase!("level.classic"),
        Level::Beginner => phrase!("level.beginner"),
        Level::Intermediate => phrase!("level.intermediate"),
        Level::Expert => phrase!("level.expert"),
    }
}

pub fn first_click(rule: FirstClick) -> Phrase {
    match rule {
        FirstClick::Opening => phrase!("first-click.opening"),
        FirstClick::Safe => phrase!("first-click.safe"),
        FirstClick::NoGuess => phrase!("first-click.no-guess"),
        FirstClick::Unprotected => phrase!("first-click.unprotected"),
    }
}

pub fn pace(pace: Pace) -> Phrase {
    match pace {
        Pace::Learner => phrase!("pace.learner"),
        Pace::Slow => phrase!("pace.slow"),
        Pace::Usual => phrase!("pace.usual"),
        Pace::Full => phrase!("pace.full"),
    }
}

pub fn size(size: Size) -> Phrase {
    phrase!("figure.size", width = size.width, height = size.height)
}

pub fn field(size: Size, mines: u32) -> Phrase {
    phrase!("figure.list", first = self::size(size), second = phrase!("mines.count", count = mines))
}

pub fn mines_rules(rules: mines::Rules) -> Phrase {
    let field = rules.level().map_or_else(|| field(rules.size, rules.mines), level);
    let win = match rules.win {
        mines::WinRule::ClearOrFlag => phrase!("records.flags-win"),
        mines::WinRule::Clear => phrase!("records.clearing-wins"),
    };
    phrase!("records.mines-rules", field = field, first_click = first_click(rules.first_click), win = win)
}

pub fn fifteen_rules(rules: fifteen::Rules) -> Phrase {
    match rules.shuffle {
        fifteen::Shuffle::Uniform => phrase!("records.uniform", size = size(rules.size)),
        fifteen::Shuffle::Moves(count) => {
            phrase!("records.by-moves", size = size(rules.size), moves = moves(count))
        }
    }
}

pub fn moves(count: u32) -> Phrase {
    phrase!("figure.moves", count = count)
}

pub fn decimal(value: f64, places: usize) -> Phrase {
    let text = format!("{value:.places$}");
    match text.split_once('.') {
        Some((whole, fraction)) => phrase!("figure.decimal", whole = whole, fraction = fraction),
        None => phrase!("text.verbatim", text = text),
    }
}

/// With one decimal, or as many more as keep it from reading as 0 or 100.
pub fn percent(share: f64) -> Phrase {
    let (percent, margin) = (share * 100.0, share.min(1.0 - share) * 100.0);
    let places = (1..=6).find(|&places| margin == 0.0 || margin * 10_f64.powi(places) >= 0.95).unwrap_or(6);
    phrase!("figure.percent", number = decimal(percent, places as usize))
}

pub fn chance(chance: Chance) -> Phrase {
    match chance {
        Chance::Estimate(share) => phrase!("figure.about", number = percent(share)),
        _ => percent(chance.value()),
    }
}

/// To the millisecond below ten minutes, and as on a clock above.
pub fn time(time: Millis) -> Phrase {
    let seconds = time.0 / 1000;
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    match seconds {
        0..600 => phrase!("figure.seconds", number = decimal(time.seconds(), 3)),
        _ => phrase!("text.verbatim", text = format!("{hours}:{minutes:02}:{:02}", seconds % 60)),
    }
}

/// So many a second. A game of one click takes no time and has no rate.
pub fn rate(count: u32, time: Millis) -> Phrase {
    if time == Millis(0) { phrase!("figure.none") } else { decimal(f64::from(count) / time.seconds(), 2) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn figures_follow_the_language() {
        let say = |code, phrase| Language::named(code).unwrap().say(&phrase);
        assert_eq!(say("en", time(Millis(12_340))), "12.340 s");
        assert_eq!(say("ru", time(Millis(12_340))), "12,340 с");
        assert_eq!(say("en", time(Millis(90_061_000))), "25:01:01");
        assert_eq!(
            [0.4, 0.00004, 0.99999].map(|share| say("en", percent(share))),
            ["40.0%", "0.004%", "99.999%"]
        );
    }
}
