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
    Camera, Content, Face, Figure, Header, MineFace, Overview, Pane, Risk, RiskMark, StatusMessage, TileFace,
    TileLook, Transport, words,
};
use super::{fifteen, mines};
use crate::game::Millis;
use crate::grid::{Area, Cell, Direction};
use crate::mines::solver;
use crate::phrase;
use crate::session::{Play, Session};
use crate::text::Phrase;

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
            Play::Mines { game, .. } => Some(Job::stream(context, move |stop, send| {
                solver::judge_game(&game, stop, &|step, judgement| {
                    send(Risk { time: game.log()[step].time, mark: RiskMark::of(judgement.verdict) })
                });
            })),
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

    /// The 3BV solved so far, in a game of Minefield.
    fn solved(&self) -> Option<u32> {
        let Playbacks::Mines(playback) = &self.recording.playback else { return None };
        Some(playback.shown().checked_sub(1).map_or(0, |step| self.recording.solved[step]))
    }

    /// Who played another program's replay, and in which.
    fn credit(&self) -> Option<Phrase> {
        let source = self.recording.source.as_ref()?;
        let names = Vec::from_iter(
            [source.player.trim(), source.program.trim()].into_iter().filter(|name| !name.is_empty()),
        );
        (!names.is_empty()).then(|| phrase!("text.verbatim", text = names.join(", ")))
    }

    /// Each mark that is on the bar, with its name and how often it is there.
    fn risk_counts(&self) -> impl Iterator<Item = (RiskMark, Phrase, usize)> {
        let names = [phrase!("replay.mistakes"), phrase!("replay.risky"), phrase!("replay.good")];
        let count = |mark| self.risks.iter().filter(|risk| risk.mark == mark).count();
        RiskMark::ALL
            .into_iter()
            .zip(names)
            .map(move |(mark, name)| (mark, name, count(mark)))
            .filter(|&(.., count)| count > 0)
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
                pointed.into_iter().for_each(|cell| self.camera.reveal(cell, Area::of(cell)));
            }
            Playbacks::Fifteen(playback) => self.camera.reveal(playback.board().gap(), changed),
        }
    }
}

impl Content for Viewer {
    fn state_of(&self, command: Command, _: &Context) -> CommandState {
        match command {
            Command::Pause => CommandState::switch(true, !self.is_playing()),
            Command::Faster => CommandState::plain(self.speed < FASTEST),
            Command::Slower => CommandState::plain(self.speed > SLOWEST),
            _ => CommandState::plain(matches!(
                command,
                Command::Arrow(_) | Command::ToStart | Command::ToEnd | Command::PlayOn | Command::Copy
            )),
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
            Command::ToStart => self.step_to(0),
            Command::ToEnd => self.step_to(usize::MAX),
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

    fn message(&self, _: &Context) -> Option<StatusMessage> {
        None
    }

    fn panes(&self, _: &Context) -> Vec<Pane> {
        let credit = self.credit().map(|credit| Pane::new([credit], phrase!("tooltip.credit")).optional());
        let note = self.recording.source.as_ref().and_then(|source| source.note());
        let note = note.map(|note| Pane {
            stands_out: true,
            ..Pane::new([phrase!("pane.moving-mines"), phrase!("text.verbatim", text = "!")], note)
        });
        let bbbv = self.solved().map(|solved| {
            let text = |solved| phrase!("pane.bbbv", solved = solved, all = self.recording.bbbv);
            Pane::new([text(solved)], phrase!("tooltip.bbbv"))
                .as_wide_as(text(self.recording.bbbv))
                .optional()
        });
        let risks = self.risk_counts().map(|(mark, name, count)| {
            let forms = [
                phrase!("text.about", name = name.clone(), cause = count),
                phrase!("text.verbatim", text = count),
            ];
            Pane { mark: Some(mark), ..Pane::new(forms, name).optional() }
        });
        let speed = if self.speed < 1.0 {
            format!("×1/{}", self.speed.recip())
        } else {
            format!("×{}", self.speed)
        };
        let time = |time| {
            phrase!(
                "pane.time",
                time = words::moment(time, self.length()),
                length = words::moment(self.length(), self.length())
            )
        };
        let last = [
            Pane::new([phrase!("text.verbatim", text = speed)], phrase!("tooltip.speed")),
            Pane::new([time(self.time())], phrase!("tooltip.replay-time")).as_wide_as(time(self.length())),
        ];
        credit.into_iter().chain(note).chain(bbbv).chain(risks).chain(last).collect()
    }

    fn figures(&self) -> Vec<Figure> {
        let mut figures = match &self.recording.playback {
            Playbacks::Mines(playback) => mines::status::figures(playback.board()),
            Playbacks::Fifteen(playback) => fifteen::figures(playback.board(), self.time()),
        };
        if let Some(solved) = self.solved() {
            figures.push(Figure::new(
                phrase!("records.bbbv"),
                phrase!("figure.of", part = solved, all = self.recording.bbbv),
            ));
            figures.push(Figure::new(phrase!("records.bbbv-rate"), words::rate(solved, self.time())));
        }
        figures.extend(self.risk_counts().map(|(_, name, count)| Figure::new(name, count)));
        figures
    }

    fn transport(&self) -> Option<Transport> {
        Some(Transport {
            playing: self.is_playing(),
            time: self.time(),
            length: self.length(),
            risks: self.risks.clone(),
            pointer: self.recording.pointer_at(self.time()),
        })
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.is_playing().then_some(now + FRAME)
    }

    fn update_overview(&self, overview: &mut Overview, changed: Area) {
        match &self.recording.playback {
            Playbacks::Mines(playback) => overview.follow_mines(playback.board(), changed),
            Playbacks::Fifteen(playback) => overview.follow(changed, |cell| playback.board().is_home(cell)),
        }
    }

    fn subject(&self) -> Option<Subject> {
        let Recording { session, source, .. } = &self.recording;
        Some(Subject::Game {
            session: session.clone(),
            source: source.clone(),
            shown: Some(self.recording.shown()),
        })
    }
}
