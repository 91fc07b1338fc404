//! What the window shows around the board.

use std::sync::Arc;

use crate::app::Command;
use crate::game::Millis;
use crate::grid::Point;
use crate::mines::solver::Verdict;
use crate::session::Kind;
use crate::text::Phrase;
use crate::{fifteen, mines};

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
    pub risks: Option<Arc<Vec<Risk>>>,
    pub pointer: Option<Point>,
}

/// A click that was not proved safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    pub time: Millis,
    pub verdict: Verdict,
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
    pub fn of_mines(board: &mines::Board, time: Millis) -> Header {
        let mood = match board.status() {
            mines::Status::Won => Mood::Cool,
            mines::Status::Lost => Mood::Dead,
            _ => Mood::Calm,
        };
        let counter_reach = board.rules().mines.into();
        Header { kind: Kind::Mines, counter: board.mines_left().into(), counter_reach, mood, time }
    }

    pub fn of_fifteen(board: &fifteen::Board, time: Millis) -> Header {
        Header {
            kind: Kind::Fifteen,
            counter: board.moves().into(),
            counter_reach: 0,
            mood: Mood::Calm,
            time,
        }
    }
}
