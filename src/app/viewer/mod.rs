//! Plays a recorded game of either kind.

mod recording;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use recording::Recording;
use recording::Reels;

use super::assistance::known;
use super::jobs::Job;
use super::scene::{Banner, Face, Header, MineFace, Risk, TileFace, Transport};
use super::{Camera, Command, Context, fifteen_table, words};
use crate::fifteen::Direction;
use crate::game::Millis;
use crate::grid::{Area, Cell};
use crate::session::{Play, Session};
use crate::settings::Colours;
use crate::{mines, phrase};

const SLOWEST: f32 = 0.125;
const FASTEST: f32 = 256.0;

pub struct Viewer {
    pub camera: Camera,
    pub recording: Recording,
    time: Duration,
    speed: f32,
    /// While playing: the moment up to which `time` counts.
    counted_until: Option<Instant>,
    risks: Arc<Vec<Risk>>,
    judging: Option<Job<Risk>>,
    changed: Option<Area>,
}

impl Viewer {
    pub fn new(recording: Recording, context: &Context) -> Viewer {
        let judging = match recording.session.play.clone() {
            Play::Mines { game, .. } => {
                Some(Job::stream(&context.wake, move |stop, send| recording::find_risks(&game, stop, send)))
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
            changed: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.counted_until.is_some()
    }

    pub fn command(&mut self, command: Command, now: Instant) {
        match command {
            Command::Pause if self.is_playing() => self.counted_until = None,
            Command::Pause => {
                if self.recording.shown() == self.recording.times.len() {
                    self.seek(Millis(0));
                }
                self.counted_until = Some(now);
            }
            Command::Arrow(Direction::Up) => self.speed = (self.speed * 2.0).min(FASTEST),
            Command::Arrow(Direction::Down) => self.speed = (self.speed / 2.0).max(SLOWEST),
            Command::Arrow(Direction::Left) => self.step_to(self.recording.shown().saturating_sub(1)),
            Command::Arrow(Direction::Right) => self.step_to(self.recording.shown() + 1),
            _ => {}
        }
    }

    pub fn seek(&mut self, time: Millis) {
        self.time = Duration::from_millis(time.min(self.length()).0);
        // The first move is made at no time at all, but the start of the bar is before it.
        self.wind_to(if time == Millis(0) { 0 } else { self.steps_by(time) });
    }

    pub fn poll(&mut self, now: Instant) {
        while let Some(risk) = self.judging.as_ref().and_then(Job::take) {
            Arc::make_mut(&mut self.risks).push(risk);
        }
        if let Some(until) = self.counted_until {
            let length = Duration::from_millis(self.length().0);
            self.time = (self.time + (now - until).mul_f32(self.speed)).min(length);
            self.counted_until = (self.time < length).then_some(now);
            self.wind_to(self.steps_by(self.time()));
        }
    }

    /// Going on from a replay is never a game of one's own.
    pub fn session_from_here(&self) -> Session {
        let mut session = known(Session::new(self.recording.session.play.until(self.recording.shown())));
        session.notes.elapsed = self.time();

        session.notes.corner = self.camera.area().first;
        session
    }

    pub fn take_changed(&mut self) -> Option<Area> {
        self.changed.take()
    }

    pub fn mines_board(&self) -> Option<&mines::Board> {
        let Reels::Mines(reel) = &self.recording.reel else { return None };
        Some(reel.board())
    }

    pub fn face(&self, cell: Cell, colours: Colours) -> Face {
        match &self.recording.reel {
            Reels::Mines(reel) => Face::Mine(MineFace::plain(reel.board().shown(cell))),
            Reels::Fifteen(reel) => {
                Face::Tile(TileFace { tile: fifteen_table::look(reel.board(), cell, colours), motion: None })
            }
        }
    }

    pub fn header(&self) -> Header {
        match &self.recording.reel {
            Reels::Mines(reel) => Header::of_mines(reel.board(), self.time()),
            Reels::Fifteen(reel) => Header::of_fifteen(reel.board(), self.time()),
        }
    }

    pub fn banner(&self) -> Banner {
        let recording = &self.recording;
        let mut banner = Banner::saying(match &recording.reel {
            Reels::Mines(reel) => {
                let solved = reel.shown().checked_sub(1).and_then(|step| recording.solved.get(step).copied());
                let rate = words::rate(solved.unwrap_or(0), self.time());
                phrase!("replay.bbbv", solved = solved.unwrap_or(0), all = recording.bbbv, rate = rate)
            }
            Reels::Fifteen(reel) => {
                phrase!("replay.rate", rate = words::rate(reel.board().moves(), self.time()))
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

    pub fn transport(&self) -> Transport {
        Transport {
            playing: self.is_playing(),
            speed: self.speed,
            time: self.time(),
            length: self.length(),
            risks: self.judging.is_some().then(|| self.risks.clone()),
            pointer: self.recording.pointer_at(self.time()),
        }
    }

    fn time(&self) -> Millis {
        Millis(self.time.as_millis() as u64)
    }

    fn length(&self) -> Millis {
        self.recording.session.play.time()
    }

    fn steps_by(&self, time: Millis) -> usize {
        self.recording.times.partition_point(|&step| step <= time)
    }

    fn step_to(&mut self, shown: usize) {
        let shown = shown.min(self.recording.times.len());
        self.counted_until = None;
        self.time =
            Duration::from_millis(shown.checked_sub(1).map_or(0, |step| self.recording.times[step].0));
        self.wind_to(shown);
    }

    fn wind_to(&mut self, shown: usize) {
        let Some(changed) = self.recording.wind_to(shown) else { return };
        self.changed = Some(changed.including(self.changed));
        match &self.recording.reel {
            Reels::Mines(_) => {
                let whole = self.camera.field().area();
                let pointed = self.recording.pointer_at(self.time()).and_then(|point| point.cell_in(whole));
                pointed.into_iter().for_each(|cell| self.camera.reveal(cell));
            }
            Reels::Fifteen(reel) => self.camera.reveal(reel.board().gap()),
        }
    }
}
