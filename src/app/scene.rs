//! What the window is to show, as plain data. The window repaints what differs from last time.

use super::{Command, Point};
use crate::fifteen::{Direction, Tile};
use crate::game::Millis;
use crate::mines::Shown;
use crate::mines::solver::Verdict;
use crate::session::Kind;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Under a pause.
    Hidden,
    Mine(MineFace),
    Tile(TileFace),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MineFace {
    pub shown: Shown,
    pub pressed: bool,
    pub cursor: bool,
    pub accent: Option<Accent>,
    pub odds: Option<OddsLabel>,
}

/// How a hint marks a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Accent {
    Evidence,
    Safe,
    Mine,
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OddsLabel {
    Safe,
    Mine,
    /// From 1 to 99.
    Percent(u8),
    Estimate(u8),
}

/// A cell of Fifteen shows parts of two tiles while they slide through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileFace {
    pub tile: Option<TileLook>,
    pub motion: Option<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileLook {
    pub number: Tile,
    pub at_home: bool,
    pub hovered: bool,
    /// The way that a hint would have it go.
    pub hint: Option<Direction>,
    pub band: Option<Band>,
}

/// One colour out of `of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band {
    pub index: u16,
    pub of: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    pub direction: Direction,
    /// The share of a cell still to go, out of 255.
    pub left: u8,
    pub leaving: Option<TileLook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Tense,
    Dead,
    Cool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub kind: Kind,
    /// Mines left, or moves made.
    pub counter: i64,
    /// The counter's panel is wide enough for this from the start, so that it does not jump.
    pub counter_reach: i64,
    pub mood: Mood,
    pub time: Millis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// The strip under the field. It takes no room while it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Banner {
    pub tone: Tone,
    pub title: Option<Phrase>,
    pub lines: Vec<Phrase>,
    pub buttons: Vec<BannerButton>,
    /// From 0 to 1.
    pub progress: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BannerButton {
    pub label: Phrase,
    pub command: Command,
}

/// The replay's controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    pub playing: bool,
    pub speed: f32,
    pub time: Millis,
    pub length: Millis,
    /// `None` for a game that has no risks to take.
    pub risks: Option<std::sync::Arc<Vec<Risk>>>,
    pub pointer: Option<Point>,
}

/// A click that was not proved safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    pub time: Millis,
    pub verdict: Verdict,
}

/// How a command stands in its menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    None,
    Check(bool),
    Radio(bool),
}

impl MineFace {
    pub fn plain(shown: Shown) -> MineFace {
        MineFace { shown, pressed: false, cursor: false, accent: None, odds: None }
    }
}

impl Banner {
    pub fn saying(line: Phrase) -> Banner {
        Banner { lines: vec![line], ..Banner::default() }
    }

    pub fn titled(tone: Tone, title: Phrase) -> Banner {
        Banner { tone, title: Some(title), ..Banner::default() }
    }

    pub fn button(mut self, label: Phrase, command: Command) -> Banner {
        self.buttons.push(BannerButton { label, command });
        self
    }
}

impl Header {
    pub fn of_mines(board: &crate::mines::Board, time: Millis) -> Header {
        let mood = match board.status() {
            crate::mines::Status::Won => Mood::Cool,
            crate::mines::Status::Lost => Mood::Dead,
            _ => Mood::Calm,
        };
        let counter_reach = board.rules().mines.into();
        Header { kind: Kind::Mines, counter: board.mines_left().into(), counter_reach, mood, time }
    }

    pub fn of_fifteen(board: &crate::fifteen::Board, time: Millis) -> Header {
        Header {
            kind: Kind::Fifteen,
            counter: board.moves().into(),
            counter_reach: 0,
            mood: Mood::Calm,
            time,
        }
    }
}
