//! Every choice made in the menus.

use serde::{Deserialize, Serialize};

use crate::session::Kind;
use crate::text::Language;
use crate::{fifteen, mines};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// The game last played.
    pub game: Kind,
    /// `None` follows the system.
    pub language: Option<&'static Language>,
    pub theme: Theme,
    pub mines: MinesSettings,
    pub fifteen: FifteenSettings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MinesSettings {
    pub rules: mines::Rules,
    pub question_marks: bool,
    pub zoom: Zoom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FifteenSettings {
    pub rules: fifteen::Rules,
    /// Arrows move the gap instead of the tile.
    pub reverse_arrows: bool,
    /// Tiles slide when the pointer reaches them.
    pub hover: bool,
    pub animation: bool,
    pub colours: Colours,
    pub zoom: Zoom,
}

impl Default for FifteenSettings {
    fn default() -> FifteenSettings {
        FifteenSettings {
            rules: fifteen::Rules::default(),
            reverse_arrows: false,
            hover: false,
            animation: true,
            colours: Colours::default(),
            zoom: Zoom::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    #[default]
    Plain,
    Rows,
    Fringe,
}

/// The size of a cell, as a percentage of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zoom(pub u16);

impl Zoom {
    pub const LEAST: Zoom = Zoom(50);
    pub const MOST: Zoom = Zoom(300);
    const STEPS: [Zoom; 9] =
        [Zoom::LEAST, Zoom(67), Zoom(83), Zoom(100), Zoom(125), Zoom(150), Zoom(200), Zoom(250), Zoom::MOST];

    pub fn larger(self) -> Zoom {
        Zoom::STEPS.into_iter().find(|&step| step > self).unwrap_or(Zoom::MOST)
    }

    pub fn smaller(self) -> Zoom {
        Zoom::STEPS.into_iter().rfind(|&step| step < self).unwrap_or(Zoom::LEAST)
    }
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom(100)
    }
}
