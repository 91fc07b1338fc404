//! What goes into the running program, and what it asks of the window.

use std::path::PathBuf;

use super::Command;
use crate::game::Millis;
use crate::grid::{Area, Cell, Size};
use crate::mines::FirstClick;
use crate::mines::gesture::Action;
use crate::random::Seed;
use crate::session::{GameId, Kind, Session};
use crate::settings::Settings;
use crate::store::{Category, Records, Replaced};
use crate::text::Phrase;

/// A place on the field, in cells from its top left corner. It may lie outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// What the command line asks the window to begin with.
pub enum Launch {
    /// The saved game of this kind, or the one last played.
    Resume(Option<Kind>),
    /// What is `None` comes from the settings.
    Mines {
        size: Size,
        mines: u32,
        first_click: Option<FirstClick>,
        seed: Option<Seed>,
    },
    Fifteen {
        size: Size,
        seed: Option<Seed>,
    },
    Open(super::Opened),
    /// Not read yet, so that the window can say what is wrong with it.
    File(PathBuf),
}

pub enum Message {
    /// Time has passed, or background work has news.
    Wake,
    Command(Command),
    Key(super::Key),
    /// The point is `None` when the pointer has left the window.
    Pointer(Action, Option<Point>),
    /// No mouse button is down, whatever the field has heard.
    ButtonsUp,
    /// The window was minimised or brought back.
    Visible(bool),
    ScrollBy {
        columns: i32,
        rows: i32,
    },
    ScrollTo(Cell),
    CentreOn(Cell),
    Seek(Millis),
    Pasted(String),
    ChooseFile(FilePurpose),
    File(FilePurpose, PathBuf),
    /// OK in a Settings window.
    Configure(Settings),
    /// Replaces a game without asking again.
    Replace(Box<Offer>),
    BringBack(Replaced),
    WatchRecord(GameId),
    ClearRecords(Category),
    /// Ends the program with no question.
    Terminate,
}

/// A game that is to replace the one of its kind, with the settings that come into force with it.
pub struct Offer {
    pub(super) session: Session,
    pub(super) choice: Option<Choice>,
}

/// What the player chose in the menus or in Settings.
pub(super) struct Choice {
    pub settings: Settings,
    pub deals: super::Deals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    SaveAs(SubjectKind),
    SaveAndQuit(SubjectKind),
    ExportRecords,
}

/// What Save As would write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectKind {
    Mines,
    Fifteen,
    Position,
}

pub enum Request {
    Copy(String),
    Paste,
    Dialog(Dialog),
    Quit,
}

pub struct Answer {
    pub label: Phrase,
    pub then: Message,
}

pub enum Dialog {
    Settings(Settings),
    ChooseFile(FilePurpose),
    /// Enter gives the first answer. Cancel is always on offer too.
    Question {
        text: Phrase,
        answers: Vec<Answer>,
    },
    BringBack(Vec<Replaced>),
    Records(Box<Records>, Category),
    Page(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Rules,
    Keys,
    About,
}

impl Point {
    pub fn centre_of(cell: Cell) -> Point {
        Point { x: f32::from(cell.x) + 0.5, y: f32::from(cell.y) + 0.5 }
    }

    /// The cell under the point, where it has one in `area`.
    pub fn cell_in(self, area: Area) -> Option<Cell> {
        let cell = Cell::new(self.x as u16, self.y as u16);
        (self.x >= 0.0 && self.y >= 0.0 && area.contains(cell)).then_some(cell)
    }
}
