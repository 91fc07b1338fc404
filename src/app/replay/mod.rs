//! Plays a recorded game of either kind.

mod recording;

use std::sync::Arc;
use std::time::{Duration, Instant};

use recording::Playbacks;
pub use recording::Recording;

use super::commands::{Command, CommandState};
use super::context::{Context, FRAME};
use super::files::Subject;
use super::job::Job;
use super::play::known;
use super::view::{
    self, Banner, Camera, Content, Face, Header, MineFace, Risk, TileFace, TileLook, Transport, words,
};
use crate::game::Millis;
use crate::grid::{Area, Cell, Direction};
use crate::phrase;
use crate::session::{Play, Session};

const SLOWEST: f32 = 0.125;
const FASTEST: f32 = 256.0;

pub struct Viewer {
    pub camera: Camera,
    recording: Recording,
    time: Duration,
    speed: f32,
    /// While playing: the moment up to which `time` counts.
    counted_until: Option<Instant>,
    risks: Arc<Vec<Risk>>,
    judging: Option<Job<Risk>>,
}

impl Viewer {
    pub fn new(recording: Recording, context: &Context) -> Viewer {
        let judging = match recording.session.play.clone() {
            Play::Mines { game, .. } => {
                Some(Job::stream(context, move |stop, send| recording::find_risks(&game, stop, send)))
            }
            Play::Fifteen { .. } => None,
        };
        Viewer {
            camera: Camera::new(recording.session.play.size(), Cell::default()),
            recording,
            time: Duration::ZERO,
            speed: 1.0,
            counted_until: Some(context.now),
            risks: Arc::default(),
            judging,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.counted_until.is_some()
    }

    /// A game that goes on from the moment shown.
    pub fn session_from_here(&self) -> Session {
        let mut session = known(Session::new(self.recording.session.play.until(self.recording.shown())));
        session.state.elapsed = self.time();

        session.state.corner = self.camera.area().first;
        session
    }

    fn time(&self) -> Millis {
        Millis(self.time.as_millis() as u64)
    }

    fn length(&self) -> Millis {
        self.recording.session.play.time()
    }

    fn step_to(&mut self, shown: usize) {
        let shown = shown.min(self.recording.session.play.steps());
        self.counted_until = None;
        self.time = Duration::from_millis(self.recording.session.play.time_after(shown).0);
        self.show_step(shown);
    }

    fn show_step(&mut self, shown: usize) {
        let Some(changed) = self.recording.show_step(shown) else { return };
        self.camera.mark_changed(changed);
        match &self.recording.playback {
            Playbacks::Mines(_) => {
                let whole = self.camera.field().area();
                let pointed = self.recording.pointer_at(self.time()).and_then(|point| point.cell_in(whole));
                pointed.into_iter().for_each(|cell| self.camera.reveal(cell));
            }
            Playbacks::Fifteen(playback) => self.camera.reveal(playback.board().gap()),
        }
    }
}

impl Content for Viewer {
    fn state_of(&self, command: Command) -> CommandState {
        match command {
            Command::Pause => CommandState::switch(true, !self.is_playing()),
            _ => CommandState::plain(matches!(command, Command::Arrow(_) | Command::PlayOn | Command::Copy)),
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Pause if self.is_playing() => self.counted_until = None,
            Command::Pause => {
                if self.recording.shown() == self.recording.session.play.steps() {
                    self.seek(Millis(0));
                }
                self.counted_until = Some(context.now);
            }
            Command::Faster => self.speed = (self.speed * 2.0).min(FASTEST),
            Command::Slower => self.speed = (self.speed / 2.0).max(SLOWEST),
            Command::Arrow(Direction::Left) => self.step_to(self.recording.shown().saturating_sub(1)),
            Command::Arrow(Direction::Right) => self.step_to(self.recording.shown() + 1),
            _ => {}
        }
    }

    fn seek(&mut self, time: Millis) {
        self.time = Duration::from_millis(time.min(self.length()).0);
        // The first move is made at no time at all, but the start of the bar is before it.
        self.show_step(if time == Millis(0) { 0 } else { self.recording.session.play.steps_by(time) });
    }

    fn poll(&mut self, context: &mut Context) {
        let now = context.now;
        while let Some(risk) = self.judging.as_ref().and_then(Job::take) {
            Arc::make_mut(&mut self.risks).push(risk);
        }
        if let Some(until) = self.counted_until {
            let length = Duration::from_millis(self.length().0);
            self.time = (self.time + (now - until).mul_f32(self.speed)).min(length);
            self.counted_until = (self.time < length).then_some(now);
            self.show_step(self.recording.session.play.steps_by(self.time()));
        }
    }

    fn face(&self, cell: Cell, context: &Context) -> Face {
        match &self.recording.playback {
            Playbacks::Mines(playback) => Face::Mine(MineFace::plain(playback.board().shown(cell))),
            Playbacks::Fifteen(playback) => Face::Tile(TileFace {
                tile: TileLook::of(playback.board(), cell, context.settings.colours),
                motion: None,
            }),
        }
    }

    fn header(&self) -> Header {
        match &self.recording.playback {
            Playbacks::Mines(playback) => Header::of_mines(playback.board(), self.time()),
            Playbacks::Fifteen(playback) => Header::of_fifteen(playback.board(), self.time()),
        }
    }

    fn banner(&self, _: Instant) -> Banner {
        let recording = &self.recording;
        let mut banner = Banner::saying(match &recording.playback {
            Playbacks::Mines(playback) => {
                let solved =
                    playback.shown().checked_sub(1).and_then(|step| recording.solved.get(step).copied());
                let rate = words::rate(solved.unwrap_or(0), self.time());
                phrase!("replay.bbbv", solved = solved.unwrap_or(0), all = recording.bbbv, rate = rate)
            }
            Playbacks::Fifteen(playback) => {
                phrase!("replay.rate", rate = words::rate(playback.board().moves(), self.time()))
            }
        });
        if let Some(source) = &recording.source {
            banner.lines.extend(source.note());
            let names =
                [source.player.trim(), source.program.trim()].into_iter().filter(|name| !name.is_empty());
            let credit = Vec::from_iter(names).join(" · ");
            banner.lines.extend(
                (!credit.is_empty()).then(|| phrase!("text.verbatim", text = format!("{credit:.80}"))),
            );
        }
        banner
            .button(phrase!("command.play-on"), Command::PlayOn)
            .button(phrase!("button.close"), Command::Escape)
    }

    fn transport(&self) -> Option<Transport> {
        Some(Transport {
            playing: self.is_playing(),
            speed: self.speed,
            time: self.time(),
            length: self.length(),
            risks: self.judging.is_some().then(|| self.risks.clone()),
            pointer: self.recording.pointer_at(self.time()),
        })
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.is_playing().then_some(now + FRAME)
    }

    fn count_done(&self, area: Area) -> usize {
        match &self.recording.playback {
            Playbacks::Mines(playback) => view::cells_done(playback.board(), area),
            Playbacks::Fifteen(playback) => view::tiles_done(playback.board(), area),
        }
    }

    fn subject(&self) -> Subject {
        let Recording { session, source, .. } = &self.recording;
        Subject::Game {
            session: session.clone(),
            source: source.clone(),
            shown: Some(self.recording.shown()),
        }
    }
}
