use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::game::Playable;
use crate::mines::formats::Document;
use crate::mines::solver::{Chance, Finding, Hint, hint, odds};
use crate::mines::{Board, Level, Mark, Move, Status};
use crate::text::Language;

fn check(mines: u32, rows: &str, cell: [u16; 2], finding: Finding, evidence: &[[u16; 2]], words: &str) {
    let hint = hint(&picture(mines, rows), Cell::default(), GO_ON).unwrap();
    let numbers = BTreeSet::from_iter(hint.evidence.iter().map(|cell| [cell.x, cell.y]));
    let said = Language::english().say(&hint.reason);
    assert_eq!(([hint.cell.x, hint.cell.y], hint.finding), (cell, finding), "{rows}: {said}");
    assert_eq!(numbers, evidence.iter().copied().collect(), "{rows}: {said}");
    assert!(said.contains(words), "{rows}: {said}");
}

#[test]
fn each_kind_of_proof_is_told_with_its_numbers() {
    use Finding::*;
    check(1, "0./../..", [1, 0], Safe, &[[0, 0]], "is blank");
    check(2, "1F1..", [3, 0], Safe, &[[2, 0]], "1 already touches its mine");
    check(2, "1.1..", [3, 0], Safe, &[[0, 0], [2, 0]], "so those are mines");
    check(3, "11../..../....", [2, 0], Safe, &[[0, 0], [1, 0]], "still needs 1 mine");
    check(4, "..../.14./....", [0, 0], Safe, &[[1, 1], [2, 1]], "4 still needs 4 mines, so at least 1");
    check(1, "1../...", [2, 0], Safe, &[[0, 0]], "use up all the mines");
    check(1, "1F..", [2, 0], Safe, &[], "where every mine is");
    check(1, ".1.1.", [0, 0], Safe, &[[1, 0], [3, 0]], "need more mines than are left");
    check(1, "11/..", [0, 1], Guess { chance: 0.5, exact: true }, &[], "no later move can spare");
}

#[test]
fn a_flag_is_trusted_only_when_proved() {
    check(3, "11../..F./....", [2, 1], Finding::WrongFlag, &[[0, 0], [1, 0]], "This flag is wrong");
    check(1, "11/F.", [0, 1], Finding::Guess { chance: 0.5, exact: true }, &[], "50%");
}

#[test]
fn unflagged_mines_are_pointed_out_only_to_a_player_who_flags() {
    check(3, "1.2F...", [1, 0], Finding::Mine, &[[0, 0]], "only one covered cell");
    let unflagged = hint(&picture(3, "1.2...."), Cell::default(), GO_ON).unwrap();
    assert!(matches!(unflagged.finding, Finding::Guess { .. }));
}

#[test]
fn the_nearest_of_equal_proofs_is_chosen() {
    let position = picture(3, "1F1...1F1");
    assert_eq!([0, 8].map(|x| hint(&position, Cell::new(x, 0), GO_ON).unwrap().cell.x), [3, 5]);
    assert_eq!(
        hint(&picture(1, "1./11"), Cell::default(), GO_ON).unwrap_err().key(),
        "solver.nothing-to-open"
    );
}

#[test]
fn the_one_safe_cell_of_a_large_field_is_found_from_afar() {
    let field = dealt(rules(700, 500, 30_000, FirstClick::Opening), Cell::new(690, 490), 1);
    let mut position = scattered(&field, 1.0, 1);
    position.set(Cell::new(690, 490), Seen::COVERED);
    let hint = hint(&position, Cell::default(), GO_ON).unwrap();
    assert_eq!((hint.cell, hint.finding), (Cell::new(690, 490), Finding::Safe));
}

/// Checks a hint against the layout, and that its numbers alone prove it, with the flags that are proved.
fn verify(hint: &Hint, position: &Position, field: &Field) {
    assert!(Language::all().iter().all(|language| language.say(&hint.reason).ends_with('.')), "{hint:?}");
    let odds = odds(position, GO_ON).unwrap();
    if let Finding::Guess { chance, .. } = hint.finding {
        assert!(covered(position).into_iter().all(|cell| odds.at(cell) != Some(Chance::Safe)));
        return assert!((odds.at(hint.cell).unwrap().value() - chance).abs() < 1e-9);
    }
    assert_eq!(hint.finding == Finding::WrongFlag, position.get(hint.cell) == Seen::FLAG, "{hint:?}");
    assert_eq!(hint.finding == Finding::Mine, field.is_mine(hint.cell), "{hint:?}");
    if !format!("{:?}", hint.reason).contains("hint.count") {
        let flagged = |cell| position.get(cell) == Seen::FLAG && odds.at(cell) == Some(Chance::Mine);
        let denial = (hint.cell, hint.finding != Finding::Mine);
        assert!(!brute_force::can_agree(position, &hint.evidence, flagged, denial), "{hint:?}");
    }
}

/// Follows hints to the end of the game, now and then setting a flag at random.
fn follow_hints(field: Field, start: Cell, stray_flags: u32) -> (Status, Vec<Hint>) {
    let (field, mut random) = (Arc::new(field), Seed(stray_flags.into()).generator());
    let mut board = Board::on(field.clone(), rules(2, 2, 1, FirstClick::Safe));
    board.make(Move::Open(start));
    let mut hints: Vec<Hint> = Vec::new();
    while !board.is_over() {
        let stray = field.size().cell(random.random_range(0..field.size().count()));
        if random.random_ratio(stray_flags, 100) && !board.open().get(stray) {
            board.make(Move::Mark(stray, Mark::Flag));
        }
        let position = board.position();
        let hint = hint(&position, hints.last().map_or(start, |hint| hint.cell), GO_ON).unwrap();
        verify(&hint, &position, &field);
        board
            .make(Move::Mark(hint.cell, if hint.finding == Finding::Mine { Mark::Flag } else { Mark::None }));
        if matches!(hint.finding, Finding::Safe | Finding::Guess { .. }) {
            board.make(Move::Open(hint.cell));
        }
        hints.push(hint);
        assert!(hints.len() < 2 * field.size().count(), "the hints go round in circles");
    }
    (board.status(), hints)
}

#[test]
fn hints_are_never_wrong_and_always_lead_on() {
    let (start, mut reasons) = (Cell::new(3, 3), BTreeSet::new());
    let wide = rules(120, 8, 170, FirstClick::NoGuess);
    let tall = rules(64, 64, 200, FirstClick::NoGuess);
    for (seed, rules) in (0..).zip([Rules::of(Level::Expert); 24].into_iter().chain([wide, tall])) {
        let (status, hints) = follow_hints(dealt(rules, start, seed), start, seed as u32 % 3 * 10);
        assert!(status == Status::Won || matches!(hints.last().unwrap().finding, Finding::Guess { .. }));
        reasons.extend(hints.iter().map(|hint| hint.reason.key()));
    }
    for reason in ["hint.wrong-flag", "hint.mine-pair", "hint.safe-many", "hint.count", "hint.guess"] {
        assert!(reasons.contains(reason), "no game came to {reason}");
    }
}

#[test]
fn hints_clear_a_board_that_a_player_doubted() {
    let read = formats::read(b"9x9:4,4,m00b7d48a3e0231c419200", None);
    let Ok(Document::Board { field, start: Some(start) }) = read else { panic!("{read:?}") };
    let (status, hints) = follow_hints(field, start, 0);
    assert_eq!(status, Status::Won);
    assert!(hints.iter().all(|hint| matches!(hint.finding, Finding::Safe | Finding::Mine)));
}

#[test]
fn a_safe_cell_is_found_across_a_vast_field() {
    let mut position = Position::covered(Size::new(1100, 1000), 200_000);
    let far = Cell::new(1099, 999);
    position.set(far, Seen::open(0));
    let hint = hint(&position, Cell::default(), GO_ON).unwrap();
    assert_eq!((hint.finding, hint.evidence), (Finding::Safe, vec![far]));
    assert!(position.size().block(far).contains(hint.cell));
}
