//! Counted games and their statistics.

mod columns;
mod file;
mod record;

use std::collections::BTreeSet;

pub use columns::{Column, Row, Value};
pub use file::{RecordsFile, RecordsOnDisk, read_records};
pub use record::{FifteenScore, GameResult, MinesScore, Record, Score};

use super::Category;
use crate::game::Millis;

const RANKED: usize = 10;

/// Every counted game, in the order of their ending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<Record>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: usize,
    pub won: usize,
    /// Wins since the last game that was lost or abandoned.
    pub streak: usize,
    pub best_streak: usize,
    /// The ten fastest wins. Of equal times the earlier ranks higher.
    pub top: Vec<Record>,
    /// In order of date.
    pub wins: Vec<Record>,
    /// The mean of the last five wins without the best and the worst.
    pub ao5: Option<Millis>,
    pub ao12: Option<Millis>,
    pub best_ao5: Option<Millis>,
    pub best_ao12: Option<Millis>,
}

/// How a game compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1, within the top ten.
    pub place: Option<usize>,
    pub previous_best: Option<Millis>,
}

impl Standing {
    fn among(top: &[Record], record: &Record) -> Standing {
        let ahead = top.partition_point(|other| other.time <= record.time);
        Standing {
            place: (record.is_won() && ahead < RANKED).then_some(ahead + 1),
            previous_best: top.first().map(|best| best.time),
        }
    }
}

fn top_ten(records: &[Record], category: Category) -> Vec<Record> {
    let mut top = Vec::new();
    for record in records.iter().filter(|record| record.category == category) {
        if let Some(place) = Standing::among(&top, record).place {
            top.insert(place - 1, *record);
            top.truncate(RANKED);
        }
    }
    top
}

fn trimmed_mean(wins: &[Record]) -> Millis {
    let times = || wins.iter().map(|win| win.time.0);
    let sum = times().sum::<u64>() - times().min().unwrap_or(0) - times().max().unwrap_or(0);
    let count = wins.len() as u64 - 2;
    Millis((sum + count / 2) / count)
}

impl From<Vec<Record>> for Records {
    fn from(records: Vec<Record>) -> Records {
        Records(records)
    }
}

impl Records {
    /// A result can reach the file late, so the file's order is not always that of the dates.
    fn by_date(mut records: Vec<Record>) -> Records {
        records.sort_by_key(|record| record.date.timestamp_millis());
        Records(records)
    }

    pub fn all(&self) -> &[Record] {
        &self.0
    }

    /// Those with a game in them: Minefield's, then Fifteen's, each by size.
    pub fn categories(&self) -> Vec<Category> {
        let mut categories = BTreeSet::new();
        categories.extend(self.0.iter().map(|record| record.category));
        categories.into_iter().collect()
    }

    pub fn summary(&self, category: Category) -> Summary {
        let mut summary = Summary { top: top_ten(&self.0, category), ..Summary::default() };
        for record in self.0.iter().filter(|record| record.category == category) {
            summary.played += 1;
            summary.streak = if record.is_won() { summary.streak + 1 } else { 0 };
            summary.best_streak = summary.best_streak.max(summary.streak);
            summary.wins.extend(record.is_won().then_some(record));
        }
        let averages = |count| summary.wins.windows(count).map(trimmed_mean);
        (summary.ao5, summary.best_ao5) = (averages(5).next_back(), averages(5).min());
        (summary.ao12, summary.best_ao12) = (averages(12).next_back(), averages(12).min());
        summary.won = summary.wins.len();
        summary.wins.sort_by_key(|win| win.date);
        summary
    }

    /// The records file that holds these games.
    pub fn to_file(&self) -> Vec<u8> {
        record::write_file(&self.0)
    }
}
