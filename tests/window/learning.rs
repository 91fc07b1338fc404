//! Proofs, the review, patterns and practice, in the real window.

use std::fs;

use minefield::grid::Cell;
use minefield::mines::formats;
use minefield::mines::solver::{self, Chance};

use crate::desk::*;

/// The colours of the marks A and B.
const MARKS: [u32; 2] = [0x1860e0, 0xc85000];

fn one_two_one(language: &str) -> Desk {
    let mut desk = Desk::new();
    desk.write_settings(&format!("language = \"{language}\"\n"));
    fs::write(desk.path("board.txt"), "*....\n.*.*.\n.....\n.....\n").unwrap();
    desk.start("board.txt");
    desk.grid(5, MINE_CELL).click([Cell::new(2, 3)], 1);
    desk
}

#[track_caller]
fn expect_marks_on_the_board_and_in_the_text(desk: &Desk) {
    let window = desk.geometry();
    let board = Geometry {
        x: window.x + desk.grid(5, MINE_CELL).left,
        y: window.y + FIELD_TOP,
        w: 5 * MINE_CELL,
        h: 4 * MINE_CELL,
    };
    let reaches_past_the_board = |found: Geometry| {
        found.y < board.y || found.y + found.h > board.y + board.h || found.x + found.w > board.x + board.w
    };
    for mark in MARKS {
        eventually(|| desk.find_colour(board, mark), Option::is_some);
        eventually(
            || desk.find_colour(Geometry { x: 0, y: 0, w: 1280, h: 900 }, mark),
            |found| found.is_some_and(reaches_past_the_board),
        );
    }
}

#[test]
fn a_proof_has_the_same_colours_on_the_board_and_in_its_sentence() {
    for language in ["en", "ru"] {
        let desk = one_two_one(language);
        desk.keys("h");
        expect_marks_on_the_board_and_in_the_text(&desk);
        assert_eq!(desk.complaints(), "");
    }
}

#[test]
fn the_review_shows_the_fatal_moment_in_the_same_window() {
    let desk = one_two_one("en");
    desk.grid(5, MINE_CELL).click([Cell::new(1, 1)], 1);
    desk.expect_tone(LOST);
    let window = desk.geometry();
    desk.keys("F7");
    eventually(|| desk.title(), |title| title == "Minefield: review");
    let under_the_window = Geometry { y: window.y + window.h, h: 60, ..window };
    eventually(|| desk.find_colour(under_the_window, NOTE), Option::is_some);
    desk.keys("Right");
    expect_marks_on_the_board_and_in_the_text(&desk);
    desk.keys("Escape");
    desk.expect_tone(LOST);
    assert_eq!((desk.geometry(), desk.complaints()), (window, String::new()));
}

#[test]
fn a_pattern_is_practised_from_its_page_and_the_progress_is_kept() {
    let desk = Desk::playing("");
    desk.open_dialog("alt+h p");
    desk.keys("Down Down Return");
    eventually(|| desk.title(), |title| title == "Minefield: practice");
    let position = formats::read_position(
        &desk
            .position(|text| text.starts_with("9x7") && !text.starts_with("9x7x0"))
            .replace('/', "\n")
            .into_bytes(),
    )
    .unwrap();
    let odds = solver::odds(&position, &|| false).unwrap();
    let safe = position
        .size()
        .cells()
        .find(|&cell| position.get(cell).number().is_none() && odds.at(cell) == Some(Chance::Safe));
    desk.grid(position.size().width.into(), MINE_CELL).click(safe, 1);
    desk.expect_tone(WON);
    let stored = || fs::read_to_string(desk.path(".local/share/minefield/practice.toml")).unwrap_or_default();
    eventually(stored, |text| text.contains("1-1 = { tries = 1, right = 1"));
    assert_eq!(desk.complaints(), "");
}
