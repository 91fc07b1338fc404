//! Asks the solver for hints, for a solution to play, and for the shortest solution after a win.

use std::collections::VecDeque;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::view::{StatusMessage, words};
use crate::fifteen::solver::{self, Solution};
use crate::fifteen::{Board, Direction, Game, Slide};
use crate::phrase;
use crate::text::Phrase;

/// Solve and Step wait this long for a proof before they play the best so far.
const PROOF_WAIT: Duration = Duration::from_secs(3);
const MOVE_TIME: Duration = Duration::from_millis(180);
/// A long solution is played faster, to take no longer than this.
const LONGEST_PLAYBACK: Duration = Duration::from_secs(90);

/// A solution. It is kept and updated across moves, so that following hints never leads in a circle.
struct Plan {
    moves: VecDeque<Direction>,
    optimal: bool,
}

enum Progress {
    Found(Solution),
    Done,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    None,
    Hint,
    /// The next move is due at this moment.
    Solve(Instant),
    Step(Instant),
    /// Waits for the next Step.
    Stepped,
    /// The plan is for the board at the start.
    Shortest,
}

#[derive(Default)]
pub struct Hints {
    purpose: Purpose,
    plan: Option<Plan>,
    search: Option<Job<Progress>>,
    /// The length of the solution being played, once it has begun.
    length: Option<usize>,
}

impl Hints {
    /// `command` is Hint, Autoplay or Step.
    pub fn ask(&mut self, command: Command, board: &Board, context: &Context) {
        if command == Command::Hint || !self.is_solving() {
            self.length = None;
            if self.search.is_none() && !self.plan.as_ref().is_some_and(|plan| plan.optimal) {
                self.start_search(board.clone(), context);
            }
        }
        self.purpose = match command {
            Command::Hint => Purpose::Hint,
            Command::Step => Purpose::Step(context.now),
            _ => Purpose::Solve(context.now),
        };
    }

    pub fn ask_shortest(&mut self, game: &Game, context: &Context) {
        let moves = game.moves().iter().flat_map(|slide| repeat_n(slide.direction, slide.tiles.into()));
        self.plan = Some(Plan { moves: moves.collect(), optimal: false });
        self.purpose = Purpose::Shortest;
        self.start_search(game.start(), context);
    }

    pub fn is_running(&self) -> bool {
        matches!(self.purpose, Purpose::Solve(_))
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.purpose, Purpose::Solve(_) | Purpose::Step(_) | Purpose::Stepped)
    }

    pub fn stop_solving(&mut self) {
        if self.is_solving() {
            self.cancel();
        }
    }

    pub fn cancel(&mut self) {
        self.search = None;
        if self.purpose != Purpose::Shortest {
            self.purpose = Purpose::None;
        }
    }

    /// Keeps the plan valid after a slide, and cancels the search on the board before it.
    pub fn follow(&mut self, slide: Slide) {
        self.search = None;
        if self.purpose == Purpose::Shortest {
            self.plan = None;
        }
        if !self.is_solving() {
            self.purpose = Purpose::None;
        }
        let Some(plan) = &mut self.plan else { return };
        for _ in 0..slide.tiles {
            if plan.moves.pop_front_if(|next| *next == slide.direction).is_none() {
                plan.moves.push_front(slide.direction.opposite());
                plan.optimal = false;
            }
        }
    }

    pub fn poll(&mut self) {
        while let Some(progress) = self.search.as_ref().and_then(Job::take) {
            match progress {
                Progress::Found(found) => {
                    self.plan = Some(Plan { moves: found.moves.into(), optimal: found.optimal })
                }
                Progress::Done => self.search = None,
            }
        }
    }

    pub fn hint(&self) -> Option<Direction> {
        self.plan.as_ref().filter(|_| self.purpose == Purpose::Hint)?.moves.front().copied()
    }

    /// The solver's next move, if its time has come.
    pub fn move_due(&mut self, now: Instant) -> Option<Direction> {
        let plan = self.plan.as_ref().filter(|_| self.next_wake().is_some_and(|wake| wake <= now))?;
        let next = *plan.moves.front()?;
        let length = self.length.unwrap_or(plan.moves.len());
        self.purpose = match self.purpose {
            Purpose::Solve(due) => {
                // After a wait the solution goes on at its pace, without catching up.
                let from = if self.length.is_none() || now - due > MOVE_TIME { now } else { due };
                Purpose::Solve(from + MOVE_TIME.min(LONGEST_PLAYBACK / length as u32))
            }
            _ => Purpose::Stepped,
        };
        self.length = Some(length);
        Some(next)
    }

    pub fn next_wake(&self) -> Option<Instant> {
        let (Purpose::Solve(due) | Purpose::Step(due), Some(_)) = (self.purpose, &self.plan) else {
            return None;
        };
        Some(if self.search.is_some() { due + PROOF_WAIT } else { due })
    }

    pub fn message(&self) -> Option<StatusMessage> {
        let stop = |message: StatusMessage| message.button(phrase!("button.stop"), Command::Escape);
        let plan = match (&self.plan, self.purpose) {
            (_, Purpose::None | Purpose::Shortest) => return None,
            (None, _) => return Some(stop(StatusMessage::plain(phrase!("status.searching")))),
            (Some(plan), _) => plan,
        };
        let left = plan.moves.len();
        let to_go = phrase!("status.to-go", moves = words::moves(left as u32), proof = self.proof(plan));
        if self.purpose == Purpose::Hint {
            return Some(StatusMessage::plain(phrase!("status.hint-tile")).note(to_go));
        }
        let length = self.length.unwrap_or(left);
        let mut message =
            StatusMessage::plain(phrase!("status.solution", moves = words::moves(length as u32)));
        message.progress = Some(1.0 - left as f32 / length as f32);
        message.notes.push(phrase!("notice.cause", cause = self.proof(plan)));
        Some(if self.is_running() {
            stop(message)
        } else {
            message.button(phrase!("button.go-on"), Command::Autoplay)
        })
    }

    pub fn shortest(&self) -> Option<Phrase> {
        let plan = self.plan.as_ref().filter(|_| self.purpose == Purpose::Shortest)?;
        let moves = words::moves(plan.moves.len() as u32);
        Some(match plan.optimal {
            true => phrase!("status.shortest", moves = moves),
            false => phrase!("status.shortest-found", moves = moves),
        })
    }

    fn proof(&self, plan: &Plan) -> Phrase {
        match (plan.optimal, &self.search) {
            (true, _) => phrase!("proof.least"),
            (false, Some(_)) => phrase!("proof.searching"),
            (false, None) => phrase!("proof.none"),
        }
    }

    fn start_search(&mut self, board: Board, context: &Context) {
        let known = self.plan.as_ref().map(|plan| Vec::from(plan.moves.clone()));
        let (solver, began, limit) =
            (context.solver.clone(), context.now, solver::default_time_limit(board.size()));
        self.search = Some(Job::stream(context, move |stop, send| {
            let report = |found: &Solution| send(Progress::Found(found.clone()));
            let spent = || if stop() { 1.0 } else { began.elapsed().div_duration_f64(limit) };
            let best = solver.solve(&board, known.as_deref(), &spent, &report);
            send(Progress::Found(best));
            send(Progress::Done);
        }));
    }
}
