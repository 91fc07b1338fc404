//! `mines analyze`.

use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::{Output, batch};
use crate::grid::Cell;
use crate::mines::patterns::{Pattern, pattern_for};
use crate::mines::solver::{self, Chance, Odds};
use crate::mines::{Position, formats};
use crate::text::{Language, Phrase};
use crate::{parallel, phrase};

#[derive(clap::Args)]
pub struct Args {
    /// Positions in the .mine format; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

struct Analysis {
    file: String,
    position: Position,
    odds: Odds,
    best: Option<Cell>,
    reason: Phrase,
    pattern: Option<Pattern>,
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    width: u16,
    height: u16,
    mines: u32,
    exact: bool,
    best: Option<[u16; 2]>,
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<Pattern>,
    odds: Vec<Row<'a>>,
}

/// Written as it is looked up, as the odds of a huge field would take 256 MB in a list.
struct Row<'a> {
    analysis: &'a Analysis,
    y: u16,
}

impl Row<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.analysis.position.size().width).map(|x| Cell::new(x, self.y))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells().map(|cell| self.analysis.odds.at(cell).map(Chance::value)))
    }
}

pub fn run(args: Args, out: &mut Output) -> Result<(), Phrase> {
    let analyze = |n: u64| {
        let path = &args.files[n as usize];
        batch::with_input(path, |bytes| {
            let position = formats::read_position(bytes)?;
            let odds = solver::odds(&position, &|| false)?;
            let (best, reason) = solver::best_move(&position, &odds, &|| false)?;
            let pattern =
                best.and_then(|cell| pattern_for(&position, cell)).filter(|pattern| !pattern.is_basic());
            Ok(Analysis { file: path.display().to_string(), position, odds, best, reason, pattern })
        })
    };
    let bytes = |analysis: &Analysis| size_of_val(analysis.position.cells()) + analysis.odds.bytes();
    batch::in_order_sized(
        args.files.len() as u64,
        parallel::cores(),
        out,
        analyze,
        bytes,
        |analysis, out| {
            let size = analysis.position.size();
            let json = Json {
                file: &analysis.file,
                width: size.width,
                height: size.height,
                mines: analysis.position.mines(),
                exact: analysis.odds.is_exact(),
                best: analysis.best.map(|cell| [cell.x, cell.y]),
                reason: out.language.say(&analysis.reason),
                pattern: analysis.pattern,
                odds: (0..size.height).map(|y| Row { analysis: &analysis, y }).collect(),
            };
            out.result(&json, |language| {
                table(&analysis, &json, language) + if args.files.len() > 1 { "\n" } else { "" }
            });
        },
    );
    Ok(())
}

fn table(analysis: &Analysis, json: &Json, language: &Language) -> String {
    let mines = phrase!("mines.count", count = json.mines);
    let heading = match json.exact {
        true => phrase!("solver.odds-exact", size = analysis.position.size(), mines = mines),
        false => phrase!("solver.odds-estimated", size = analysis.position.size(), mines = mines),
    };
    let mut text = language.say(&heading.about(json.file)) + "\n";
    for row in &json.odds {
        for cell in row.cells() {
            let shown = match analysis.odds.at(cell) {
                Some(chance) => solver::percent(chance.value()),
                None => ".".to_owned(),
            };
            text.extend([&"    "[shown.len()..], &shown]);
        }
        text.push('\n');
    }
    text += &json.reason;
    if let Some(pattern) = analysis.pattern {
        text.extend([" ", &language.say(&phrase!("pattern.named", name = pattern.name()))]);
    }
    text
}
