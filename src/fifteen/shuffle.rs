//! Deals boards. The same rules and seed give the same board everywhere.

use super::{Board, Direction, Slide};
use crate::game::Playable;
use crate::grid::Size;
use crate::random::Seed;
use rand::seq::{IndexedRandom, SliceRandom};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shuffle {
    /// Every solvable board but the goal is equally likely.
    #[default]
    Uniform,
    /// This many random legal moves from the goal, as the ancestors did.
    Moves(u32),
}

impl Shuffle {
    pub const OFFERED_MOVES: u32 = 150;
    pub const MAX_MOVES: u32 = 100_000;
}

/// Games rank together when these are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    pub size: Size,
    pub shuffle: Shuffle,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { size: Size::new(4, 4), shuffle: Shuffle::Uniform }
    }
}

impl Rules {
    /// Never the goal itself.
    pub fn deal(self, seed: Seed) -> Board {
        let random = &mut seed.generator();
        loop {
            let mut board = Board::goal(self.size);
            if let Shuffle::Moves(moves) = self.shuffle {
                for _ in 0..moves.max(1) {
                    let mut legal = Direction::ALL.map(Slide::one).to_vec();
                    legal.retain(|&slide| board.origin(slide).is_some());
                    board.make(*legal.choose(random).expect("the gap has a neighbour"));
                }
            }
            let mut tiles = board.tiles().to_vec();
            if self.shuffle == Shuffle::Uniform {
                tiles.shuffle(random);
            }
            if let Some(board) = Board::new(self.size, tiles).ok().filter(|board| !board.is_solved()) {
                return board;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_seed_always_names_the_same_board() {
        assert_eq!(Rules::default().deal(Seed(7)).to_string(), "9 7 13 2/14 5 11 6/4 0 1 12/10 3 8 15");
        let easy = Rules { size: Size::new(3, 3), shuffle: Shuffle::Moves(150) };
        assert_eq!(easy.deal(Seed(7)).to_string(), "6 4 3/8 0 7/2 1 5");
    }

    #[test]
    fn every_unsolved_board_is_equally_likely() {
        let rules = Rules { size: Size::new(2, 2), shuffle: Shuffle::Uniform };
        let mut counts = HashMap::<Board, f64>::new();
        (0..11_000).for_each(|seed| *counts.entry(rules.deal(Seed(seed))).or_default() += 1.0);
        let chi_squared: f64 = counts.values().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert_eq!(counts.len(), 11);
        assert!(chi_squared < 29.6, "{chi_squared} is past the 0.1% point for ten degrees of freedom");
    }

    #[test]
    fn random_moves_never_end_on_the_goal() {
        let rules = Rules { size: Size::new(2, 2), shuffle: Shuffle::Moves(2) };
        assert!(
            (0..100).map(|seed| rules.deal(Seed(seed))).all(|board| !board.is_solved() && board.moves() == 0)
        );
    }
}
