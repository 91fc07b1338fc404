//! The window's questions to the running program.

use super::commands::Entry;
use super::scene::{Banner, BannerButton, Face, Header, Transport};
use super::seat::Seat;
use super::{App, Aside, Camera, Command, Mode};
use crate::grid::{Area, Cell, Size};
use crate::mines::{self, Status};
use crate::phrase;
use crate::session::Kind;
use crate::settings::{Theme, Zoom};
use crate::text::Language;

impl App {
    pub fn mode(&self) -> Mode {
        match (&self.aside, &self.seat) {
            (Some(Aside::Replay(_)), _) => Mode::Replay,
            (Some(Aside::Position(_)), _) => Mode::Position,
            (None, Seat::Mines(_)) => Mode::Mines,
            (None, Seat::Fifteen(_)) => Mode::Fifteen,
        }
    }

    /// The commands of the present mode.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let mode = self.mode();
        self.commands.iter().filter(move |entry| entry.modes.contains(&mode))
    }

    /// `None` follows the system.
    pub fn language(&self) -> Option<&'static Language> {
        self.context.settings.language
    }

    pub fn theme(&self) -> Theme {
        self.context.settings.theme
    }

    pub fn zoom(&self) -> Zoom {
        match self.header().kind {
            Kind::Mines => self.context.settings.mines.zoom,
            Kind::Fifteen => self.context.settings.fifteen.zoom,
        }
    }

    pub fn camera(&self) -> &Camera {
        match &self.aside {
            Some(Aside::Replay(viewer)) => &viewer.camera,
            Some(Aside::Position(study)) => &study.camera,
            None => &self.seat.table().camera,
        }
    }

    /// Says how many cells the window has room for.
    pub fn set_view(&mut self, view: Size) {
        self.camera_mut().resize(view);
    }

    pub fn face(&self, cell: Cell) -> Face {
        match &self.aside {
            Some(Aside::Replay(viewer)) => viewer.face(cell, self.context.settings.fifteen.colours),
            Some(Aside::Position(study)) => Face::Mine(study.face(cell)),
            None => self.seat.face(cell, &self.context),
        }
    }

    pub fn header(&self) -> Header {
        match &self.aside {
            Some(Aside::Replay(viewer)) => viewer.header(),
            Some(Aside::Position(study)) => study.header(),
            None => self.seat.header(),
        }
    }

    pub fn banner(&self) -> Banner {
        let mut banner = match &self.aside {
            Some(Aside::Replay(viewer)) => viewer.banner(),
            Some(Aside::Position(study)) => study.banner(self.context.now),
            None => self.seat.banner(self.context.now),
        };
        let busy = self.errands.is_slow(self.context.now);
        let before = banner.lines.len();
        banner
            .lines
            .extend(self.context.notices.shown().cloned().chain(busy.then(|| phrase!("banner.working"))));
        if banner.lines.len() > before {
            let label = if busy { phrase!("button.cancel") } else { phrase!("button.ok") };
            banner.buttons.retain(|button| button.command != Command::Escape);
            banner.buttons.push(BannerButton { label, command: Command::Escape });
        }
        banner
    }

    pub fn transport(&self) -> Option<Transport> {
        let Some(Aside::Replay(viewer)) = &self.aside else { return None };
        Some(viewer.transport())
    }

    /// Changes whenever all of the overview map must be drawn anew.
    pub fn board_number(&self) -> u64 {
        self.boards_shown
    }

    /// The cells that moves have changed since the last call.
    pub fn take_changed(&mut self) -> Option<Area> {
        match &mut self.aside {
            Some(Aside::Replay(viewer)) => viewer.take_changed(),
            Some(Aside::Position(_)) => None,
            None => self.seat.table_mut().take_changed(),
        }
    }

    /// The share of the area that is done with, for the overview map: open, flagged or in its place.
    pub fn share_done(&self, area: Area) -> f32 {
        let done = match (&self.aside, &self.seat) {
            (Some(Aside::Position(study)), _) => study.count_done(area),
            (Some(Aside::Replay(viewer)), _) if let Some(board) = viewer.mines_board() => {
                count_done(board, area)
            }
            (None, Seat::Mines(mines)) => count_done(mines.board(), area),
            _ => {
                let at_home =
                    |face| matches!(face, Face::Tile(face) if face.tile.is_none_or(|tile| tile.at_home));
                area.cells().filter(|&cell| at_home(self.face(cell))).count()
            }
        };
        done as f32 / area.count() as f32
    }
}

fn count_done(board: &mines::Board, area: Area) -> usize {
    match board.status() {
        Status::Ready => 0,
        Status::Won => area.count(),
        Status::Playing | Status::Lost => {
            (board.open().count_in(area) + board.flags().count_in(area)) as usize
        }
    }
}
