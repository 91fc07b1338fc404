//! The running program: messages in, a scene out. It knows the clock and the store, but no toolkit.

mod assistance;
mod autoplay;
mod camera;
pub mod commands;
mod dispatch;
mod documents;
mod errands;
mod fifteen_aid;
mod fifteen_table;
mod file_types;
mod jobs;
mod message;
mod mines_aid;
mod mines_table;
mod notices;
mod quit;
mod replacing;
pub mod scene;
mod seat;
mod showing;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod viewer;
pub mod words;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use camera::Camera;
pub use commands::{Command, Key, KeyCode, Mode};
pub use documents::Opened;
use errands::Errands;
pub use file_types::FileType;
pub use jobs::Wake;
pub use message::{Answer, Dialog, FilePurpose, Launch, Message, Page, Point, Request};
use notices::Notices;
use seat::Seat;
use study::Study;
use viewer::Viewer;

use crate::fifteen::solver::Solver;
use crate::mines::gesture::{Action, Button};
use crate::settings::Settings;
use crate::store::{Event, Folders, Store};
use crate::{fifteen, mines};

/// The pace of all that moves.
const FRAME: Duration = Duration::from_millis(15);

/// Work that takes longer than this is announced.
const SLOW: Duration = Duration::from_millis(200);

/// What every part of the running program may need.
struct Context {
    settings: Settings,
    notices: Notices,
    now: Instant,
    wake: Wake,
    solver: Arc<Solver>,
}

/// Shown in place of the game, which waits untouched.
enum Aside {
    Replay(Box<Viewer>),
    Position(Box<Study>),
}

/// What New deals: the settings' rules, unless the command line gave others for this run.
#[derive(Clone, Copy, PartialEq)]
struct Deals {
    mines: mines::Rules,
    fifteen: fifteen::Rules,
}

pub struct App {
    context: Context,
    deals: Deals,
    store: Store,
    commands: Vec<commands::Entry>,
    seat: Seat,
    /// The other game, once it has been looked at.
    hidden: Option<Seat>,
    aside: Option<Aside>,
    errands: Errands,
    requests: Vec<Request>,
    window_visible: bool,
    /// Counts the times that the whole board was exchanged for another.
    boards_shown: u64,
}

impl App {
    pub fn new(launch: Launch, folders: Option<Folders>, wake: Wake, now: Instant) -> App {
        let store = Store::open(folders, wake.clone());
        let mut settings = store.load_settings();
        settings.game = launch.kind().unwrap_or(settings.game);
        let deals = Deals::of(&settings);
        let context =
            Context { settings, notices: Notices::default(), now, wake, solver: Arc::new(Solver::new()) };
        let mut app = App {
            seat: deals.resume(settings.game, &store, &context),
            context,
            deals,
            store,
            commands: commands::table(),
            hidden: None,
            aside: None,
            errands: Errands::default(),
            requests: Vec::new(),
            window_visible: true,
            boards_shown: 0,
        };
        app.launch(launch);
        app
    }

    pub fn update(&mut self, message: Message, now: Instant) {
        self.context.now = now.max(self.context.now);
        self.seat.table_mut().tick(self.context.now);
        self.handle(message);
        self.poll();
        self.settle();
    }

    /// When to send [`Message::Wake`] if nothing else happens. At rest, never.
    pub fn next_wake(&self) -> Option<Instant> {
        let now = self.context.now;
        let shown = match &self.aside {
            Some(Aside::Replay(viewer)) => viewer.is_playing().then_some(now + FRAME),
            Some(Aside::Position(study)) => study.aid.next_wake(now),
            None => self.seat.next_wake(now),
        };
        shown.into_iter().chain(self.errands.next_wake(now)).min()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Wake => {}
            Message::Command(command) => self.command(command),
            Message::Key(key) => {
                let bound = self.entries().find(|entry| entry.keys.contains(&key)).map(|entry| entry.command);
                bound.into_iter().for_each(|command| self.command(command));
            }
            Message::Pointer(action, point) => self.pointer(action, point),
            Message::ButtonsUp => {
                if let Seat::Mines(mines) = &mut self.seat {
                    mines.let_go();
                }
            }
            Message::Visible(visible) => {
                self.window_visible = visible;
                if !visible {
                    self.seat.interrupt();
                }
            }
            Message::ScrollBy { columns, rows } => self.camera_mut().scroll(columns, rows),
            Message::ScrollTo(corner) => self.camera_mut().scroll_to(corner),
            Message::CentreOn(cell) => self.camera_mut().centre_on(cell),
            Message::Seek(time) => {
                if let Some(Aside::Replay(viewer)) = &mut self.aside {
                    viewer.seek(time);
                }
            }
            Message::Pasted(text) => self.paste(text),
            Message::Terminate => self.terminate(),
            Message::ChooseFile(purpose) => self.ask(Dialog::ChooseFile(purpose)),
            Message::File(purpose, path) => self.use_file(purpose, path),
            Message::Configure(settings) => self.configure(settings),
            Message::Replace(offer) => self.replace(*offer),
            Message::BringBack(replaced) => self.bring_back(replaced),
            Message::WatchRecord(id) => self.watch_record(id),
            Message::ClearRecords(category) => self.show_records(Some(category)),
        }
    }

    fn pointer(&mut self, action: Action, point: Option<Point>) {
        match &mut self.aside {
            Some(Aside::Position(study)) => study.pointer(action, point, &self.context),
            Some(Aside::Replay(_)) => {}
            // On the release, so that the click that ends a pause does nothing else.
            None if self.seat.table().is_paused() => {
                self.seat.table_mut().notes().paused = action != Action::Release(Button::Left);
            }
            None => self.seat.pointer(action, point, &mut self.context),
        }
    }

    fn poll(&mut self) {
        for event in self.store.take_events() {
            match event {
                Event::Notice(notice) => self.context.notices.warn(notice),
                Event::Ranked { id, standing } => {
                    let tables = std::iter::once(&mut self.seat).chain(&mut self.hidden).map(Seat::table_mut);
                    for table in tables.filter(|table| table.session().id == id && table.is_over()) {
                        table.standing = Some(standing);
                    }
                }
            }
        }
        while let Some(outcome) = self.errands.take() {
            self.conclude(outcome);
        }
        match &mut self.aside {
            Some(Aside::Replay(viewer)) => viewer.poll(self.context.now),
            Some(Aside::Position(study)) => study.poll(&mut self.context),
            None => self.seat.poll(&mut self.context),
        }
    }

    /// Sets the clock going or not, counts a game that has just ended, and hands what is new to the store.
    fn settle(&mut self) {
        let table = self.seat.table_mut();
        table.settle(self.window_visible && self.aside.is_none(), self.context.now);
        let notes = table.session().notes;
        if table.is_over() && !notes.is_assisted() && !notes.counted {
            self.store.record(table.session());
            table.notes().counted = true;
        }
        self.store.save(table.session());
        self.store.save_settings(&self.context.settings);
    }

    fn ask(&mut self, dialog: Dialog) {
        self.requests.push(Request::Dialog(dialog));
    }

    fn camera_mut(&mut self) -> &mut Camera {
        match &mut self.aside {
            Some(Aside::Replay(viewer)) => &mut viewer.camera,
            Some(Aside::Position(study)) => &mut study.camera,
            None => &mut self.seat.table_mut().camera,
        }
    }

    fn set_aside(&mut self, aside: Option<Aside>) {
        self.seat.interrupt();
        self.aside = aside;
        self.boards_shown += 1;
    }
}
