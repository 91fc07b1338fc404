//! Builds the view that the window draws. It is plain data, and the window repaints what differs from last time.

mod board;
mod camera;
mod content;
mod frame;
pub mod words;

pub use board::*;
pub use camera::Camera;
pub use content::Content;
pub use frame::*;

use super::commands::Entry;
use super::screen::Screen;
use super::{App, Command};
use crate::grid::{Area, Cell, Size};
use crate::phrase;
use crate::session::Kind;
use crate::settings::{Settings, Zoom};
use crate::store::Category;

impl App {
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The commands of the screen in front.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let mode = self.screen.mode();
        self.commands.iter().filter(move |entry| entry.modes.contains(&mode))
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// The settings with the rules of the game in front, which a file or the command line may have given.
    pub fn settings_in_force(&self) -> Settings {
        let mut settings = self.shown_settings();
        match self.screen.session().map(|session| Category::of(&session.play)) {
            Some(Category::Mines(rules)) => settings.mines = rules,
            Some(Category::Fifteen(rules)) => settings.fifteen = rules,
            None => {}
        }
        settings
    }

    pub fn zoom(&self) -> Zoom {
        match self.screen.header().kind {
            Kind::Mines => self.settings().mines_zoom,
            Kind::Fifteen => self.settings().fifteen_zoom,
        }
    }

    /// Tells the program how many cells the window has room for.
    pub fn set_view(&mut self, view: Size) {
        self.screen.camera_mut().resize(view);
    }

    pub fn face(&self, cell: Cell) -> Face {
        self.screen.face(cell, &self.context)
    }

    pub fn banner(&self) -> Banner {
        let mut banner = self.screen.banner(self.context.now);
        let (busy, before) = (self.file_tasks.is_slow(self.context.now), banner.lines.len());
        banner
            .lines
            .extend(self.context.notices.shown().cloned().chain(busy.then(|| phrase!("banner.working"))));
        if banner.lines.len() > before {
            banner.buttons.retain(|button| button.command != Command::Escape);
            return banner
                .button(if busy { phrase!("button.cancel") } else { phrase!("button.ok") }, Command::Escape);
        }
        banner
    }

    /// Changes whenever the whole map must be drawn again.
    pub fn board_number(&self) -> u64 {
        self.boards_shown
    }

    /// The cells that moves have changed since the last call.
    pub fn take_changed(&mut self) -> Option<Area> {
        self.screen.camera_mut().take_changed()
    }
}
