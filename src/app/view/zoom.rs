//! The zoom. The window decides how large a cell really is, and reports it in a [`Viewport`].

use crate::app::App;
use crate::grid::{Cell, Size};
use crate::session::Kind;
use crate::settings::Zoom;

/// How the window shows the board now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// The cells that there is room for.
    pub view: Size,
    /// It differs from the setting where the board was fitted to the window.
    pub zoom: Zoom,
    /// The board is too large for the screen, and has a zoom of its own.
    pub is_large: bool,
    /// The board is larger than the window, at its usual zoom if not now.
    pub needs_map: bool,
}

impl App {
    /// Below [`Zoom::LEAST`] the board is a picture, and not a grid of buttons.
    pub fn zoom(&self, is_large: bool) -> Zoom {
        self.picture_zoom.unwrap_or(match self.screen.header().kind {
            Kind::Mines if is_large => self.settings().large_zoom,
            Kind::Mines => self.settings().mines_zoom,
            Kind::Fifteen => self.settings().fifteen_zoom,
        })
    }

    /// Counts the times that the player has chosen a zoom.
    pub fn zooms_chosen(&self) -> u64 {
        self.zooms_chosen
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.context.viewport = viewport;
        self.screen.camera_mut().resize(viewport.view);
    }

    /// `None` at the limit. Only a large field goes on below the least zoom, until all of it is in view.
    pub(in crate::app) fn smaller_zoom(&self) -> Option<Zoom> {
        let Viewport { zoom, is_large, .. } = self.context.viewport;
        let can_be_a_picture =
            is_large && self.screen.header().kind == Kind::Mines && self.screen.camera().scrolls();
        zoom.smaller().filter(|&smaller| smaller >= Zoom::LEAST || can_be_a_picture)
    }

    pub(in crate::app) fn set_zoom(&mut self, zoom: Option<Zoom>) {
        let Some(zoom) = zoom else { return };
        self.screen.camera_mut().hold_the_pointer();
        self.zooms_chosen += 1;
        self.picture_zoom = Some(zoom).filter(|&zoom| zoom < Zoom::LEAST);
        let settings = &mut self.context.settings;
        match self.screen.header().kind {
            _ if zoom < Zoom::LEAST => {}
            Kind::Mines if self.context.viewport.is_large => settings.large_zoom = zoom,
            Kind::Mines => settings.mines_zoom = zoom,
            Kind::Fifteen => settings.fifteen_zoom = zoom,
        }
    }

    /// Leaves the picture for the usual zoom, with this cell in the middle.
    pub(in crate::app) fn zoom_into(&mut self, cell: Cell) {
        if self.picture_zoom.is_some() {
            self.set_zoom(Some(self.settings().large_zoom.max(Zoom::default())));
            self.screen.camera_mut().hold_in_the_middle(cell);
        }
    }
}
