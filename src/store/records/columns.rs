//! The records as a table, for CSV and JSON. Every cell is a number or a word of ours, so CSV needs no quoting.

use std::fmt::Write;

use chrono::Timelike;
use serde::{Serialize, Serializer};

use super::{MinesScore, Record, Records};
use crate::fifteen::Shuffle;
use crate::session::Kind;
use crate::store::Category;
use crate::text::Phrase;
use crate::text::keywords::word_for;
use crate::{mines, phrase};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Value {
    Word(String),
    Switch(bool),
    Count(u32),
    /// Rounded to three decimals.
    Decimal(f64),
    /// The same, where 1 is 100%.
    Share(f64),
}

pub struct Column {
    name: &'static str,
    /// `None` for a game that it does not apply to.
    pub value: fn(&Record) -> Option<Value>,
    /// The game whose page in the Records dialog shows it, with its title there.
    shown: Option<(Kind, fn() -> Phrase)>,
}

const fn column(name: &'static str, value: fn(&Record) -> Option<Value>) -> Column {
    Column { name, value, shown: None }
}

const fn shown(
    name: &'static str,
    kind: Kind,
    title: fn() -> Phrase,
    value: fn(&Record) -> Option<Value>,
) -> Column {
    Column { name, value, shown: Some((kind, title)) }
}

/// A measure that is added here appears in the CSV, in `minefield records --json` and, if `shown`, in the dialog.
const COLUMNS: &[Column] = &[
    column("game", |game| word(game.category.kind())),
    column("date", |game| Some(Value::Word(format!("{}:{:02}", game.local_date(), game.date.second())))),
    column("width", |game| count(game.category.size().width.into())),
    column("height", |game| count(game.category.size().height.into())),
    column("mines", |game| count(game.category.mines()?)),
    column("first_click", |game| word(mines_rules(game)?.first_click)),
    column("win_rule", |game| word(mines_rules(game)?.win)),
    column("shuffle", shuffle),
    column("result", |game| word(game.result)),
    column("seconds", |game| ratio(game.time.seconds(), 1.0).map(Value::Decimal)),
    shown("3bv", Kind::Mines, || phrase!("records.bbbv"), |game| count(game.score.mines()?.bbbv)),
    column("3bv_solved", |game| count(game.score.mines()?.bbbv_solved)),
    column("left", |game| count(game.score.mines()?.clicks.left)),
    column("right", |game| count(game.score.mines()?.clicks.right)),
    column("chord", |game| count(game.score.mines()?.clicks.chord)),
    shown("moves", Kind::Fifteen, || phrase!("records.moves"), |game| count(game.score.fifteen()?.moves)),
    column("slides", |game| count(game.score.fifteen()?.slides)),
    shown(
        "3bv_per_second",
        Kind::Mines,
        || phrase!("records.bbbv-rate"),
        |game| per_second(game.score.mines()?.bbbv_solved, game),
    ),
    shown(
        "efficiency",
        Kind::Mines,
        || phrase!("records.efficiency"),
        |game| {
            let MinesScore { bbbv_solved, clicks, .. } = game.score.mines()?;
            ratio(bbbv_solved.into(), [clicks.left, clicks.right, clicks.chord].map(f64::from).iter().sum())
                .map(Value::Share)
        },
    ),
    shown(
        "moves_per_second",
        Kind::Fifteen,
        || phrase!("records.move-rate"),
        |game| per_second(game.score.fifteen()?.moves, game),
    ),
    column("auto_flags", |game| Some(Value::Switch(mines_rules(game)?.auto_flags))),
    column("difficulty", |game| word(mines_rules(game)?.difficulty?)),
    column("fair_guesses", |game| Some(Value::Switch(mines_rules(game)?.fair_guesses))),
    column("needless_guess_loses", |game| Some(Value::Switch(mines_rules(game)?.needless_loses))),
];

impl Column {
    /// The measures that the Records dialog shows for this game, with their titles.
    pub fn shown_for(kind: Kind) -> impl Iterator<Item = (Phrase, &'static Column)> {
        COLUMNS.iter().filter_map(move |column| {
            column.shown.filter(|(own, _)| *own == kind).map(|(_, title)| (title(), column))
        })
    }
}

fn word(choice: impl Serialize) -> Option<Value> {
    Some(Value::Word(word_for(choice)))
}

fn count(count: u32) -> Option<Value> {
    Some(Value::Count(count))
}

fn ratio(amount: f64, over: f64) -> Option<f64> {
    (over > 0.0).then(|| (amount / over * 1000.0).round() / 1000.0)
}

fn per_second(count: u32, game: &Record) -> Option<Value> {
    ratio(count.into(), game.time.seconds()).map(Value::Decimal)
}

fn mines_rules(game: &Record) -> Option<mines::Rules> {
    if let Category::Mines(rules) = game.category { Some(rules) } else { None }
}

fn shuffle(game: &Record) -> Option<Value> {
    let Category::Fifteen(rules) = game.category else { return None };
    match rules.shuffle {
        Shuffle::Uniform => word("uniform"),
        Shuffle::Moves(moves) => count(moves),
    }
}

/// Serializes as a map from the columns' names, with null for an empty cell.
pub struct Row<'a>(pub &'a Record);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(COLUMNS.iter().map(|Column { name, value, .. }| (name, value(self.0))))
    }
}

impl Records {
    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = Vec::from_iter(COLUMNS.iter().map(|column| column.name)).join(",") + "\r\n";
        for record in &self.0 {
            for (place, Column { value, .. }) in COLUMNS.iter().enumerate() {
                let end = if place + 1 < COLUMNS.len() { "," } else { "\r\n" };
                // Writing to a string cannot fail.
                let _ = match value(record) {
                    Some(Value::Word(word)) => write!(table, "{word}{end}"),
                    Some(Value::Switch(is_on)) => write!(table, "{is_on}{end}"),
                    Some(Value::Count(count)) => write!(table, "{count}{end}"),
                    Some(Value::Decimal(number) | Value::Share(number)) => write!(table, "{number:.3}{end}"),
                    None => table.write_str(end),
                };
            }
        }
        table.into_bytes()
    }
}
