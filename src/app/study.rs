//! A position with no layout behind it: it cannot be played, only shown with odds and hints.

use std::sync::Arc;
use std::time::Instant;

use super::mines_aid::{MinesAid, Sight};
use super::scene::{Banner, Header, MineFace, Mood};
use super::{Camera, Command, Context, Point};
use crate::game::Millis;
use crate::grid::{Area, Cell};
use crate::mines::gesture::{Action, Button};
use crate::mines::{Position, Seen, Shown};
use crate::phrase;
use crate::session::Kind;

pub struct Study {
    pub camera: Camera,
    pub aid: MinesAid,
    position: Arc<Position>,
    flags: i64,
    /// Hints look near here.
    focus: Cell,
}

impl Study {
    pub fn new(position: Arc<Position>, context: &Context) -> Study {
        let flags = position.cells().iter().filter(|&&seen| seen == Seen::FLAG).count() as i64;
        let camera = Camera::new(position.size(), Cell::default());
        let mut study = Study { camera, aid: MinesAid::default(), position, flags, focus: Cell::default() };
        study.command(Command::Odds, context);
        study
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A left click asks for a hint near the cell; a right click flags, so that hints can go on.
    pub fn pointer(&mut self, action: Action, point: Option<Point>, context: &Context) {
        let Some(cell) = point.and_then(|point| point.cell_in(self.camera.area())) else { return };
        let seen = self.position.get(cell);
        if action == Action::Press(Button::Left) {
            self.focus = cell;
            self.command(Command::Hint, context);
        } else if action == Action::Press(Button::Right) && seen.number().is_none() {
            let flagged = seen != Seen::FLAG;
            Arc::make_mut(&mut self.position).set(cell, if flagged { Seen::FLAG } else { Seen::COVERED });
            self.flags += if flagged { 1 } else { -1 };
            self.aid.forget_hint();
        }
    }

    pub fn command(&mut self, command: Command, context: &Context) {
        let position = self.position.clone();
        let sight: Sight = Box::new(move || Arc::unwrap_or_clone(position));
        if command == Command::Hint {
            self.aid.ask_hint(sight, self.camera.nearest(self.focus), context);
        } else if command == Command::Odds {
            self.aid.toggle_odds();
            self.aid.refresh_odds(Some(|| sight), context);
        }
    }

    pub fn poll(&mut self, context: &mut Context) {
        if let Some(marked) = self.aid.poll(&mut context.notices) {
            self.camera.reveal(marked);
        }
    }

    pub fn face(&self, cell: Cell) -> MineFace {
        let seen = self.position.get(cell);
        let covered = if seen == Seen::FLAG { Shown::Flag } else { Shown::Covered };
        self.aid.dress(cell, MineFace::plain(seen.number().map_or(covered, Shown::Number)))
    }

    pub fn count_done(&self, area: Area) -> usize {
        area.cells().filter(|&cell| self.position.get(cell) != Seen::COVERED).count()
    }

    pub fn header(&self) -> Header {
        let mines = i64::from(self.position.mines());
        let counter = mines - self.flags;
        Header { kind: Kind::Mines, counter, counter_reach: mines, mood: Mood::Calm, time: Millis(0) }
    }

    pub fn banner(&self, now: Instant) -> Banner {
        let mut banner =
            Banner { lines: self.aid.lines(self.camera.area(), now).collect(), ..Banner::default() };
        if banner.lines.is_empty() {
            banner.lines.push(phrase!("banner.position"));
        }
        banner.button(phrase!("command.hint"), Command::Hint).button(phrase!("button.close"), Command::Escape)
    }
}
