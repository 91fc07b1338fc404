//! Hints, odds, autoplay and cancelling, in both games.

use minefield::grid::{Cell, Size};

use crate::desk::*;
use crate::fifteen::GOAL;
use crate::mines::on_the_wall;

const SAFE: u32 = 0x68c880;
const MINE: u32 = 0xe08078;
const HINTED_TILE: u32 = 0x000000;

#[test]
fn odds_follow_the_play() {
    let desk = on_the_wall();
    let grid = desk.grid(5, MINE_CELL);
    desk.keys("ctrl+d");
    grid.click([Cell::new(0, 0)], 1);
    grid.expect_colour(Cell::new(3, 0), MINE);
    grid.expect_colour(Cell::new(3, 1), SAFE);
    grid.expect_colour(Cell::new(4, 2), SAFE);
    desk.keys("ctrl+d");
    grid.expect_colour(Cell::new(3, 0), FACE);
}

#[test]
fn a_hint_marks_a_cell_truly_and_says_why() {
    let desk = on_the_wall();
    let grid = desk.grid(5, MINE_CELL);
    grid.click([Cell::new(0, 0)], 1);
    desk.keys("h");
    desk.expect_message(true);
    let colours = || [0, 1, 2].map(|y| grid.colour(Cell::new(3, y)));
    let seen = eventually(colours, |seen| seen.contains(&MINE) || seen.contains(&SAFE));
    assert!(seen[1] != MINE && seen[0] != SAFE && seen[2] != SAFE, "{seen:x?}");
}

#[test]
fn autoplay_clears_a_no_guess_field() {
    let desk = Desk::playing("mines --level intermediate --first-click no-guess");
    desk.keys("ctrl+a");
    desk.expect_tone(WON);
}

#[test]
fn a_slow_deal_shows_progress_and_can_be_cancelled() {
    let desk = Desk::playing("mines --size 3000x3000 --mines 4000000 --first-click no-guess");
    let (grid, cell) = (Grid { desk: &desk, left: 12, side: MINE_CELL }, Cell::new(5, 5));
    desk.expect_message(true);
    let prompt = desk.message();
    grid.click([cell], 1);
    eventually(|| desk.message() != prompt, |&has_changed| has_changed);
    desk.keys("Escape");
    eventually(|| desk.message() == prompt, |&is_back| is_back);
    let around_the_cell = Geometry { x: 100, y: FIELD_TOP + 100, w: 100, h: 100 };
    eventually(|| desk.find_colour(around_the_cell, OPEN), Option::is_none);
}

#[test]
fn following_hints_reaches_the_goal() {
    let desk = Desk::playing("fifteen --position 4_1_3/7_2_6/0_5_8");
    let grid = desk.grid(3, TILE);
    for _ in 0..6 {
        desk.point_at(30, 28);
        let hinted = || Size::new(3, 3).cells().find(|&cell| grid.colour(cell) == HINTED_TILE);
        eventually(hinted, Option::is_none);
        desk.keys("h");
        // A small board is proved long before the hint is looked for twice.
        grid.click(eventually(|| [hinted(), hinted()], |seen| seen[0].is_some() && seen[0] == seen[1])[0], 1);
    }
    desk.expect_position(GOAL);
}

#[test]
fn solve_can_be_stepped_stopped_and_left_to_finish() {
    let desk = Desk::playing("fifteen --size 3x3 --seed 8");
    let start = desk.position(|_| true);
    desk.keys("ctrl+t");
    desk.position(|position| position != start);
    desk.keys("Escape");
    desk.expect_message(false);
    desk.keys("ctrl+z");
    desk.expect_position(&start);
    desk.keys("ctrl+a");
    desk.expect_tone(WON);
    desk.expect_position(GOAL);
}
