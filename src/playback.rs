//! Seeks back and forth in a game's log. A seek costs the steps that it passes, never the whole game.

use std::sync::Arc;

use crate::game::{Game, NetSteps, Playable};
use crate::grid::Area;

pub struct Playback<B: Playable> {
    game: Arc<Game<B>>,
    board: B,
    shown: usize,
}

impl<B: Playable> Playback<B> {
    /// Starts before the first step.
    pub fn of(game: &Arc<Game<B>>) -> Playback<B> {
        Playback { game: game.clone(), board: game.start(), shown: 0 }
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    /// How many steps the board has been through.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Returns the cells that changed on the way.
    pub fn seek(&mut self, shown: usize) -> Option<Area> {
        let (log, to) = (self.game.log(), shown.min(self.game.log().len()));
        let from = std::mem::replace(&mut self.shown, to);
        NetSteps::between(log, from, to).run(&mut self.board)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::fifteen::{self, Direction, Slide};
    use crate::game::{Millis, Step, Timed};
    use crate::random::Seed;

    #[test]
    fn any_seek_shows_the_board_as_it_was() {
        let random = &mut Seed(3).generator();
        let mut game = fifteen::Game::new(fifteen::Rules::default().deal(Seed(3)));
        let mut boards = vec![game.board().clone()];
        while boards.len() < 300 {
            let step = match random.random_range(0..7usize) {
                way @ 0..4 => Some(Step::Play(Slide::one(Direction::ALL[way]))),
                4 => game.redo_step(),
                _ => game.undo_step(),
            };
            if step.is_some_and(|step| game.apply(Timed { time: Millis(0), step }).is_ok()) {
                boards.push(game.board().clone());
            }
        }
        let mut playback = Playback::of(&Arc::new(game));
        for _ in 0..100 {
            let shown = random.random_range(0..boards.len());
            playback.seek(shown);
            assert_eq!(playback.board(), &boards[shown]);
        }
    }
}
