//! The records as a table for spreadsheets. Every cell is a number or a word of ours, so none needs quoting.

use chrono::Timelike;

use super::{Record, Records, Score};
use crate::fifteen::Shuffle;
use crate::store::Category;
use crate::store::words::word_for;

const HEADER: &str = "game,date,width,height,mines,first_click,win_rule,shuffle,result,seconds,\
    3bv,3bv_solved,left,right,chord,moves,slides,3bv_per_second,efficiency,moves_per_second\r\n";

impl Records {
    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = HEADER.to_owned();
        table.extend(self.0.iter().map(row));
        table.into_bytes()
    }
}

fn row(record: &Record) -> String {
    let (game, size) = (word_for(record.category.kind()), record.category.size());
    let date = format!("{}:{:02}", record.local_date(), record.date.second());
    let rules = match record.category {
        Category::Mines(rules) => {
            format!("{},{},{},", rules.mines, word_for(rules.first_click), word_for(rules.win))
        }
        Category::Fifteen(rules) => match rules.shuffle {
            Shuffle::Uniform => ",,,uniform".to_owned(),
            Shuffle::Moves(moves) => format!(",,,{moves}"),
        },
    };
    let (result, seconds) = (if record.won { "won" } else { "lost" }, record.time.seconds());
    let counts = match record.score {
        Score::Mines { bbbv, bbbv_solved, clicks } => {
            format!("{bbbv},{bbbv_solved},{},{},{},,", clicks.left, clicks.right, clicks.chord)
        }
        Score::Fifteen { moves, slides } => format!(",,,,,{moves},{slides}"),
    };
    let rates = [record.bbbv_per_second(), record.efficiency(), record.moves_per_second()];
    let rates = rates.map(|rate| rate.map_or(String::new(), |rate| format!("{rate:.3}"))).join(",");
    format!("{game},{date},{},{},{rules},{result},{seconds:.3},{counts},{rates}\r\n", size.width, size.height)
}
