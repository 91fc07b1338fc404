//! A game of Minefield. This is where clicks and keys become moves.

mod solver_moves;
mod view;

use std::sync::Arc;
use std::time::Duration;

use super::autoplay::Autoplay;
use super::deal::Deal;
use super::hints::{Hints, position_of};
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::notices::Refusal;
use crate::app::play::LiveSession;
use crate::app::view::StatusMessage;
use crate::game::Step;
use crate::grid::{Area, Cell, Direction, Point};
use crate::input::Action;
use crate::mines::bits::Bits;
use crate::mines::gesture::{Click, ClickOptions, Gesture};
use crate::mines::unfinished::Tour;
use crate::mines::{Board, FirstClick, Game, Move, Status};
use crate::phrase;
use crate::random::Seed;
use crate::session::{Assistance, GameId, Play, SessionState};

/// Nearly every deal is done within this, and then the click and its answer share one frame.
const QUICK_DEAL: Duration = Duration::from_millis(8);
/// Going to a place shows this many cells around it.
const PLACE_MARGIN: i32 = 3;

pub struct MinesPlay {
    pub live: LiveSession<Board>,
    seed: Seed,
    hints: Hints,
    gesture: Gesture,
    /// The cell that was last clicked or had the cursor. Hints look near it.
    focus: Cell,
    deal: Option<Deal>,
    autoplay: Option<Autoplay>,
    tour: Tour,
    /// The player asked to see the mines that a loss on a large field keeps hidden.
    shows_mines: bool,
}

impl MinesPlay {
    pub fn new(id: GameId, game: Arc<Game>, seed: Seed, state: SessionState, context: &Context) -> MinesPlay {
        let focus =
            state.cursor.or(game.moves().iter().rev().find_map(|play| play.cell())).unwrap_or_default();
        let live = LiveSession::new(id, game, state, Box::new(move |game| Play::Mines { game, seed }));
        let (hints, gesture, deal, autoplay, tour) = Default::default();
        let mut play =
            MinesPlay { live, seed, hints, gesture, focus, deal, autoplay, tour, shows_mines: false };
        play.board_changed(context);
        play
    }

    fn board(&self) -> &Board {
        self.live.game().board()
    }

    fn on_pointer(&mut self, action: Action, point: Option<Point>, context: &mut Context) {
        let cell = point.and_then(|point| point.cell_in(self.live.camera.area()));
        if !self.live.unpause_by(action)
            && let Some(click) = self.gesture.feed_on(self.live.game().board(), action, cell)
        {
            (self.live.state.cursor, self.autoplay) = (None, None);
            context.notices.clear_reply();
            // The first click always opens, since there is nothing to flag yet.
            let swaps = context.settings.left_flags && self.board().status() != Status::Ready;
            let click = match click {
                Click::Left(cell) if swaps && !self.board().open().get(cell) => Click::Right(cell),
                Click::Right(cell) if swaps && !self.board().open().get(cell) => Click::Left(cell),
                click => click,
            };
            self.click(click, !context.settings.no_left_chord, context);
        }
    }

    fn click(&mut self, click: Click, left_chords: bool, context: &mut Context) {
        if let Some(deal) = &mut self.deal {
            return deal.clicks.push(click);
        }
        let play = click.to_move(
            self.board(),
            ClickOptions { question_marks: context.settings.question_marks, left_chords },
        );
        self.focus = play.cell().unwrap_or(self.focus);
        match play {
            Move::Open(cell) if self.board().field().is_none() && !self.board().flags().get(cell) => {
                self.start_deal(cell, context);
            }
            _ if self.live.play(play) => self.board_changed(context),
            _ => {}
        }
    }

    fn on_command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Arrow(direction) => self.move_cursor(direction),
            Command::Reveal => self.click_cursor(Click::Left, context),
            Command::Flag => self.click_cursor(Click::Right, context),
            Command::OpenRest if self.live.play(Move::OpenRest) => {
                self.board_changed(context);
                self.board().explosion().into_iter().for_each(|cell| self.bring_into_view(cell));
            }
            Command::ScrollPage(direction) if let Some(cursor) = self.live.state.cursor => {
                self.put_cursor(self.live.camera.nearest(self.live.camera.a_page_from(cursor, direction)));
            }
            Command::FirstCell => self.put_cursor(Cell::default()),
            Command::LastCell => self.put_cursor(self.board().size().area().last),
            Command::Undo | Command::Redo => {
                self.stop();
                if let Some(Step::Undo(play) | Step::Redo(play)) = self.live.undo_or_redo(command) {
                    play.cell().into_iter().for_each(|cell| self.bring_into_view(cell));
                }
                self.board_changed(context);
            }
            Command::Pause => {
                self.stop();
                self.live.state.paused ^= true;
            }
            Command::ShowMines => self.shows_mines = true,
            Command::Hint if self.first_click_is_safe() => {
                context.notices.confirm(
                    StatusMessage::plain(phrase!("status.open-any")).note(phrase!("status.first-click-safe")),
                );
            }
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
            Command::Autoplay => self.start_autoplay(context),
            Command::Pace(_) if self.autoplay.is_some() => self.start_autoplay(context),
            Command::Escape => {
                self.stop();
                self.hints.cancel();
            }
            _ => {}
        }
    }

    /// Puts the cursor on the next or the previous unfinished place, and returns its cell.
    pub fn go_to_place(&mut self, command: Command, unfinished: &Bits) -> Option<Cell> {
        let cell = match command {
            Command::NextPlace => self.tour.next(unfinished, self.live.camera.nearest(self.focus)),
            _ => self.tour.previous(unfinished),
        }?;
        self.autoplay = None;
        self.put_cursor(cell);
        self.bring_into_view(cell);
        Some(cell)
    }

    fn bring_into_view(&mut self, cell: Cell) {
        self.focus = cell;
        self.live.camera.reveal(cell, self.board().size().around(Area::of(cell), PLACE_MARGIN));
    }

    fn board_changed(&mut self, context: &Context) {
        self.hints.clear_advice();
        self.refresh_odds(context);
        if self.board().status() == Status::Lost {
            self.hints.ask_verdict(self.live.game(), context);
        }
        self.shows_mines &= self.live.is_over();
        self.autoplay.take_if(|_| self.live.is_over());
    }

    /// Stops everything that moves by itself.
    fn stop(&mut self) {
        (self.deal, self.autoplay, self.gesture) = Default::default();
    }

    fn first_click_is_safe(&self) -> bool {
        self.board().field().is_none() && self.board().rules().first_click != FirstClick::Unprotected
    }

    fn refresh_odds(&mut self, context: &Context) {
        let has_odds = self.hints.shows_odds && !self.live.is_over() && !self.first_click_is_safe();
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
            // The keyboard has no other way to chord, so the setting for the left button does not apply.
            self.click(click(cell), true, context);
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
            Ok(()) => clicks.into_iter().for_each(|click| self.click(click, false, context)),
            Err(cause) => {
                self.autoplay = None;
                context.notices.refuse(Refusal { title: phrase!("notice.not-dealt"), cause });
            }
        }
    }
}
