//! Playing a board on, and judging all of a game's clicks.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::game::{Millis, Playable, Step, Timed};
use crate::grid::Cell;
use crate::mines::solver::{Judgement, OpeningClick, Verdict, autoplay, judge, judge_game, play_on};
use crate::mines::{Board, FirstClick, Game, Mark, Move, Rules, Status, generate};
use crate::random::Seed;

/// A game after its first click, in the centre.
fn started(width: u64, height: u64, mines: u64, first_click: FirstClick, seed: u64) -> Game {
    let rules = Rules { first_click, ..Rules::custom(width, height, mines).unwrap() };
    let field = generate::deal(rules, rules.size.centre(), Seed(seed), &|| false).unwrap();
    let mut game = Game::new(Board::on(Arc::new(field), rules));
    game.play(Millis(0), Move::Open(rules.size.centre()));
    game
}

fn played_on(game: &Game) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut open = |batch: &[Cell]| {
        assert!((1..=4096).contains(&batch.len()));
        cells.extend(batch);
    };
    play_on(game.board(), game.board().size().centre(), &|| false, &mut open).unwrap();
    cells
}

#[test]
fn playing_on_ends_as_autoplay_does() {
    let mut wins = 0;
    for seed in 0..60 {
        let mut game = started(30, 16, 99, FirstClick::Opening, seed);
        let (field, cells) = (game.board().field().unwrap().clone(), played_on(&game));
        assert!(cells.iter().rev().skip(1).all(|&cell| !field.is_mine(cell)));
        cells.iter().for_each(|&cell| _ = game.play(Millis(0), Move::Open(cell)));
        let won = autoplay(&field, field.size().centre(), &|| false).unwrap();
        assert_eq!(game.board().status(), if won { Status::Won } else { Status::Lost }, "seed {seed}");
        assert_eq!(played_on(&game), []);
        wins += u32::from(won);
    }
    assert!((10..50).contains(&wins));
}

#[test]
fn playing_on_clears_a_no_guess_field_outwards_and_through_wrong_flags() {
    let mut game = started(200, 200, 7000, FirstClick::NoGuess, 1);
    let (field, centre) = (game.board().field().unwrap().clone(), game.board().size().centre());
    let flagged = field.size().cells().find(|&cell| !field.is_mine(cell)).unwrap();
    game.play(Millis(0), Move::Mark(flagged, Mark::Flag));
    let cells = played_on(&game);
    assert!(cells.contains(&flagged) && cells.iter().all(|&cell| !field.is_mine(cell)));
    assert_eq!(cells.len() as u32 + game.board().open().count(), game.board().rules().safe_cells());
    let apart = |a: Cell, b: Cell| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y));
    assert!(cells[..2000].iter().all(|&cell| apart(cell, centre) < 50));
    let jumps = cells.windows(2).filter(|pair| apart(pair[0], pair[1]) > 16).count();
    assert!(jumps < cells.len() / 100, "{jumps} jumps");
}

#[test]
fn playing_on_stops_when_asked() {
    let game = started(200, 200, 7000, FirstClick::NoGuess, 1);
    let batches = AtomicU32::new(0);
    let played = play_on(game.board(), Cell::default(), &|| batches.load(Relaxed) == 2, &mut |_| {
        _ = batches.fetch_add(1, Relaxed)
    });
    assert_eq!((played.unwrap_err().key(), batches.load(Relaxed)), ("solver.stopped", 2));
}

#[test]
fn a_game_is_judged_as_its_clicks_are_one_by_one() {
    let mut verdicts = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let (width, height, mines) = if seed % 2 == 0 { (9, 9, 16) } else { (140, 12, 300) };
        let mut game = started(width, height, mines, FirstClick::Opening, seed);
        let (field, mut random) = (game.board().field().unwrap().clone(), Seed(seed).generator());
        let mut expected = Vec::new();
        for _ in 0..150 {
            let board = game.board();
            let cell = field.size().cells().filter(|&cell| board.open().around(cell) > 0 || seed % 4 == 1);
            let cell = cell.choose(&mut random).unwrap_or_default();
            let step = match random.random_range(0..10) {
                _ if board.is_over() => game.undo_step(),
                0 | 1 => game.undo_step(),
                2 | 3 => game.redo_step(),
                4 | 5 => game.step_for(Move::Mark(cell, Mark::Flag)),
                _ if board.open().get(cell) => game.step_for(Move::Chord(cell)),
                _ => game.step_for(Move::Open(cell)),
            };
            let Some(step) = step else { continue };
            if let (Step::Play(play) | Step::Redo(play), Status::Playing) = (step, board.status())
                && let Some(click) = OpeningClick::of(board, play)
            {
                expected.push((game.log().len(), judge(&board.position(), click, &|| false).unwrap()));
            }
            game.apply(Timed { time: Millis(0), step }).unwrap();
        }
        expected.retain(|(_, judgement)| judgement.verdict != Verdict::Safe);
        let found = RefCell::new(Vec::new());
        judge_game(&game, &|| false, &|index, judgement| found.borrow_mut().push((index, judgement)));
        assert_eq!(found.borrow().len(), expected.len(), "seed {seed}");
        for ((index, found), (at, expected)) in found.take().into_iter().zip(expected) {
            let summary = |judgement: &Judgement| {
                (judgement.verdict, judgement.safer.map(|safer| safer.cell), judgement.evidence.clone())
            };
            assert_eq!((index, summary(&found)), (at, summary(&expected)), "seed {seed}");
            assert!((found.risk.value() - expected.risk.value()).abs() < 1e-9);
            verdicts.insert(found.verdict);
        }
    }
    assert!(verdicts.len() >= 4, "{verdicts:?}");
}
