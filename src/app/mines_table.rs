//! Minefield in play: mouse and keys become moves, and the first of them deals the field.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::autoplay::Autoplay;
use super::jobs::Job;
use super::mines_aid::{self, MinesAid};
use super::scene::{Banner, Header, MineFace, Mood, Tone};
use super::table::Table;
use super::{Command, Context, Point, SLOW, words};
use crate::fifteen::Direction;
use crate::grid::Cell;
use crate::mines::generate;
use crate::mines::gesture::{Action, Click, Gesture, Habits};
use crate::mines::{Board, Field, FirstClick, Mark, Move, Shown, Status};
use crate::phrase;
use crate::session::{Assistance, Play};
use crate::text::Phrase;

/// Nearly every deal is done within this, and then the click and its answer share one frame.
const QUICK_DEAL: Duration = Duration::from_millis(8);

pub struct MinesTable {
    pub table: Table,
    pub aid: MinesAid,
    gesture: Gesture,
    /// Where the player last worked.
    focus: Cell,
    dealing: Option<Dealing>,
    autoplay: Option<Autoplay>,
}

struct Dealing {
    job: Job<Result<Field, Phrase>>,
    began: Instant,
    progress: Arc<Mutex<f32>>,
    /// The first click, and any made while waiting.
    clicks: Vec<Click>,
}

impl MinesTable {
    pub fn new(table: Table, context: &Context) -> MinesTable {
        let last = table.mines().moves().iter().rev().find_map(|play| play.cell());
        let focus = table.session().notes.cursor.or(last).unwrap_or_default();
        let mut aid = MinesAid::default();
        if table.is_lost() {
            aid.ask_verdict(table.mines(), context);
        }
        MinesTable { table, aid, gesture: Gesture::default(), focus, dealing: None, autoplay: None }
    }

    pub fn board(&self) -> &Board {
        self.table.mines().board()
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    pub fn pointer(&mut self, action: Action, point: Option<Point>, context: &mut Context) {
        let cell = point.and_then(|point| point.cell_in(self.table.camera.area()));
        if let Some(click) = self.gesture.feed_on(self.table.mines().board(), action, cell) {
            self.table.notes().cursor = None;
            self.autoplay = None;
            self.click(click, context);
        }
    }

    pub fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Arrow(way) => self.move_cursor(way),
            Command::Reveal => self.click_cursor(Click::Left, context),
            Command::Flag => self.click_cursor(Click::Right, context),
            Command::OpenRest if self.table.play(Move::OpenRest) => self.moved(context),
            Command::Hint if self.first_click_is_free() => self.aid.say(phrase!("banner.first-click-safe")),
            Command::Hint => {
                self.table.assist(Assistance::Hint);
                let near = self.table.camera.nearest(self.focus);
                self.aid.ask_hint(mines_aid::sight_of(self.board()), near, context);
            }
            Command::Odds => {
                self.aid.toggle_odds();
                self.table.assist(Assistance::Odds);
                self.refresh_odds(context);
            }
            Command::Autoplay if self.autoplay.is_some() => self.autoplay = None,
            Command::Autoplay => {
                self.table.assist(Assistance::Solver);
                self.aid.forget_hint();
                self.autoplay = Some(Autoplay::new(context.now));
            }
            Command::Escape => {
                self.interrupt();
                self.aid.forget_hint();
            }
            _ => {}
        }
    }

    /// Stops all that would move on its own.
    pub fn interrupt(&mut self) {
        (self.dealing, self.autoplay) = (None, None);
        self.let_go();
    }

    pub fn let_go(&mut self) {
        self.gesture = Gesture::default();
    }

    /// Keeps the keyboard's cursor in view after the view has jumped.
    pub fn carry_cursor(&mut self, columns: i32, rows: i32) {
        if let Some(cursor) = self.table.session().notes.cursor {
            self.put_cursor(self.table.camera.nearest(self.board().size().nearest(cursor, columns, rows)));
        }
    }

    pub fn put_cursor(&mut self, cell: Cell) {
        self.focus = cell;
        self.table.notes().cursor = Some(cell);
    }

    /// To be called after the board has changed by any means.
    pub fn moved(&mut self, context: &mut Context) {
        self.aid.forget_hint();
        self.refresh_odds(context);
        if self.board().status() == Status::Lost {
            self.aid.ask_verdict(self.table.mines(), context);
        }
        if self.table.is_over() {
            self.autoplay = None;
        }
    }

    pub fn poll(&mut self, context: &mut Context) {
        if let Some(dealt) = self.dealing.as_ref().and_then(|dealing| dealing.job.take()) {
            self.lay(dealt, context);
        }
        if let Some(marked) = self.aid.poll(&mut context.notices) {
            self.table.camera.reveal(marked);
        }
        if self.dealing.is_none() {
            self.play_on(context);
        }
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        match (&self.dealing, &self.autoplay) {
            (Some(_), _) => Some(now + SLOW),
            (_, Some(autoplay)) => autoplay.next_wake(),
            _ => self.aid.next_wake(now),
        }
    }

    pub fn face(&self, cell: Cell) -> MineFace {
        let board = self.board();
        let mut face = MineFace::plain(board.shown(cell));
        let held = self.gesture.pending().or_else(|| Some(self.dealing.as_ref()?.clicks[0]));
        let pressed = match held {
            Some(Click::Left(at)) if !board.open().get(at) => at == cell,
            Some(Click::Left(at) | Click::Chord(at)) => board.size().block(at).contains(cell),
            Some(Click::Right(_)) | None => false,
        };
        face.pressed =
            pressed && matches!(face.shown, Shown::Covered | Shown::Question) && !self.table.is_over();
        face.cursor = self.table.session().notes.cursor == Some(cell);
        self.aid.dress(cell, face)
    }

    pub fn header(&self) -> Header {
        let header = Header::of_mines(self.board(), self.table.elapsed());
        let tense = header.mood == Mood::Calm && (self.gesture.is_armed() || self.dealing.is_some());
        if tense { Header { mood: Mood::Tense, ..header } } else { header }
    }

    pub fn banner(&self, now: Instant) -> Banner {
        let time = words::time(self.table.elapsed());
        let by_solver = self.table.session().notes.assistance == Some(Assistance::Solver);
        let slow_deal = self.dealing.as_ref().filter(|dealing| now - dealing.began >= SLOW);
        let mut banner = match (self.board().status(), slow_deal) {
            (_, Some(dealing)) => {
                let progress = dealing.progress.lock().ok().map(|share| *share);
                let banner = Banner { progress, ..Banner::saying(phrase!("banner.dealing")) };
                banner.button(phrase!("button.cancel"), Command::Escape)
            }
            (Status::Won, _) if by_solver => {
                Banner::titled(Tone::Good, phrase!("banner.solver-won", time = time))
            }
            (Status::Lost, _) if by_solver => {
                Banner::titled(Tone::Bad, phrase!("banner.solver-lost", time = time))
            }
            (Status::Won, _) => Banner::titled(Tone::Good, phrase!("banner.won", time = time)),
            (Status::Lost, _) => Banner::titled(Tone::Bad, phrase!("banner.lost", time = time)),
            _ if self.autoplay.is_some() => {
                Banner::saying(phrase!("banner.autoplay")).button(phrase!("button.stop"), Command::Escape)
            }
            _ => Banner::default(),
        };
        banner.lines.extend(self.aid.lines(self.table.camera.area(), now));
        banner
    }

    fn first_click_is_free(&self) -> bool {
        self.board().field().is_none() && self.board().rules().first_click != FirstClick::Unprotected
    }

    fn refresh_odds(&mut self, context: &Context) {
        let meaningful = !self.table.is_over() && !self.first_click_is_free();
        let board = self.table.mines().board();
        // Odds turned on after the end show nothing until an undo, which is assistance anyway.
        self.aid.refresh_odds(meaningful.then_some(|| mines_aid::sight_of(board)), context);
    }

    fn move_cursor(&mut self, way: Direction) {
        let from = self.table.camera.nearest(self.focus);
        self.put_cursor(way.walk(self.board().size(), from, 1).unwrap_or(from));
        self.table.camera.follow(self.focus);
    }

    fn click_cursor(&mut self, click: fn(Cell) -> Click, context: &mut Context) {
        let cell = self.table.camera.nearest(self.focus);
        // A stray key must not open a cell that the player cannot see the cursor on.
        let seen = self.table.session().notes.cursor == Some(cell) || self.board().status() == Status::Ready;
        self.put_cursor(cell);
        if seen {
            self.autoplay = None;
            self.click(click(cell), context);
        }
    }

    fn click(&mut self, click: Click, context: &mut Context) {
        if let Some(dealing) = &mut self.dealing {
            return dealing.clicks.push(click);
        }
        let habits = Habits { question_marks: context.settings.mines.question_marks, left_chords: true };
        let play = click.to_move(self.board(), habits);
        self.focus = play.cell().unwrap_or(self.focus);
        match play {
            Move::Open(cell) if self.board().field().is_none() && !self.board().flags().get(cell) => {
                self.deal(cell, context);
            }
            _ if self.table.play(play) => self.moved(context),
            _ => {}
        }
    }

    fn deal(&mut self, start: Cell, context: &mut Context) {
        let Play::Mines { seed, .. } = self.table.session().play else { return };
        let (rules, began) = (self.board().rules(), context.now);
        let progress = Arc::new(Mutex::new(0.0));
        let reported = progress.clone();
        let job = Job::start(&context.wake, move |stop| {
            generate::deal_with_progress(rules, start, seed, stop, &|share| {
                *reported.lock().expect("a panic ends the program") = share
            })
        });
        let quick = job.wait(QUICK_DEAL);
        self.dealing = Some(Dealing { job, began, progress, clicks: vec![Click::Left(start)] });
        if let Some(dealt) = quick {
            self.lay(dealt, context);
        }
    }

    fn lay(&mut self, dealt: Result<Field, Phrase>, context: &mut Context) {
        let clicks = self.dealing.take().map(|dealing| dealing.clicks).unwrap_or_default();
        match dealt.and_then(|field| self.table.mines_mut().lay(Arc::new(field))) {
            Ok(()) => clicks.into_iter().for_each(|click| self.click(click, context)),
            Err(cause) => {
                self.autoplay = None;
                context.notices.refuse(phrase!("notice.not-dealt", cause = cause));
            }
        }
    }

    fn play_on(&mut self, context: &mut Context) {
        let Some(autoplay) = &mut self.autoplay else { return };
        let Some(cells) = autoplay.cells_due(self.table.mines().board(), self.focus, context) else {
            return self.autoplay = None;
        };
        let Some(&nearest) = cells.first() else { return };
        self.focus = nearest;
        self.table.camera.reveal(nearest);
        for cell in cells {
            if self.board().flags().get(cell) {
                self.table.play(Move::Mark(cell, Mark::None));
            }
            if self.board().field().is_none() {
                return self.deal(cell, context);
            } else if !self.board().open().get(cell) {
                self.table.play(Move::Open(cell));
            }
        }
        self.moved(context);
    }
}
