use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::brute_force::layouts;
use super::*;
use crate::game::Playable;
use crate::mines::solver::{Chance, Judgement, OpeningClick, SaferCell, Verdict, judge, next_cells, percent};
use crate::mines::{Board, Mark, Move};

const A: &[(u16, u16)] = &[(0, 0), (2, 1), (6, 4), (1, 6), (7, 7), (8, 7), (6, 8)];
const B: &[(u16, u16)] = &[(0, 0), (2, 0), (2, 1), (4, 5), (6, 5)];

fn open(x: u16, y: u16) -> Move {
    Move::Open(Cell::new(x, y))
}

fn last_move(mines: &[(u16, u16)], moves: &[Move]) -> Judgement {
    let field = Field::with_mines(Size::new(9, 9), mines.iter().map(|&(x, y)| Cell::new(x, y)));
    let mut board = Board::on(Arc::new(field), Rules::default());
    let (&last, before) = moves.split_last().unwrap();
    for &play in before {
        board.make(play);
    }
    judge(&board.position(), OpeningClick::of(&board, last).unwrap(), GO_ON).unwrap()
}

#[test]
fn an_enclosed_fifty_fifty_is_unavoidable_though_a_safe_cell_is_left() {
    let judged = last_move(B, &[open(0, 8), open(0, 0)]);
    assert_eq!((judged.verdict, judged.risk), (Verdict::Unavoidable, Chance::Exact(0.5)));
    assert_eq!(last_move(B, &[open(0, 8), open(5, 5)]).verdict, Verdict::Safe);
}

#[test]
fn a_needed_guess_is_risky_beside_a_much_safer_one() {
    let judged = last_move(A, &[open(1, 0), open(0, 0)]);
    let safer = judged.safer.unwrap();
    assert_eq!(judged.verdict, Verdict::Risky);
    assert_eq!([judged.risk, safer.risk].map(|risk| percent(risk.value())), ["40", "7"]);
    assert_eq!(last_move(A, &[open(1, 0), Move::Open(safer.cell)]).verdict, Verdict::Best);
}

#[test]
fn a_chord_that_hits_a_mine_blames_the_flags() {
    let flags = [Cell::new(0, 0), Cell::new(1, 2)];
    let [right, wrong] = flags.map(|cell| Move::Mark(cell, Mark::Flag));
    let judged = last_move(A, &[open(1, 1), right, wrong, Move::Chord(Cell::new(1, 1))]);
    assert_eq!(judged.verdict, Verdict::WrongFlag);
    assert!((judged.risk.value() - 27.0 / 28.0).abs() < 1e-12, "one pair of the eight cells is right");
}

#[test]
fn a_proved_mine_comes_with_its_proof() {
    let judged = last_move(B, &[open(0, 8), open(4, 5)]);
    assert_eq!((judged.verdict, judged.risk, judged.safer), (Verdict::Mine, Chance::Mine, None));
    assert_eq!(judged.evidence, [Cell::new(3, 4)]);
}

#[test]
fn a_needless_guess_points_at_the_nearest_safe_cell() {
    let judged =
        |mines, rows, x, y| judge(&picture(mines, rows), OpeningClick::Cell(Cell::new(x, y)), GO_ON).unwrap();
    let needless = judged(3, "11../..../....", 0, 1);
    assert_eq!(needless.verdict, Verdict::Needless);
    assert_eq!(needless.safer, Some(SaferCell { cell: Cell::new(2, 1), risk: Chance::Safe }));
    assert_eq!(judged(1, "1../...", 2, 1).verdict, Verdict::Safe, "by the mine count");
    assert_eq!(judged(3, "11..../......", 0, 1).verdict, Verdict::Needless, "2,0 can tell the pair apart");
    assert_eq!(judged(3, "1...../1.....", 1, 0).verdict, Verdict::Unavoidable, "no cell can");
}

#[test]
fn verdicts_agree_with_a_list_of_all_layouts() {
    let mut seen = BTreeSet::new();
    for seed in 0..3000 {
        let random = &mut Seed(seed).generator();
        let (width, height) = [(4, 4), (5, 3), (8, 2)][seed as usize % 3];
        let rules = rules(width, height, random.random_range(2..7), FirstClick::Unprotected);
        let (size, field) = (rules.size, dealt(rules, Cell::default(), seed));
        let position = scattered(&field, random.random_range(0.2..0.9), seed);
        let (cells, all) = (covered(&position), layouts(&position));
        let bits = |some: &[Cell]| {
            (0..).zip(&cells).filter(|(_, c)| some.contains(c)).map(|(i, _)| 1 << i).sum::<u32>()
        };
        let block = |cell| bits(&Vec::from_iter(size.neighbours(cell)));
        let risk_of = |some: &[Cell]| {
            let mask = bits(some);
            all.iter().filter(|&layout| layout & mask != 0).count() as f64 / all.len() as f64
        };
        let cell = size.cell(random.random_range(0..size.count()));
        let mut around = Vec::from_iter(size.neighbours(cell).filter(|other| cells.contains(other)));
        let click = match position.get(cell).number() {
            None => OpeningClick::Cell(cell),
            Some(number) => {
                for _ in 0..number {
                    let flag = *around.choose(random).unwrap();
                    around.retain(|&other| other != flag);
                }
                let hit = around.iter().copied().find(|&other| field.is_mine(other));
                OpeningClick::Chord { number: cell, cells: around, hit }
            }
        };
        let (judged, risk) = (judge(&position, click.clone(), GO_ON).unwrap(), risk_of(click.cells()));
        let lowest = cells.iter().map(|&other| risk_of(&[other])).fold(1.0, f64::min);
        assert!((judged.risk.value() - risk).abs() < 1e-9, "seed {seed}: {judged:?}, not {risk}");
        let expected = match click {
            _ if risk == 0.0 => Verdict::Safe,
            OpeningClick::Chord { hit: Some(_), .. } => Verdict::WrongFlag,
            _ if risk == 1.0 => Verdict::Mine,
            _ if judged.verdict == Verdict::Unavoidable => Verdict::Unavoidable,
            _ if lowest == 0.0 => Verdict::Needless,
            _ if risk < lowest + 0.030_001 => Verdict::Best,
            _ => {
                let choice = next_cells(&position, cell, GO_ON).unwrap()[0];
                let same = click.cells().contains(&choice) && risk_of(&[choice]) == risk;
                if same { Verdict::Best } else { Verdict::Risky }
            }
        };
        assert_eq!(judged.verdict, expected, "seed {seed}");
        seen.insert(expected);
        if let Some(safer) = judged.safer {
            assert!((risk_of(&[safer.cell]) - lowest).abs() + (safer.risk.value() - lowest).abs() < 1e-9);
        }
        if !judged.evidence.is_empty() {
            let sums =
                Vec::from_iter(judged.evidence.iter().map(|&n| (block(n), u32::from(field.number(n)))));
            let own = bits(&[cell]);
            let fits = |layout: u32| sums.iter().all(|&(mask, sum)| (layout & mask).count_ones() == sum);
            assert!((0..1 << cells.len()).all(|layout| layout & own != 0 || !fits(layout)), "seed {seed}");
        }
        if expected == Verdict::Unavoidable {
            // Even with every cell that is ever proved safe opened, the risk stays as it was.
            let mut later = position.clone();
            loop {
                let mined = layouts(&later).into_iter().fold(0, |any, layout| any | layout);
                let safe = Vec::from_iter((0..).zip(covered(&later)).filter(|(i, _)| mined >> i & 1 == 0));
                if safe.is_empty() {
                    break;
                }
                safe.into_iter().for_each(|(_, safe)| later.set(safe, Seen::open(field.number(safe))));
            }
            let left = (0..).zip(covered(&later)).filter(|(_, other)| click.cells().contains(other));
            let (mask, rest) = (left.map(|(i, _)| 1 << i).sum::<u32>(), layouts(&later));
            let hits = rest.iter().filter(|&layout| layout & mask != 0).count();
            assert!((hits as f64 / rest.len() as f64 - risk).abs() < 1e-9, "seed {seed}");
        }
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}
