//! The move log that both games use. A game is its starting board plus its timed steps.

use std::fmt::Debug;

use crate::grid::Area;
use crate::phrase;
use crate::text::Phrase;

/// Time on the game's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Millis(pub u64);

impl Millis {
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

/// What a move would do to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Changes,
    /// A player can try it, to no effect.
    Nothing,
    Impossible,
}

/// The rules of one game.
pub trait Playable: Clone + Debug {
    type Move: Copy + Debug + Eq;

    fn effect(&self, play: Self::Move) -> Effect;
    /// Makes a move whose effect is [`Effect::Changes`], and returns the cells that may look different.
    fn make(&mut self, play: Self::Move) -> Area;
    /// Takes back `play`, which was the last move made.
    fn take_back(&mut self, play: Self::Move) -> Area;
    fn is_over(&self) -> bool;
    /// Drops any earlier release's rule that the board keeps for a stored game. No move is made yet.
    fn use_current_rules(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<M> {
    Play(M),
    /// A click that changed nothing. It is kept because efficiency counts it.
    Wasted(M),
    /// Takes back this move, which was the last one made.
    Undo(M),
    /// Makes this move again, which was the last one taken back.
    Redo(M),
}

impl<M> Step<M> {
    /// Changes the board, with no check. Returns the cells that may look different.
    pub fn run(self, board: &mut impl Playable<Move = M>) -> Option<Area> {
        match self {
            Step::Play(play) | Step::Redo(play) => Some(board.make(play)),
            Step::Undo(play) => Some(board.take_back(play)),
            Step::Wasted(_) => None,
        }
    }

    pub fn inverse(self) -> Step<M> {
        match self {
            Step::Play(play) | Step::Redo(play) => Step::Undo(play),
            Step::Undo(play) => Step::Redo(play),
            wasted => wasted,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<M> {
    pub time: Millis,
    pub step: Step<M>,
}

#[derive(Clone, Debug)]
pub struct Game<B: Playable> {
    board: B,
    log: Vec<Timed<B::Move>>,
    made: Vec<B::Move>,
    undone: Vec<B::Move>,
}

impl<B: Playable> Game<B> {
    pub fn new(start: B) -> Game<B> {
        Game { board: start, log: Vec::new(), made: Vec::new(), undone: Vec::new() }
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    /// For changes that are no move, such as dealing a field.
    pub(crate) fn board_mut(&mut self) -> &mut B {
        &mut self.board
    }

    /// Every step so far, undos included. It only ever grows.
    pub fn log(&self) -> &[Timed<B::Move>] {
        &self.log
    }

    /// The moves that lead from the start to the present board.
    pub fn moves(&self) -> &[B::Move] {
        &self.made
    }

    /// The time of the last step.
    pub fn time(&self) -> Millis {
        self.log.last().map_or(Millis(0), |last| last.time)
    }

    pub fn undo_step(&self) -> Option<Step<B::Move>> {
        self.made.last().copied().map(Step::Undo)
    }

    pub fn redo_step(&self) -> Option<Step<B::Move>> {
        self.undone.last().copied().map(Step::Redo)
    }

    /// The board before the first move.
    pub fn start(&self) -> B {
        let mut board = self.board.clone();
        for &play in self.made.iter().rev() {
            board.take_back(play);
        }
        board
    }

    /// The game as it was after its first `steps` steps. With no steps, it is under the current rules.
    pub fn until(&self, steps: usize) -> Game<B> {
        let mut game = Game::new(self.start());
        if steps == 0 {
            game.board.use_current_rules();
        }
        for &timed in &self.log[..steps] {
            game.apply(timed).expect("these steps were applied before");
        }
        game
    }

    /// The step that trying `play` now amounts to, if a player can try it at all.
    pub fn step_for(&self, play: B::Move) -> Option<Step<B::Move>> {
        match self.board.effect(play) {
            _ if self.board.is_over() => None,
            Effect::Changes => Some(Step::Play(play)),
            Effect::Nothing => Some(Step::Wasted(play)),
            Effect::Impossible => None,
        }
    }

    /// The one way to change a game, for play, undo, loading and replay alike. Returns what changed.
    pub fn apply(&mut self, timed: Timed<B::Move>) -> Result<Option<Area>, Phrase> {
        let number = self.log.len() + 1;
        if timed.time < self.time() {
            return Err(phrase!("game.time-goes-back", number = number));
        }
        let allowed = match timed.step {
            Step::Play(play) | Step::Wasted(play) => self.step_for(play),
            Step::Undo(_) => self.undo_step(),
            Step::Redo(_) => self.redo_step(),
        };
        if allowed != Some(timed.step) {
            return Err(phrase!("game.impossible-move", number = number));
        }
        match timed.step {
            Step::Wasted(_) => {}
            Step::Play(play) => {
                self.undone.clear();
                self.made.push(play);
            }
            Step::Undo(_) => self.undone.extend(self.made.pop()),
            Step::Redo(_) => self.made.extend(self.undone.pop()),
        }
        self.log.push(timed);
        Ok(timed.step.run(&mut self.board))
    }

    /// Tries a move as a player would: one that cannot be made is passed over. Returns what changed.
    pub fn play(&mut self, time: Millis, play: B::Move) -> Option<Area> {
        let step = self.step_for(play)?;
        self.apply(Timed { time: time.max(self.time()), step }).ok()?
    }
}
