//! Winds a finished log back and forth. Seeking costs the steps passed, never the whole game.

use crate::game::{Game, Millis, Playable, Step};
use crate::grid::Area;

/// A step of the log with undo and redo spelled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<M> {
    Make(M),
    TakeBack(M),
    Wasted(M),
}

#[derive(Clone, Copy, Debug)]
pub struct Frame<M> {
    pub time: Millis,
    pub turn: Turn<M>,
}

#[derive(Clone, Debug)]
pub struct Reel<B: Playable> {
    board: B,
    frames: Vec<Frame<B::Move>>,
    shown: usize,
}

impl<B: Playable> Reel<B> {
    /// Wound to the start.
    pub fn of(game: &Game<B>) -> Reel<B> {
        let (mut made, mut undone) = (Vec::new(), Vec::new());
        let pass = |from: &mut Vec<B::Move>, to: &mut Vec<B::Move>| {
            let play = from.pop().expect("the game checked its log");
            to.push(play);
            play
        };
        let frames = game.log().iter().map(|timed| {
            let turn = match timed.step {
                Step::Play(play) => {
                    made.push(play);
                    Turn::Make(play)
                }
                Step::Wasted(play) => Turn::Wasted(play),
                Step::Undo => Turn::TakeBack(pass(&mut made, &mut undone)),
                Step::Redo => Turn::Make(pass(&mut undone, &mut made)),
            };
            Frame { time: timed.time, turn }
        });
        Reel { board: game.start(), frames: frames.collect(), shown: 0 }
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    pub fn frames(&self) -> &[Frame<B::Move>] {
        &self.frames
    }

    /// How many frames the board has been through.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Returns what changed on the way.
    pub fn wind_to(&mut self, shown: usize) -> Option<Area> {
        let mut changed: Option<Area> = None;
        while self.shown != shown.min(self.frames.len()) {
            let forward = self.shown < shown;
            let turn = self.frames[self.shown - usize::from(!forward)].turn;
            self.shown = if forward { self.shown + 1 } else { self.shown - 1 };
            let area = match (turn, forward) {
                (Turn::Make(play), true) | (Turn::TakeBack(play), false) => self.board.make(play),
                (Turn::Make(play), false) | (Turn::TakeBack(play), true) => self.board.take_back(play),
                (Turn::Wasted(_), _) => continue,
            };
            changed = Some(area.including(changed));
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::fifteen::{self, Direction, Slide};
    use crate::game::Timed;
    use crate::random::Seed;

    #[test]
    fn any_seek_shows_the_board_as_it_was() {
        let random = &mut Seed(3).generator();
        let mut game = fifteen::Game::new(fifteen::Rules::default().deal(Seed(3)));
        let mut boards = vec![game.board().clone()];
        while boards.len() < 300 {
            let step = match random.random_range(0..7usize) {
                way @ 0..4 => Step::Play(Slide::one(Direction::ALL[way])),
                4 => Step::Redo,
                _ => Step::Undo,
            };
            if game.apply(Timed { time: Millis(0), step }).is_ok() {
                boards.push(game.board().clone());
            }
        }
        let mut reel = Reel::of(&game);
        for _ in 0..100 {
            let shown = random.random_range(0..boards.len());
            reel.wind_to(shown);
            assert_eq!(reel.board(), &boards[shown]);
        }
    }
}
