//! The options that describe a deal, for the window and the commands alike.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::grid::{Cell, Size};
use crate::mines::{self, FirstClick, Level};
use crate::random::Seed;
use crate::text::Phrase;
use crate::{fifteen, phrase};

/// An option's values, each with its word and its help.
type Values<T> = [(T, &'static str, &'static str); 4];

const LEVELS: Values<Level> = [
    (Level::Classic, "classic", "10x10 with 10 mines"),
    (Level::Beginner, "beginner", "9x9 with 10 mines"),
    (Level::Intermediate, "intermediate", "16x16 with 40 mines"),
    (Level::Expert, "expert", "30x16 with 99 mines"),
];
const FIRST_CLICKS: Values<FirstClick> = [
    (FirstClick::Opening, "opening", "The cell is clear, and as many of its neighbours as fit"),
    (FirstClick::Safe, "safe", "The cell is clear"),
    (FirstClick::NoGuess, "no-guess", "Logic alone clears the whole field from the cell"),
    (FirstClick::Unprotected, "unprotected", "The cell may hold a mine"),
];

fn one_of<T: Copy + Send + Sync + 'static>(values: Values<T>) -> impl TypedValueParser<Value = T> {
    let words = PossibleValuesParser::new(values.map(|(_, word, help)| PossibleValue::new(word).help(help)));
    words.map(move |typed| {
        values.iter().find(|(_, word, _)| typed.eq_ignore_ascii_case(word)).expect("clap checked it").0
    })
}

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct MinesDeal {
    /// A standard size and number of mines
    #[arg(long, ignore_case = true, conflicts_with = "size", value_parser = one_of(LEVELS))]
    level: Option<Level>,
    /// From 2x2 to 4000x4000
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// From 1 to one less than the cells
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<String>,
    /// The same seed, size, rule and first cell give the same field
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What the first click is promised
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(FIRST_CLICKS))]
    pub first_click: Option<FirstClick>,
}

impl MinesDeal {
    pub fn rules(&self) -> Result<mines::Rules, Phrase> {
        let base = self.level.map(mines::Rules::of).unwrap_or_default();
        let size = match &self.size {
            Some(text) => {
                Size::parse(text, mines::MIN_SIDE, mines::MAX_SIDE).map_err(|e| e.about("--size"))?
            }
            None => base.size,
        };
        let most = size.count() - 1;
        let mines = match &self.mines {
            Some(text) => {
                text.parse().map_err(|_| phrase!("mines.count-limit", mines = text, size = size, most = most))
            }
            None if self.size.is_some() => {
                return Err(phrase!("mines.needs-mines", size = size, most = most));
            }
            None => Ok(base.mines.into()),
        };
        let rules =
            mines.and_then(|mines| mines::Rules::custom(size.width.into(), size.height.into(), mines));
        let first_click = self.first_click.unwrap_or_default();
        Ok(mines::Rules { first_click, ..rules.map_err(|cause| cause.about("--mines"))? })
    }

    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}

/// Checks a `--start` option.
pub fn start_cell(text: &str, size: Size) -> Result<Cell, Phrase> {
    let inside = |cell| match size.contains(cell) {
        true => Ok(cell),
        false => Err(phrase!("mines.start-outside", cell = cell, size = size)),
    };
    text.parse().and_then(inside).map_err(|cause| cause.about("--start"))
}

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct FifteenDeal {
    /// From 2x2 to 32x32
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// The same seed and size give the same board
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl FifteenDeal {
    pub fn rules(&self) -> Result<fifteen::Rules, Phrase> {
        let usual = fifteen::Rules::default();
        let parse =
            |text| Size::parse(text, fifteen::MIN_SIDE, fifteen::MAX_SIDE).map_err(|e| e.about("--size"));
        let size = self.size.as_deref().map_or(Ok(usual.size), parse)?;
        Ok(fifteen::Rules { size, ..usual })
    }

    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}
