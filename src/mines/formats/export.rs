//! Turns one of our own games into mouse events that any other program plays to the same end.

use super::board_to_clear;
use super::replay::{Event, Input, Replay};
use crate::game::{Effect, Millis, Playable, Step, Timed};
use crate::grid::Cell;
use crate::mines::gesture::{Button, Click};
use crate::mines::{Board, Game, Mark, Move, Status};

impl Replay {
    /// Undone moves are left out, and a game won by flags ends with its last safe cells being opened.
    /// A game with no cell open has no replay.
    pub fn of(game: &Game) -> Option<Replay> {
        let field = game.board().field().filter(|_| game.board().status() != Status::Ready)?;
        let mut replay = Replay::on(field.clone());
        replay.program = concat!("Minefield ", env!("CARGO_PKG_VERSION")).to_owned();
        let question_marks = game.moves().iter().any(|play| matches!(play, Move::Mark(_, Mark::Question)));
        replay.habits.question_marks = question_marks;
        let mut hand = Hand { board: board_to_clear(field.clone()), replay, question_marks, time: Millis(0) };
        for (time, play) in standing_clicks(game.log()) {
            hand.time = time;
            hand.make(play);
        }
        if game.board().status() == Status::Won {
            hand.open_the_rest();
        }
        Some(hand.replay)
    }
}

/// The clicks that lead to the last board, wasted ones too, each at the time when it was last made.
fn standing_clicks(log: &[Timed<Move>]) -> Vec<(Millis, Move)> {
    let (mut clicks, mut made_at, mut undone) = (Vec::new(), Vec::new(), Vec::new());
    for &Timed { time, step } in log {
        let made = match step {
            Step::Play(play) => Some(play),
            Step::Redo => undone.pop(),
            Step::Wasted(play) => {
                clicks.push((time, play));
                None
            }
            Step::Undo => {
                // Clicks that were wasted after the move might do something without it, so they go too.
                undone.extend(made_at.pop().and_then(|at| clicks.drain(at..).next()).map(|(_, play)| play));
                None
            }
        };
        if let Some(play) = made {
            made_at.push(clicks.len());
            clicks.push((time, play));
        }
    }
    clicks
}

/// Clicks into a replay, and watches what that does to the board.
struct Hand {
    replay: Replay,
    board: Board,
    question_marks: bool,
    time: Millis,
}

impl Hand {
    fn make(&mut self, play: Move) {
        match play {
            Move::Open(cell) => self.click(Button::Left, Click::Left(cell)),
            Move::Chord(cell) => self.click(Button::Middle, Click::Chord(cell)),
            Move::Mark(cell, _) if self.board.open().get(cell) => {
                self.click(Button::Right, Click::Right(cell))
            }
            Move::Mark(cell, mark) => self.mark(cell, mark),
        }
    }

    fn mark(&mut self, cell: Cell, mark: Mark) {
        while self.board.mark(cell) != mark {
            if self.board.mark(cell) == Mark::Flag && self.question_marks != (mark == Mark::Question) {
                self.question_marks ^= true;
                let last = *self.replay.events.last().expect("a click set the flag");
                self.replay.events.push(Event { input: Input::ToggleMarks, ..last });
            }
            self.click(Button::Right, Click::Right(cell));
        }
    }

    /// Zeros go first, so that no click is spent on a cell that they open.
    fn open_the_rest(&mut self) {
        let field = self.replay.field.clone();
        for zeros_only in [true, false] {
            for cell in field.size().cells() {
                if self.board.is_over() {
                    return;
                }
                let covered_and_safe = !self.board.open().get(cell) && !field.is_mine(cell);
                if covered_and_safe && !(zeros_only && field.number(cell) > 0) {
                    self.make(Move::Open(cell));
                }
            }
        }
    }

    fn click(&mut self, button: Button, click: Click) {
        let mut habits = self.replay.habits;
        habits.question_marks = self.question_marks;
        let play = click.to_move(&self.board, habits);
        self.replay.click(self.time.0.min(i64::MAX as u64) as i64, button, play.cell());
        if self.board.effect(play) == Effect::Changes {
            self.board.make(play);
        }
    }
}
