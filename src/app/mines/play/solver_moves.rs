//! Makes Autoplay's moves when they are due.

use super::MinesPlay;
use crate::app::context::Context;
use crate::app::mines::autoplay::Autoplay;
use crate::app::mines::hints::position_of;
use crate::app::mines::learner::{self, READING_TIME};
use crate::mines::daily::Daily;
use crate::mines::{Mark, Move, Status, solver};
use crate::session::Assistance;
use crate::settings::Pace;

impl MinesPlay {
    pub(super) fn start_autoplay(&mut self, context: &Context) {
        self.live.assist(Assistance::Solver);
        self.hints.clear_advice();
        self.autoplay = Some(Autoplay::new(context.now));
    }

    pub(super) fn make_solver_moves(&mut self, context: &mut Context) {
        if self.waiting.is_some() || self.autoplay.as_ref().is_none_or(|autoplay| context.now < autoplay.due)
        {
            return;
        }
        if self.board().field().is_none() {
            let first = self.daily().map_or_else(|| solver::first_cell(self.board().rules()), Daily::start);
            self.bring_into_view(first);
            if self.board().flags().get(first) {
                self.live.play(Move::Mark(first, Mark::None));
            }
            self.make_move(Move::Open(first), context);
        } else if context.settings.autoplay_pace == Pace::Learner && self.board().status() == Status::Playing
        {
            self.teach(context);
        } else {
            self.open_cells(context);
        }
    }

    fn open_cells(&mut self, context: &mut Context) {
        let Some(autoplay) = &mut self.autoplay else { return };
        let allowed = autoplay.begin_turn(self.live.game(), self.focus, context);
        let (before, mut last) = (self.live.game().board().safe_cells_left(), None);
        while before - self.live.game().board().safe_cells_left() < allowed
            && !self.live.is_over()
            && let Some(cell) = autoplay.next_cell()
        {
            if self.live.game().board().flags().get(cell) {
                self.live.play(Move::Mark(cell, Mark::None));
            }
            // The solver makes no needless guess, so a ruling can change only a guess that hits a mine.
            let board = self.live.game().board();
            if board.rules().moves_mines() && board.field().is_some_and(|field| field.is_mine(cell)) {
                self.bring_into_view(cell);
                return self.make_move(Move::Open(cell), context);
            }
            if board.can_open(cell) {
                self.live.play(Move::Open(cell));
                last = Some(cell);
            }
        }
        let Some(last) = last else { return };
        self.focus = last;
        // Many moves at a time cannot be followed, so the view stays where the player put it.
        if allowed == 1 || self.board().status() == Status::Lost {
            self.bring_into_view(last);
        }
        self.board_changed(context);
    }

    /// Makes the move of the hint on show, and shows the next.
    fn teach(&mut self, context: &mut Context) {
        if let Some(play) = self.hints.hint().map(learner::move_for) {
            self.make_move(play, context);
        }
        let (Some(autoplay), None) = (&mut self.autoplay, &self.waiting) else { return };
        *autoplay = Autoplay::new(context.now + READING_TIME);
        match learner::obvious_mine(self.live.game().board(), self.focus) {
            Some(hint) => self.hints.show_hint(hint, &mut self.live.camera),
            None if self.hints.is_thinking() => {}
            None => self.hints.ask_hint(position_of(self.live.game()), self.focus, context),
        }
    }
}
