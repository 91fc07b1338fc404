use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};

use super::slow::needs_no_guess;
use super::*;
use crate::mines::measures::bbbv;
use crate::mines::solver::autoplay;

fn no_guess(width: u16, height: u16, mines: u32) -> Rules {
    rules(width, height, mines, FirstClick::NoGuess)
}

#[test]
fn every_no_guess_deal_is_cleared_by_a_slow_checker() {
    let sizes = [
        (9, 9, 10),
        (16, 16, 40),
        (30, 16, 99),
        (30, 16, 170),
        (30, 16, 200),
        (9, 9, 60),
        (70, 40, 600),
        (4, 4, 6),
    ];
    for rules in sizes.map(|(width, height, mines)| no_guess(width, height, mines)) {
        for seed in 0..12 {
            let start = rules.size.cell(seed as usize * 7919 % rules.size.count());
            let field = dealt(rules, start, seed);
            assert_eq!((field.mines(), field.number(start)), (rules.mines, 0));
            assert!(needs_no_guess(&field, start), "{rules:?}, seed {seed}");
            assert_eq!(autoplay(&field, start, GO_ON), Ok(true));
        }
    }
}

#[test]
fn every_no_guess_field_is_equally_likely() {
    let (rules, start) = (no_guess(5, 4, 3), Cell::default());
    let free = Vec::from_iter(rules.size.cells().filter(|cell| cell.x > 1 || cell.y > 1));
    let field =
        |bits: u32| Field::with_mines(rules.size, (0..16).filter(|i| bits >> i & 1 != 0).map(|i| free[i]));
    let all = Vec::from_iter((0..1 << 16).filter(|bits: &u32| bits.count_ones() == 3).map(field));
    let good = all.iter().filter(|field| needs_no_guess(field, start));
    let mut counts = HashMap::<Vec<String>, f64>::from_iter(good.map(|field| (field.rows().collect(), 0.0)));
    assert!(counts.len() < all.len() * 9 / 10, "many of the fields need a guess");
    for seed in 0..30 * counts.len() as u64 {
        *counts.get_mut(&Vec::from_iter(dealt(rules, start, seed).rows())).expect("it needs no guess") += 1.0;
    }
    let (chi_squared, freedom) =
        (counts.values().map(|count| (count - 30.0).powi(2) / 30.0).sum::<f64>(), counts.len() as f64);
    assert!(counts.values().all(|&count| count > 0.0));
    assert!(chi_squared < freedom + 3.5 * (2.0 * freedom).sqrt(), "{chi_squared} for {freedom} fields");
}

#[test]
fn a_seed_always_names_the_same_no_guess_field() {
    let rows = |mines| Vec::from_iter(dealt(no_guess(9, 5, mines), Cell::new(1, 1), 7).rows()).join("/");
    assert_eq!(
        [rows(9), rows(18)],
        [
            "...*...../...*..*../....*...*/*.....*../**.......",
            "...*****./...*.*..*/....**.../...*..*.*/**....***"
        ]
    );
    assert_eq!(bbbv(&dealt(no_guess(200, 200, 9000), Cell::new(1, 1), 7)), 16_204);
}

#[test]
fn dense_deals_stay_interesting() {
    let total: u32 = (0..100).map(|seed| bbbv(&dealt(no_guess(30, 16, 170), Cell::new(15, 8), seed))).sum();
    assert!(total > 100 * 201, "the mean 3BV of Tatham's is 211");
}

#[test]
fn a_field_too_dense_is_refused_and_never_dealt_with_a_guess() {
    let refusal =
        |rules: Rules, stop| generate::deal(rules, rules.size.centre(), Seed(1), stop).unwrap_err().key();
    for rules in [no_guess(9, 9, 75), no_guess(2, 2, 1), no_guess(3, 3, 4)] {
        assert_eq!(refusal(rules, GO_ON), "solver.too-dense", "it is impossible, so there is no wait");
    }
    let asked = AtomicU32::new(0);
    assert_eq!(
        refusal(no_guess(100, 100, 8000), &|| asked.fetch_add(1, Ordering::Relaxed) > 20),
        "solver.too-dense"
    );
    assert_eq!(dealt(no_guess(9, 9, 80), Cell::new(4, 4), 1).number(Cell::new(4, 4)), 8, "one click wins");
}
