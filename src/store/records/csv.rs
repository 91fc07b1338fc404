//! The records as a table, for CSV and JSON. Every cell is a number or a word of ours, so CSV needs no quoting.

use std::fmt::Write;

use chrono::Timelike;
use serde::{Serialize, Serializer};

use super::{Record, Records, Score};
use crate::fifteen::Shuffle;
use crate::mines::{self, measures::Clicks};
use crate::store::Category;
use crate::store::words::word_for;

#[derive(Serialize)]
#[serde(untagged)]
enum Value {
    Word(String),
    Count(u32),
    /// Rounded to three decimals.
    Decimal(f64),
}

/// A column's name, and its value for the games that it applies to.
struct Column(&'static str, fn(&Record) -> Option<Value>);

const COLUMNS: &[Column] = &[
    Column("game", |game| word(game.category.kind())),
    Column("date", |game| Some(Value::Word(format!("{}:{:02}", game.local_date(), game.date.second())))),
    Column("width", |game| count(game.category.size().width.into())),
    Column("height", |game| count(game.category.size().height.into())),
    Column("mines", |game| count(game.category.mines()?)),
    Column("first_click", |game| word(mines_rules(game)?.first_click)),
    Column("win_rule", |game| word(mines_rules(game)?.win)),
    Column("shuffle", shuffle),
    Column("result", |game| word(game.result)),
    Column("seconds", |game| decimal(game.time.seconds())),
    Column("3bv", |game| count(game.bbbv()?)),
    Column("3bv_solved", |game| match game.score {
        Score::Mines { bbbv_solved, .. } => count(bbbv_solved),
        Score::Fifteen { .. } => None,
    }),
    Column("left", |game| count(clicks(game)?.left)),
    Column("right", |game| count(clicks(game)?.right)),
    Column("chord", |game| count(clicks(game)?.chord)),
    Column("moves", |game| count(game.moves()?)),
    Column("slides", |game| match game.score {
        Score::Mines { .. } => None,
        Score::Fifteen { slides, .. } => count(slides),
    }),
    Column("3bv_per_second", |game| decimal(game.bbbv_per_second()?)),
    Column("efficiency", |game| decimal(game.efficiency()?)),
    Column("moves_per_second", |game| decimal(game.moves_per_second()?)),
];

fn word(choice: impl Serialize) -> Option<Value> {
    Some(Value::Word(word_for(choice)))
}

fn count(count: u32) -> Option<Value> {
    Some(Value::Count(count))
}

fn decimal(number: f64) -> Option<Value> {
    Some(Value::Decimal((number * 1000.0).round() / 1000.0))
}

fn mines_rules(game: &Record) -> Option<mines::Rules> {
    if let Category::Mines(rules) = game.category { Some(rules) } else { None }
}

fn clicks(game: &Record) -> Option<Clicks> {
    if let Score::Mines { clicks, .. } = game.score { Some(clicks) } else { None }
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
        serializer.collect_map(COLUMNS.iter().map(|Column(name, value)| (name, value(self.0))))
    }
}

impl Records {
    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = Vec::from_iter(COLUMNS.iter().map(|Column(name, _)| *name)).join(",") + "\r\n";
        for record in &self.0 {
            for (place, Column(_, value)) in COLUMNS.iter().enumerate() {
                let end = if place + 1 < COLUMNS.len() { "," } else { "\r\n" };
                // Writing to a string cannot fail.
                let _ = match value(record) {
                    Some(Value::Word(word)) => write!(table, "{word}{end}"),
                    Some(Value::Count(count)) => write!(table, "{count}{end}"),
                    Some(Value::Decimal(number)) => write!(table, "{number:.3}{end}"),
                    None => table.write_str(end),
                };
            }
        }
        table.into_bytes()
    }
}
