use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

use proptest::prelude::*;

use super::*;
use crate::fifteen::{MAX_SIDE, MIN_SIDE, Rules, Shuffle};
use crate::random::{Seed, seeded_cases};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

fn deal(width: u16, height: u16, shuffle: Shuffle, seed: u64) -> Board {
    Rules { size: Size::new(width, height), shuffle }.deal(Seed(seed))
}

/// Stops after `patience` questions, and checks what holds for every call.
fn solve(board: &Board, known: Option<&[Direction]>, patience: usize) -> Solution {
    let (asked, reports) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let report = |solution: &Solution| reports.lock().unwrap().push(solution.clone());
    let solution = SOLVER.solve(board, known, &|| asked.fetch_add(1, Relaxed) >= patience, &report);
    let reports = reports.into_inner().unwrap();
    assert_eq!(reports.last(), Some(&solution));
    assert!(reports.iter().all(|report| solves(board, &report.moves)), "{board}");
    for [earlier, later] in reports.array_windows() {
        let is_proof = later.optimal && later.moves == earlier.moves;
        assert!(!earlier.optimal && (later.moves.len() < earlier.moves.len() || is_proof), "{board}");
    }
    solution
}

fn shortest(board: &Board) -> usize {
    let solution = solve(board, None, usize::MAX);
    assert!(solution.optimal, "{board}");
    solution.moves.len()
}

/// Up to `most` boards with their distances, nearest first, by breadth-first search through the rules.
fn nearest(size: Size, most: usize) -> Vec<(Board, usize)> {
    let (mut found, mut queue) = (Vec::new(), VecDeque::from([(Board::goal(size), 0)]));
    let mut seen = HashMap::new();
    while let Some((board, distance)) = queue.pop_front().filter(|_| found.len() < most) {
        if seen.insert(board.tiles().to_vec(), ()).is_none() {
            for slide in Direction::ALL.map(Slide::one).into_iter().filter(|&s| board.origin(s).is_some()) {
                let mut next = board.clone();
                next.make(slide);
                queue.push_back((next, distance + 1));
            }
            found.push((board, distance));
        }
    }
    found
}

#[test]
fn lengths_match_breadth_first_search() {
    for (width, height, stride) in [(2, 2, 1), (2, 3, 1), (3, 2, 1), (2, 4, 97), (4, 2, 89), (3, 3, 499)] {
        for (board, distance) in nearest(Size::new(width, height), usize::MAX).iter().rev().step_by(stride) {
            assert_eq!(shortest(board), *distance, "{board}");
        }
    }
}

#[test]
fn boards_near_the_goal_are_proved_at_every_size() {
    let small = [(2, 5), (6, 2), (2, 7), (8, 2), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4)];
    for (width, height) in small {
        for (board, distance) in nearest(Size::new(width, height), 30_000).iter().step_by(499) {
            assert_eq!(shortest(board), *distance, "{board}");
        }
    }
}

#[test]
fn a_hard_board_gets_its_published_length() {
    // The first of Korf's hundred.
    assert_eq!(shortest(&"13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2".parse().unwrap()), 57);
}

#[test]
fn a_known_answer_gives_way_only_to_a_shorter_one() {
    let board = deal(4, 4, Shuffle::Uniform, 1);
    let plan = solve(&board, None, usize::MAX).moves;
    assert_eq!(solve(&board, Some(&plan), 0), Solution { moves: plan.clone(), optimal: false });
    assert_eq!(solve(&board, Some(&plan), usize::MAX), Solution { moves: plan.clone(), optimal: true });
    assert!(solve(&board, Some(&plan[1..]), 0).moves.len() > plan.len(), "a wrong answer is ignored");
}

#[test]
fn following_hurried_hints_reaches_the_goal() {
    let mut board = deal(5, 4, Shuffle::Uniform, 2);
    let mut plan = solve(&board, None, 0).moves;
    while !board.is_solved() {
        board.make(Slide::one(plan[0]));
        let next = solve(&board, Some(&plan[1..]), plan.len() % 7).moves;
        assert!(next.len() < plan.len());
        plan = next;
    }
}

#[test]
fn large_boards_get_shorter_answers_with_time() {
    for (width, height) in [(32, 32), (32, 31)] {
        let board = deal(width, height, Shuffle::Uniform, 3);
        let (first, later) = (solve(&board, None, 0), solve(&board, None, 5_000));
        assert!(later.moves.len() < first.moves.len() && !later.optimal, "{board}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn every_answer_obeys_the_rules(
        width in prop_oneof![MIN_SIDE..=6, MIN_SIDE..=MAX_SIDE],
        height in prop_oneof![MIN_SIDE..=6, MIN_SIDE..=MAX_SIDE],
        shuffle in prop_oneof![Just(Shuffle::Uniform), (1..300u32).prop_map(Shuffle::Moves)],
        seed: u64,
        patience in 0..100usize,
    ) {
        let board = deal(width, height, shuffle, seed);
        let solution = solve(&board, None, patience);
        if let (Shuffle::Moves(moves), true) = (shuffle, solution.optimal) {
            prop_assert!(solution.moves.len() <= moves as usize);
        }
    }
}
