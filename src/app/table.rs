//! A game in play: its session, its clock and the view on it. Both games sit at one of these.

use std::time::{Duration, Instant};

use super::camera::Camera;
use crate::game::{Game, Millis, Playable, Step, Timed};
use crate::grid::Area;
use crate::session::{Assistance, Notes, Play, Session};
use crate::store::Standing;
use crate::{fifteen, mines};

/// The clock is shown and saved this often.
const TICK: u64 = 500;

pub struct Table {
    session: Session,
    pub camera: Camera,
    /// Where the game stands in the records, once the store has said.
    pub standing: Option<Standing>,
    /// While the clock runs: the moment up to which `elapsed` counts.
    counted_until: Option<Instant>,
    /// A game that was resumed waits for the player's first move before its clock goes on.
    is_taken_up: bool,
    changed: Option<Area>,
}

impl Table {
    pub fn new(mut session: Session) -> Table {
        let size = session.play.size();
        session.notes.cursor = session.notes.cursor.filter(|&cursor| size.contains(cursor));
        session.notes.elapsed = session.notes.elapsed.max(session.play.time());
        let camera = Camera::new(size, session.notes.corner);
        Table { session, camera, standing: None, counted_until: None, is_taken_up: false, changed: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn notes(&mut self) -> &mut Notes {
        &mut self.session.notes
    }

    pub fn is_over(&self) -> bool {
        self.session.play.is_over()
    }

    pub fn is_lost(&self) -> bool {
        matches!(&self.session.play, Play::Mines { game, .. } if game.board().status() == mines::Status::Lost)
    }

    pub fn is_paused(&self) -> bool {
        self.session.notes.paused
    }

    pub fn elapsed(&self) -> Millis {
        self.session.notes.elapsed
    }

    /// Started and not over.
    pub fn is_under_way(&self) -> bool {
        let moved = match &self.session.play {
            Play::Mines { game, .. } => game.board().status() != mines::Status::Ready,
            Play::Fifteen { game, .. } => !game.log().is_empty(),
        };
        (moved || self.elapsed() > Millis(0)) && !self.is_over()
    }

    /// Brings the clock up to `now`, before a message is handled.
    pub fn tick(&mut self, now: Instant) {
        if let Some(until) = &mut self.counted_until {
            let passed = now.saturating_duration_since(*until).as_millis() as u64;
            *until += Duration::from_millis(passed);
            self.session.notes.elapsed.0 = self.session.notes.elapsed.0.saturating_add(passed);
        }
    }

    /// Starts or stops the clock and notes the view, after a message is handled.
    pub fn settle(&mut self, in_sight: bool, now: Instant) {
        let runs = in_sight && self.is_taken_up && self.is_under_way() && !self.is_paused();
        self.counted_until = runs.then(|| self.counted_until.unwrap_or(now));
        self.session.notes.corner = self.camera.area().first;
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.counted_until.map(|until| until + Duration::from_millis(TICK - self.elapsed().0 % TICK))
    }

    /// The cells that moves have changed since the last call.
    pub fn take_changed(&mut self) -> Option<Area> {
        self.changed.take()
    }

    pub fn mines(&self) -> &mines::Game {
        let Play::Mines { game, .. } = &self.session.play else { unreachable!("this is a Minefield table") };
        game
    }

    pub fn mines_mut(&mut self) -> &mut mines::Game {
        let Play::Mines { game, .. } = &mut self.session.play else {
            unreachable!("this is a Minefield table")
        };
        game
    }

    pub fn fifteen(&self) -> &fifteen::Game {
        let Play::Fifteen { game, .. } = &self.session.play else { unreachable!("this is a Fifteen table") };
        game
    }

    /// Returns whether the move changed anything.
    pub fn play(&mut self, play: mines::Move) -> bool {
        let time = self.elapsed();
        let changed = self.mines_mut().play(time, play);
        self.note(changed)
    }

    pub fn slide(&mut self, slide: fifteen::Slide) -> bool {
        let Play::Fifteen { game, .. } = &mut self.session.play else {
            unreachable!("this is a Fifteen table")
        };
        let changed = game.play(self.session.notes.elapsed, slide);
        self.note(changed)
    }

    pub fn can(&self, way: History) -> bool {
        match &self.session.play {
            Play::Mines { game, .. } => way.is_open_in(game),
            Play::Fifteen { game, .. } => way.is_open_in(game),
        }
    }

    pub fn wind(&mut self, way: History) {
        let time = self.elapsed();
        let changed = match &mut self.session.play {
            Play::Mines { game, .. } => way.take_in(game, time),
            Play::Fifteen { game, .. } => way.take_in(game, time),
        };
        if self.note(changed) {
            self.assist(Assistance::Undo);
        }
        self.standing = None;
    }

    fn note(&mut self, changed: Option<Area>) -> bool {
        self.is_taken_up = true;
        self.changed = changed.map(|area| area.including(self.changed)).or(self.changed);
        changed.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Undo,
    Redo,
}

impl History {
    fn is_open_in<B: Playable>(self, game: &Game<B>) -> bool {
        if self == History::Undo { game.can_undo() } else { game.can_redo() }
    }

    fn take_in<B: Playable>(self, game: &mut Game<B>, time: Millis) -> Option<Area> {
        let step = if self == History::Undo { Step::Undo } else { Step::Redo };
        game.apply(Timed { time, step }).ok()?
    }
}
