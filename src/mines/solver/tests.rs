//! The solver against a slow one that shares no code with it, and against players who trust it.

use std::sync::Arc;

use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::game::Playable;
use crate::grid::Size;
use crate::mines::{
    Board, Field, FirstClick, Level, Mark, Move, Position, Rules, Seen, Status, WinRule, generate,
};
use crate::random::{Seed, seeded_cases};

const GO_ON: crate::Stop = &|| false;

fn rules(width: u16, height: u16, mines: u32, first_click: FirstClick) -> Rules {
    Rules { size: Size::new(width, height), mines, first_click, win: WinRule::Clear }
}

fn dealt(rules: Rules, start: Cell, seed: u64) -> Field {
    generate::deal(rules, start, Seed(seed), GO_ON).unwrap()
}

/// Opens each safe cell with the given chance, which makes harder positions than play does.
fn scattered(field: &Field, share: f64, seed: u64) -> Position {
    let mut random = Seed(!seed).generator();
    let mut position = Position::covered(field.size(), field.mines());
    for cell in field.size().cells().filter(|&cell| !field.is_mine(cell) && random.random_bool(share)) {
        position.set(cell, Seen::open(field.number(cell)));
    }
    position
}

fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.get(cell).number().is_none()).collect()
}

/// Every layout that agrees with the position, as a bit for each covered cell.
fn layouts(position: &Position) -> Vec<u32> {
    let (size, covered) = (position.size(), covered(position));
    let bits = |cell| {
        size.neighbours(cell).filter_map(|n| covered.iter().position(|&c| c == n)).map(|i| 1 << i).sum()
    };
    let numbers: Vec<(u32, u8)> =
        size.cells().filter_map(|cell| Some((bits(cell), position.get(cell).number()?))).collect();
    let fits = |layout: &u32| numbers.iter().all(|&(bits, n)| (layout & bits).count_ones() == u32::from(n));
    (0..1u32 << covered.len()).filter(|layout| layout.count_ones() == position.mines()).filter(fits).collect()
}

/// Follows hints to the end of the game, checking each against the layout.
fn follow_hints(field: Field, start: Cell) -> (Status, Vec<Hint>) {
    let field = Arc::new(field);
    let mut board = Board::on(field.clone(), rules(2, 2, 1, FirstClick::Safe));
    board.make(Move::Open(start));
    let mut hints: Vec<Hint> = Vec::new();
    while !board.is_over() {
        let position = board.position();
        let hint = hint(&position, hints.last().map_or(start, |hint| hint.cell), GO_ON).unwrap();
        assert_eq!(position.get(hint.cell), Seen::COVERED);
        assert!(hint.evidence.iter().all(|&cell| position.get(cell).number().is_some()));
        match hint.finding {
            Finding::Guess { .. } => {
                let odds = odds(&position, GO_ON).unwrap();
                assert!(covered(&position).into_iter().all(|cell| odds.at(cell) != Some(Chance::Safe)));
            }
            finding => assert_eq!(finding == Finding::Mine, field.is_mine(hint.cell), "{hint:?}"),
        }
        for language in crate::text::Language::all() {
            assert!(language.say(&hint.reason).ends_with('.'), "{hint:?}");
        }
        board.make(if hint.finding == Finding::Mine {
            Move::Mark(hint.cell, Mark::Flag)
        } else {
            Move::Open(hint.cell)
        });
        hints.push(hint);
    }
    (board.status(), hints)
}

#[test]
fn hints_are_never_wrong_and_always_lead_on() {
    for seed in 0..30 {
        let start = Cell::new(3, 3);
        let (status, hints) = follow_hints(dealt(Rules::of(Level::Expert), start, seed), start);
        assert!(status == Status::Won || matches!(hints.last().unwrap().finding, Finding::Guess { .. }));
    }
}

proptest! {
    #![proptest_config(seeded_cases(600))]
    #[test]
    fn odds_match_brute_force(width in 2..7u16, height in 2..5u16, mines in 1..10u32, seed: u64, lie in 0..40u8) {
        let rules = rules(width, height, mines.min(u32::from(width * height) - 1), FirstClick::Unprotected);
        let mut position = scattered(&dealt(rules, Cell::default(), seed), 0.5, seed);
        if lie <= 8 {
            position.set(rules.size.cell(seed as usize % rules.size.count()), Seen::open(lie / 2));
        }
        let covered = covered(&position);
        prop_assume!(covered.len() <= 17);
        let (layouts, odds) = (layouts(&position), odds(&position, GO_ON));
        prop_assert_eq!(odds.is_err(), layouts.is_empty());
        for (index, &cell) in covered.iter().enumerate().filter(|_| odds.is_ok()) {
            let mined = layouts.iter().filter(|&layout| layout >> index & 1 != 0).count();
            match odds.as_ref().unwrap().at(cell).unwrap() {
                Chance::Safe => prop_assert_eq!(mined, 0),
                Chance::Mine => prop_assert_eq!(mined, layouts.len()),
                Chance::Exact(chance) => {
                    prop_assert!(0 < mined && mined < layouts.len());
                    prop_assert!((chance - mined as f64 / layouts.len() as f64).abs() < 1e-12);
                }
                Chance::Estimate(_) => prop_assert!(false, "a small position is exact"),
            }
        }
    }
}
