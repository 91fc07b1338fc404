//! Files, the clipboard and the records: all of it runs on workers, and comes back as an outcome.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::assistance::Exposure;
use super::documents::{Opened, Subject};
use super::jobs::Job;
use super::message::SubjectKind;
use super::study::Study;
use super::viewer::{Recording, Viewer};
use super::{App, Aside, Context, Dialog, FilePurpose, Request, SLOW};
use crate::session::{Assistance, GameId, Kind, Session};
use crate::store::{Category, Records};
use crate::text::Phrase;
use crate::{files, phrase};

pub enum Outcome {
    Opened(Opened),
    Copied(String),
    Records(Box<Records>, Category),
    Written(Written),
}

pub struct Written {
    /// The game that the file holds whole, if it does.
    game: Option<Snapshot>,
    then_quit: bool,
    is_table: bool,
}

/// One state of one game.
#[derive(Clone, Copy, PartialEq)]
struct Snapshot {
    id: GameId,
    steps: usize,
}

impl Snapshot {
    fn of(session: &Session) -> Snapshot {
        Snapshot { id: session.id, steps: session.play.steps() }
    }
}

/// The error is a whole sentence.
type Errand = Job<Result<Outcome, Phrase>>;

#[derive(Default)]
pub struct Errands {
    /// A new one cancels the one before.
    reading: Option<Errand>,
    reading_since: Option<Instant>,
    /// These are never cancelled.
    writing: Vec<Errand>,
    saved: Vec<Snapshot>,
}

impl Errands {
    fn read(&mut self, context: &Context, work: Box<dyn FnOnce() -> Result<Outcome, Phrase> + Send>) {
        self.reading = Some(Job::start(&context.wake, |_| work()));
        self.reading_since = Some(context.now);
    }

    fn write(
        &mut self,
        context: &Context,
        path: PathBuf,
        done: Written,
        make: Box<dyn FnOnce() -> Result<Vec<u8>, Phrase> + Send>,
    ) {
        // The table of records is never read back, so the limit on what we read does not apply to it.
        let replace = if done.is_table { files::replace_any_size } else { files::replace };
        self.writing.push(Job::start(&context.wake, move |_| {
            let written = make().and_then(|bytes| Ok(replace(&path, &bytes)?));
            written.map_err(|cause| phrase!("notice.not-saved", cause = cause.about(path.display())))?;
            Ok(Outcome::Written(done))
        }));
    }

    pub fn take(&mut self) -> Option<Result<Outcome, Phrase>> {
        let written = self.writing.first().and_then(Job::take).inspect(|_| drop(self.writing.remove(0)));
        written.or_else(|| Job::finish(&mut self.reading))
    }

    /// Returns whether there was anything to cancel.
    pub fn cancel(&mut self) -> bool {
        self.reading.take().is_some()
    }

    pub fn is_slow(&self, now: Instant) -> bool {
        self.slow_from().is_some_and(|moment| moment <= now)
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.slow_from().filter(|&moment| moment > now)
    }

    /// Waits for the files being written, and returns why one of them was not.
    pub fn finish_writing(&mut self) -> Option<Phrase> {
        let mut failure = None;
        for outcome in self.writing.drain(..).filter_map(|errand| errand.wait(Duration::MAX)) {
            match outcome {
                Ok(Outcome::Written(written)) => self.saved.extend(written.game),
                Ok(_) => {}
                Err(refusal) => failure = Some(refusal),
            }
        }
        failure
    }

    pub fn has_saved(&self, session: &Session) -> bool {
        self.saved.contains(&Snapshot::of(session))
    }

    fn slow_from(&self) -> Option<Instant> {
        self.reading.as_ref().and(self.reading_since).map(|since| since + SLOW)
    }
}

pub(super) fn not_opened(cause: Phrase) -> Phrase {
    phrase!("notice.not-opened", cause = cause)
}

impl App {
    pub(super) fn conclude(&mut self, outcome: Result<Outcome, Phrase>) {
        match outcome {
            Ok(Outcome::Opened(opened)) => self.show(opened),
            Ok(Outcome::Copied(text)) => self.requests.push(Request::Copy(text)),
            Ok(Outcome::Records(records, category)) => self.ask(Dialog::Records(records, category)),
            Ok(Outcome::Written(written)) => {
                self.errands.saved.extend(written.game);
                if written.then_quit {
                    self.quit();
                }
            }
            Err(refusal) => self.context.notices.refuse(refusal),
        }
    }

    pub(super) fn show(&mut self, opened: Opened) {
        self.context.notices.move_on();
        let aside = match opened {
            Opened::Game(session) => return self.offer(*session, None),
            Opened::Board { field, start } => return self.offer(self.deals.lay_out(field, start), None),
            Opened::Replay(recording) => {
                // The bar's marks tell which cells were there to find, and a replay stops the clock with the board in view.
                self.expose(Exposure::Game(recording.session.play.clone()), Assistance::Replay);
                Aside::Replay(Box::new(Viewer::new(*recording, &self.context)))
            }
            Opened::Position(position) => {
                let position = Arc::new(position);
                self.expose(Exposure::Position(position.clone()), Assistance::Odds);
                Aside::Position(Box::new(Study::new(position, &self.context)))
            }
        };
        self.set_aside(Some(aside));
    }

    pub(super) fn paste(&mut self, text: String) {
        let read = move || Opened::read(text.as_bytes(), None);
        let refusal = |cause| phrase!("notice.not-pasted", cause = cause);
        self.errands.read(&self.context, Box::new(move || read().map(Outcome::Opened).map_err(refusal)));
    }

    pub(super) fn copy(&mut self) {
        let subject = self.subject();
        if subject.is_small() {
            self.requests.push(Request::Copy(subject.position_text()));
        } else {
            self.errands.read(&self.context, Box::new(move || Ok(Outcome::Copied(subject.position_text()))));
        }
    }

    pub(super) fn use_file(&mut self, purpose: FilePurpose, path: PathBuf) {
        match purpose {
            FilePurpose::Open => {
                let open = move || Opened::from_file(&path).map(Outcome::Opened).map_err(not_opened);
                self.errands.read(&self.context, Box::new(open));
            }
            FilePurpose::SaveAs(_) | FilePurpose::SaveAndQuit(_) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let subject = self.subject();
                if self.aside.is_none() && subject.shows_hidden_mines_in(&name) {
                    self.seat.table_mut().assist(Assistance::BoardShown);
                }
                let done = Written {
                    game: subject.whole_game_in(&name).map(Snapshot::of),
                    then_quit: matches!(purpose, FilePurpose::SaveAndQuit(_)),
                    is_table: false,
                };
                self.errands.write(&self.context, path, done, Box::new(move || subject.write(&name)));
            }
            FilePurpose::ExportRecords => {
                let records = self.store.records();
                let done = Written { game: None, then_quit: false, is_table: true };
                self.errands.write(&self.context, path, done, Box::new(move || Ok(records.load()?.to_csv())));
            }
        }
    }

    /// `cleared` is emptied first.
    pub(super) fn show_records(&mut self, cleared: Option<Category>) {
        let records = self.store.records();
        let category = cleared.unwrap_or_else(|| Category::of(&self.seat.table().session().play));
        let load = move || {
            cleared.map_or(Ok(()), |category| records.clear(category))?;
            Ok(Outcome::Records(Box::new(records.load()?), category))
        };
        let refusal = |cause: Phrase| phrase!("notice.no-records", cause = cause);
        self.errands.read(&self.context, Box::new(move || load().map_err(refusal)));
    }

    pub(super) fn watch_record(&mut self, id: GameId) {
        let records = self.store.records();
        self.watch(move || records.replay(id));
    }

    pub(super) fn watch_this_game(&mut self) {
        let session = self.seat.table().session().clone();
        self.watch(move || Ok(session));
    }

    fn watch(&mut self, load: impl FnOnce() -> Result<Session, Phrase> + Send + 'static) {
        let prepare = |session| Outcome::Opened(Opened::Replay(Box::new(Recording::of(session))));
        self.errands.read(&self.context, Box::new(move || load().map(prepare).map_err(not_opened)));
    }

    pub(super) fn subject_kind(&self) -> SubjectKind {
        match self.header().kind {
            _ if matches!(self.aside, Some(Aside::Position(_))) => SubjectKind::Position,
            Kind::Mines => SubjectKind::Mines,
            Kind::Fifteen => SubjectKind::Fifteen,
        }
    }

    fn subject(&self) -> Subject {
        match &self.aside {
            Some(Aside::Position(study)) => Subject::Position(study.position().clone()),
            Some(Aside::Replay(viewer)) => Subject::Game {
                session: Box::new(viewer.recording.session.clone()),
                source: viewer.recording.source.clone().map(Box::new),
                shown: Some(viewer.recording.shown()),
            },
            None => Subject::Game {
                session: Box::new(self.seat.table().session().clone()),
                source: None,
                shown: None,
            },
        }
    }
}
