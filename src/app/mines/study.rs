//! A position with no layout behind it. It cannot be played, only shown with odds and hints.

use std::sync::Arc;
use std::time::Instant;

use super::hints::Hints;
use crate::app::commands::{Command, CommandState};
use crate::app::context::Context;
use crate::app::files::Subject;
use crate::app::view::{
    Camera, Content, Face, Figure, Header, MineFace, Mood, Overview, Pane, StatusMessage, words,
};
use crate::game::Millis;
use crate::grid::{Area, Cell, Point};
use crate::input::{Action, Button};
use crate::mines::{Position, Seen, Shown};
use crate::phrase;
use crate::session::Kind;

pub struct Study {
    pub camera: Camera,
    hints: Hints,
    position: Arc<Position>,
    flags: i64,
    /// Hints look near here.
    focus: Cell,
}

impl Study {
    pub fn new(position: Arc<Position>, context: &Context) -> Study {
        let flags = position.cells().iter().filter(|&&seen| seen == Seen::FLAG).count() as i64;
        let camera = Camera::new(position.size(), Cell::default());
        let mut study = Study { camera, hints: Hints::default(), position, flags, focus: Cell::default() };
        study.ask(Command::Odds, context);
        study
    }

    fn ask(&mut self, command: Command, context: &Context) {
        let position = self.position.clone();
        let position = Box::new(move || Arc::unwrap_or_clone(position));
        if command == Command::Hint {
            self.hints.ask_hint(position, self.camera.nearest(self.focus), context);
        } else if command == Command::Odds {
            self.hints.shows_odds ^= true;
            self.hints.refresh_odds(Some(position), context);
        }
    }
}

impl Content for Study {
    fn state_of(&self, command: Command, _: &Context) -> CommandState {
        match command {
            Command::Odds => CommandState::switch(true, self.hints.shows_odds),
            _ => CommandState::plain(matches!(command, Command::Hint | Command::Copy)),
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.ask(command, context);
    }

    /// A left click asks for a hint near the cell. A right click flags, so that the next hint is a new one.
    fn pointer(&mut self, action: Action, point: Option<Point>, context: &mut Context) {
        let Some(cell) = point.and_then(|point| point.cell_in(self.camera.area())) else { return };
        let seen = self.position.get(cell);
        if action == Action::Release(Button::Left) {
            self.focus = cell;
            self.ask(Command::Hint, context);
        } else if action == Action::Press(Button::Right) && seen.number().is_none() {
            let flagged = seen != Seen::FLAG;
            Arc::make_mut(&mut self.position).set(cell, if flagged { Seen::FLAG } else { Seen::COVERED });
            self.flags += if flagged { 1 } else { -1 };
            self.hints.clear_advice();
            self.camera.mark_changed(Area::of(cell));
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.hints.poll(&mut self.camera, &mut context.notices);
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.hints.next_wake(now)
    }

    fn face(&self, cell: Cell, _: &Context) -> Face {
        let seen = self.position.get(cell);
        let covered = if seen == Seen::FLAG { Shown::Flag } else { Shown::Covered };
        let touches_number =
            || self.position.size().neighbours(cell).any(|other| self.position.get(other).number().is_some());
        Face::Mine(self.hints.annotate(
            cell,
            MineFace::plain(seen.number().map_or(covered, Shown::Number)),
            touches_number,
        ))
    }

    fn header(&self) -> Header {
        let mines = i64::from(self.position.mines());
        Header {
            kind: Kind::Mines,
            counter: mines - self.flags,
            counter_reach: mines,
            mood: Mood::Calm,
            time: Millis(0),
        }
    }

    fn message(&self, context: &Context) -> Option<StatusMessage> {
        let message = self.hints.message(None, self.camera.area(), context.now);
        let message = message.unwrap_or_else(|| {
            StatusMessage::plain(phrase!("status.position")).note(phrase!("status.click-for-hint"))
        });
        Some(message.button(phrase!("button.close"), Command::Close))
    }

    fn panes(&self, _: &Context) -> Vec<Pane> {
        let (size, tooltip) = (self.position.size(), phrase!("tooltip.position"));
        let field =
            Pane::new([words::field(size, self.position.mines()), words::size(size)], tooltip.clone());
        vec![field.optional(), Pane::new([phrase!("pane.position")], tooltip)]
    }

    fn figures(&self) -> Vec<Figure> {
        vec![
            Figure::new(phrase!("panel.mines"), words::count(self.position.mines())),
            Figure::new(phrase!("panel.flags"), self.flags),
        ]
    }

    fn update_overview(&self, overview: &mut Overview, changed: Area) {
        overview.follow(changed, |cell| self.position.get(cell) != Seen::COVERED);
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Position(self.position.clone()))
    }
}
