//! A game of Minefield. This is where clicks and keys become moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::autoplay::Autoplay;
use super::deal::Deal;
use super::hints::{Hints, position_of};
use crate::app::commands::{Command, CommandState};
use crate::app::context::Context;
use crate::app::files::Subject;
use crate::app::job::SLOW;
use crate::app::play::LiveSession;
use crate::app::view::{self, Banner, Content, Face, Header, MineFace, Mood, Tone, words};
use crate::game::Step;
use crate::grid::{Area, Cell, Direction, Point};
use crate::input::Action;
use crate::mines::gesture::{Click, ClickOptions, Gesture};
use crate::mines::{Board, FirstClick, Game, Mark, Move, Shown, Status};
use crate::phrase;
use crate::random::Seed;
use crate::session::{Assistance, GameId, Play, SessionState};

/// Nearly every deal is done within this, and then the click and its answer share one frame.
const QUICK_DEAL: Duration = Duration::from_millis(8);

pub struct MinesPlay {
    pub live: LiveSession<Board>,
    seed: Seed,
    hints: Hints,
    gesture: Gesture,
    /// The cell that was last clicked or had the cursor. Hints look near it.
    focus: Cell,
    deal: Option<Deal>,
    autoplay: Option<Autoplay>,
}

impl MinesPlay {
    pub fn new(id: GameId, game: Arc<Game>, seed: Seed, state: SessionState, context: &Context) -> MinesPlay {
        let focus =
            state.cursor.or(game.moves().iter().rev().find_map(|play| play.cell())).unwrap_or_default();
        let live = LiveSession::new(id, game, state, Box::new(move |game| Play::Mines { game, seed }));
        let (hints, gesture) = Default::default();
        let mut play = MinesPlay { live, seed, hints, gesture, focus, deal: None, autoplay: None };
        play.board_changed(context);
        play
    }

    fn board(&self) -> &Board {
        self.live.game().board()
    }

    fn click(&mut self, click: Click, context: &mut Context) {
        if let Some(deal) = &mut self.deal {
            return deal.clicks.push(click);
        }
        let question_marks = context.settings.question_marks;
        let play = click.to_move(self.board(), ClickOptions { question_marks, left_chords: true });
        self.focus = play.cell().unwrap_or(self.focus);
        match play {
            Move::Open(cell) if self.board().field().is_none() && !self.board().flags().get(cell) => {
                self.start_deal(cell, context);
            }
            _ if self.live.play(play) => self.board_changed(context),
            _ => {}
        }
    }

    fn board_changed(&mut self, context: &Context) {
        self.hints.clear_advice();
        self.refresh_odds(context);
        if self.board().status() == Status::Lost {
            self.hints.ask_verdict(self.live.game(), context);
        }
        self.autoplay.take_if(|_| self.live.is_over());
    }

    fn first_click_is_safe(&self) -> bool {
        self.board().field().is_none() && self.board().rules().first_click != FirstClick::Unprotected
    }

    fn refresh_odds(&mut self, context: &Context) {
        let has_odds = !self.live.is_over() && !self.first_click_is_safe();
        self.hints.refresh_odds(has_odds.then(|| position_of(self.live.game())), context);
    }

    fn put_cursor(&mut self, cell: Cell) {
        self.focus = cell;
        self.live.state.cursor = Some(cell);
    }

    fn move_cursor(&mut self, direction: Direction) {
        let from = self.live.camera.nearest(self.focus);
        self.put_cursor(direction.walk(self.board().size(), from, 1).unwrap_or(from));
        self.live.camera.follow(self.focus);
    }

    fn click_cursor(&mut self, click: fn(Cell) -> Click, context: &mut Context) {
        let cell = self.live.camera.nearest(self.focus);
        // A stray key must not open a cell that the player cannot see the cursor on.
        let seen = self.live.state.cursor == Some(cell) || self.board().status() == Status::Ready;
        self.put_cursor(cell);
        if seen {
            self.autoplay = None;
            self.click(click(cell), context);
        }
    }

    fn start_deal(&mut self, start: Cell, context: &mut Context) {
        self.deal = Some(Deal::start(self.board().rules(), start, self.seed, context));
        self.finish_deal(QUICK_DEAL, context);
    }

    /// If the field is ready within `wait`, lays it and makes the clicks that waited for it.
    fn finish_deal(&mut self, wait: Duration, context: &mut Context) {
        let Some(dealt) = self.deal.as_ref().and_then(|deal| deal.job.wait(wait)) else { return };
        let clicks = self.deal.take().map(|deal| deal.clicks).unwrap_or_default();
        match dealt.and_then(|field| self.live.game_mut().lay(Arc::new(field))) {
            Ok(()) => clicks.into_iter().for_each(|click| self.click(click, context)),
            Err(cause) => {
                self.autoplay = None;
                context.notices.refuse(phrase!("notice.not-dealt", cause = cause));
            }
        }
    }

    fn make_autoplay_moves(&mut self, context: &mut Context) {
        let Some(autoplay) = &mut self.autoplay else { return };
        let Some(cells) = autoplay.cells_due(self.live.game(), self.focus, context) else {
            return self.autoplay = None;
        };
        let Some(&nearest) = cells.first() else { return };
        self.focus = nearest;
        self.live.camera.reveal(nearest);
        for cell in cells {
            if self.board().flags().get(cell) {
                self.live.play(Move::Mark(cell, Mark::None));
            }
            if self.board().field().is_none() {
                return self.start_deal(cell, context);
            } else if !self.board().open().get(cell) {
                self.live.play(Move::Open(cell));
            }
        }
        self.board_changed(context);
    }
}

impl Content for MinesPlay {
    fn state_of(&self, command: Command) -> CommandState {
        let usual = self.live.state_of(command);
        match command {
            Command::Odds => CommandState::switch(usual.enabled, self.hints.shows_odds),
            Command::Autoplay => CommandState::switch(usual.enabled, self.autoplay.is_some()),
            Command::OpenRest => {
                let opens = matches!(self.live.game().step_for(Move::OpenRest), Some(Step::Play(_)));
                CommandState::plain(usual.enabled && opens)
            }
            _ => usual,
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Arrow(direction) => self.move_cursor(direction),
            Command::Reveal => self.click_cursor(Click::Left, context),
            Command::Flag => self.click_cursor(Click::Right, context),
            Command::OpenRest if self.live.play(Move::OpenRest) => self.board_changed(context),
            Command::ScrollPage(direction) if let Some(cursor) = self.live.state.cursor => {
                self.put_cursor(self.live.camera.nearest(self.live.camera.a_page_from(cursor, direction)));
            }
            Command::FirstCell => self.put_cursor(Cell::default()),
            Command::LastCell => self.put_cursor(self.board().size().area().last),
            Command::Undo | Command::Redo => {
                self.interrupt();
                self.live.undo_or_redo(command);
                self.board_changed(context);
            }
            Command::Pause => {
                self.interrupt();
                self.live.state.paused ^= true;
            }
            Command::Hint if self.first_click_is_safe() => self.hints.say(phrase!("banner.first-click-safe")),
            Command::Hint => {
                self.live.assist(Assistance::Hint);
                self.hints.ask_hint(
                    position_of(self.live.game()),
                    self.live.camera.nearest(self.focus),
                    context,
                );
            }
            Command::Odds => {
                self.live.assist(Assistance::Odds);
                self.hints.shows_odds ^= true;
                self.refresh_odds(context);
            }
            Command::Autoplay if self.autoplay.is_some() => self.autoplay = None,
            Command::Autoplay => {
                self.live.assist(Assistance::Solver);
                self.hints.clear_advice();
                self.autoplay = Some(Autoplay::new(context.now));
            }
            Command::Escape => {
                self.interrupt();
                self.hints.clear_advice();
            }
            _ => {}
        }
    }

    fn pointer(&mut self, action: Action, point: Option<Point>, context: &mut Context) {
        let cell = point.and_then(|point| point.cell_in(self.live.camera.area()));
        if !self.live.unpause_by(action)
            && let Some(click) = self.gesture.feed_on(self.live.game().board(), action, cell)
        {
            (self.live.state.cursor, self.autoplay) = (None, None);
            context.notices.clear_refusal();
            self.click(click, context);
        }
    }

    fn release_buttons(&mut self) {
        self.gesture = Gesture::default();
    }

    fn interrupt(&mut self) {
        (self.deal, self.autoplay) = (None, None);
        self.release_buttons();
    }

    fn poll(&mut self, context: &mut Context) {
        self.finish_deal(Duration::ZERO, context);
        if let Some(hinted) = self.hints.poll(&mut context.notices) {
            self.live.camera.reveal(hinted);
        }
        if self.deal.is_none() {
            self.make_autoplay_moves(context);
        }
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        match (&self.deal, &self.autoplay) {
            (Some(_), _) => Some(now + SLOW),
            (_, Some(autoplay)) => autoplay.next_wake(),
            _ => self.hints.next_wake(now),
        }
    }

    fn face(&self, cell: Cell, _: &Context) -> Face {
        if self.live.state.paused {
            return Face::Hidden;
        }
        let board = self.board();
        let mut face = MineFace::plain(board.shown(cell));
        let pressed = match self.gesture.pending().or_else(|| Some(self.deal.as_ref()?.clicks[0])) {
            Some(Click::Left(at)) if !board.open().get(at) => at == cell,
            Some(Click::Left(at) | Click::Chord(at)) => board.size().block(at).contains(cell),
            Some(Click::Right(_)) | None => false,
        };
        face.pressed =
            pressed && matches!(face.shown, Shown::Covered | Shown::Question) && !self.live.is_over();
        face.cursor = self.live.state.cursor == Some(cell);
        Face::Mine(self.hints.annotate(cell, face))
    }

    fn header(&self) -> Header {
        let header = Header::of_mines(self.board(), self.live.state.elapsed);
        let tense = header.mood == Mood::Calm && (self.gesture.is_armed() || self.deal.is_some());
        if tense { Header { mood: Mood::Tense, ..header } } else { header }
    }

    fn banner(&self, now: Instant) -> Banner {
        let time = words::time(self.live.state.elapsed);
        let mut banner = match (self.board().status(), self.live.state.assistance == Some(Assistance::Solver))
        {
            (Status::Won, true) => Banner::titled(Tone::Good, phrase!("banner.solver-won", time = time)),
            (Status::Lost, true) => Banner::titled(Tone::Bad, phrase!("banner.solver-lost", time = time)),
            (Status::Won, _) => Banner::titled(Tone::Good, phrase!("banner.won", time = time)),
            (Status::Lost, _) => Banner::titled(Tone::Bad, phrase!("banner.lost", time = time)),
            _ if let Some(banner) = self.deal.as_ref().and_then(|deal| deal.banner(now)) => banner,
            _ if self.autoplay.is_some() => {
                Banner::saying(phrase!("banner.autoplay")).button(phrase!("button.stop"), Command::Escape)
            }
            _ => Banner::default(),
        };
        banner.lines.extend(self.hints.lines(self.live.camera.area(), now));
        self.live.complete_banner(banner)
    }

    fn count_done(&self, area: Area) -> usize {
        view::cells_done(self.board(), area)
    }

    fn subject(&self) -> Subject {
        self.live.subject()
    }
}
