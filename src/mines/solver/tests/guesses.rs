use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::game::Playable;
use crate::mines::solver::{autoplay, first_cell, next_cells};
use crate::mines::{Board, Level, Move, Status};
use crate::random::seeded_cases;

proptest! {
    #![proptest_config(seeded_cases(300))]
    #[test]
    fn small_endgames_are_played_perfectly(width in 3..7u16, height in 2..5u16, mines in 2..7u32, seed: u64) {
        let rules = rules(width, height, mines.min(u32::from(width * height) - 2), FirstClick::Unprotected);
        let position = scattered(&dealt(rules, Cell::default(), seed), 0.3, seed);
        prop_assume!(covered(&position).len() <= 14);
        let layouts = brute_force::layouts(&position);
        let all_risky = layouts.iter().fold(0, |all, layout| all | layout).count_ones() as usize == covered(&position).len();
        prop_assume!(all_risky && (2..=100).contains(&layouts.len()));
        let (wins, chosen) = (brute_force::best_play(&position), next_cells(&position, Cell::default(), GO_ON).unwrap());
        prop_assert_eq!(wins.get(&chosen[0]), wins.values().max());
    }
}

#[test]
fn a_fifty_fifty_is_taken_before_safer_guesses() {
    // Nothing can ever tell the two cells under the 1s apart, and their numbers may help further down.
    let mut position = Position::covered(Size::new(2, 40), 12);
    [0, 1].into_iter().for_each(|x| position.set(Cell::new(x, 0), Seen::open(1)));
    assert_eq!(next_cells(&position, Cell::default(), GO_ON).unwrap(), [Cell::new(0, 1)]);
}

#[test]
fn the_first_guess_is_a_corner() {
    for (width, height, mines) in [(30, 16, 99), (9, 9, 10), (1000, 1000, 100_000)] {
        let cells = next_cells(&Position::covered(Size::new(width, height), mines), Cell::new(5, 5), GO_ON);
        assert_eq!(cells.unwrap(), [Cell::new(0, 0)]);
    }
}

#[test]
fn playing_from_positions_ends_as_autoplay_does() {
    let rules = Rules { first_click: FirstClick::Safe, ..Rules::of(Level::Expert) };
    let start = first_cell(rules);
    for seed in 0..60 {
        let field = Arc::new(dealt(rules, start, seed));
        let (mut board, mut cells) = (Board::on(field.clone(), rules), vec![start]);
        while !cells.is_empty() {
            assert!(cells.len() == 1 || cells.iter().all(|&cell| !field.is_mine(cell)));
            cells.iter().for_each(|&cell| _ = board.make(Move::Open(cell)));
            cells = if board.is_over() {
                Vec::new()
            } else {
                next_cells(&board.position(), cells[0], GO_ON).unwrap()
            };
        }
        assert_eq!(autoplay(&field, start, GO_ON), Ok(board.status() == Status::Won), "seed {seed}");
    }
}

#[test]
fn the_solver_wins_expert_at_its_published_rate() {
    let rules = Rules { first_click: FirstClick::Safe, ..Rules::of(Level::Expert) };
    let start = first_cell(rules);
    let won =
        (0..3000).filter(|&seed| autoplay(&dealt(rules, start, seed), start, GO_ON) == Ok(true)).count();
    // 41.3%, give or take two standard errors of 0.9 points.
    assert!((1185..=1293).contains(&won), "{won} of 3000");
}
