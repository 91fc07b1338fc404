//! The options that describe a deal, for the window and the commands alike.

use crate::grid::{Cell, Size};
use crate::mines::{self, FirstClick, Level};
use crate::random::Seed;
use crate::text::Phrase;
use crate::{fifteen, phrase};

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct MinesDeal {
    /// A standard size and number of mines
    #[arg(long, ignore_case = true, conflicts_with = "size")]
    level: Option<Level>,
    /// From 2x2 to 4000x4000
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// From 1 to one less than the cells
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<u64>,
    /// The same seed, size, rule and first cell give the same field
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What the first click is promised
    #[arg(long, value_name = "RULE", ignore_case = true)]
    pub first_click: Option<FirstClick>,
}

impl MinesDeal {
    /// `usual`, changed by the options that were given.
    pub fn rules(&self, usual: mines::Rules) -> Result<mines::Rules, Phrase> {
        let base = self.level.map_or(usual, mines::Rules::of);
        let size = match &self.size {
            Some(text) => {
                Size::parse(text, mines::MIN_SIDE, mines::MAX_SIDE).map_err(|e| e.about("--size"))?
            }
            None => base.size,
        };
        if self.size.is_some() && self.mines.is_none() {
            return Err(phrase!("mines.needs-mines", size = size, most = size.count() - 1));
        }
        let mines = self.mines.unwrap_or(base.mines.into());
        let rules = mines::Rules::custom(size.width.into(), size.height.into(), mines);
        let first_click = self.first_click.unwrap_or(usual.first_click);
        Ok(mines::Rules { first_click, win: usual.win, ..rules.map_err(|cause| cause.about("--mines"))? })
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
    /// `usual`, changed by the options that were given.
    pub fn rules(&self, usual: fifteen::Rules) -> Result<fifteen::Rules, Phrase> {
        let parse =
            |text| Size::parse(text, fifteen::MIN_SIDE, fifteen::MAX_SIDE).map_err(|e| e.about("--size"));
        let size = self.size.as_deref().map_or(Ok(usual.size), parse)?;
        Ok(fifteen::Rules { size, ..usual })
    }

    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}
