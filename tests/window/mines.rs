//! Minefield by mouse and by keys.

use std::fs;

use minefield::grid::Cell;

use crate::desk::*;

pub const WALL: &str = "...*.\n.....\n...*.\n";
pub const WALL_OPENED: &str = "5x3x2/001HH/002HH/001HH";

pub fn on_the_wall() -> Desk {
    with_the_wall(Desk::new())
}

pub fn with_the_wall(mut desk: Desk) -> Desk {
    fs::write(desk.path("wall.txt"), WALL).unwrap();
    desk.start("wall.txt");
    desk
}

/// The safe cells and the mines of a deal, by the command line.
pub fn dealt(options: &str) -> [Vec<Cell>; 2] {
    let rows = output_of(&format!("mines generate {options}"));
    ['.', '*'].map(|wanted| {
        let cells = rows
            .lines()
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (c, Cell::new(x, y))));
        cells.filter(|&(letter, _)| letter == wanted).map(|(_, cell)| cell).collect()
    })
}

fn keys_to(cell: Cell) -> String {
    format!("ctrl+Home {} {}", "Right ".repeat(cell.x.into()), "Down ".repeat(cell.y.into()))
}

#[test]
fn the_mouse_wins_on_the_field_that_generate_deals() {
    let desk = Desk::playing("mines --level beginner --seed 11");
    let [safe, _] = dealt("--level beginner --seed 11 --start 4,4");
    let grid = desk.grid(9, MINE_CELL);
    grid.click([Cell::new(4, 4)], 1);
    grid.click(safe, 1);
    desk.expect_banner(WON);
    desk.position(|position| position.matches('F').count() == 10 && !position.contains('H'));

    desk.xdotool(&format!("mousemove --window %w {} 58 click 1", desk.geometry().w / 2));
    desk.position(|position| position.matches('H').count() == 81);
    desk.expect_no_banner();
}

#[test]
fn keys_win_by_flags_and_lose_on_a_mine() {
    let desk = Desk::playing("mines --level beginner --seed 5");
    let [_, mines] = dealt("--level beginner --seed 5 --start 0,0");
    desk.keys(&format!("ctrl+Home space {} Return", keys_to(mines[0])));
    desk.expect_banner(LOST);
    desk.keys("ctrl+z");
    desk.expect_no_banner();
    mines.iter().for_each(|&mine| desk.keys(&format!("{} f", keys_to(mine))));
    desk.keys("ctrl+Return");
    desk.expect_banner(WON);
    desk.keys("F2");
    desk.expect_no_banner();
}

#[test]
fn a_cell_opens_where_the_button_is_let_go_and_a_mine_loses() {
    let desk = on_the_wall();
    let (grid, mine, corner) = (desk.grid(5, MINE_CELL), Cell::new(3, 0), Cell::new(0, 0));
    desk.xdotool(&(grid.to(mine) + "mousedown 1"));
    grid.expect_colour(mine, OPEN);
    desk.xdotool("mousemove --window %w 30 28 mouseup 1");
    grid.expect_colour(mine, FACE);
    desk.xdotool(&format!("{} mousedown 1 {} mouseup 1", grid.to(mine), grid.to(corner)));
    desk.expect_position(WALL_OPENED);
    grid.click([mine], 1);
    desk.expect_banner(LOST);
    grid.expect_colour(mine, FATAL);
}

#[test]
fn every_way_to_chord_works() {
    let desk = on_the_wall();
    let grid = desk.grid(5, MINE_CELL);
    grid.click([Cell::new(0, 0)], 1);
    grid.click([Cell::new(3, 0)], 3);
    let (number, away) = (grid.to(Cell::new(2, 0)), grid.to(Cell::new(4, 2)));
    for chord in [
        format!("mousedown 1 mousedown 3 mouseup 1 {away} mouseup 3"),
        format!("mousedown 3 mousedown 1 mouseup 3 {away} mouseup 1"),
        "click 2".into(),
        "keydown shift click 1 keyup shift".into(),
        "click 1".into(),
    ] {
        desk.xdotool(&format!("{number} {chord}"));
        desk.expect_position("5x3x2/001FH/0022H/001HH");
        desk.keys("ctrl+z");
        desk.expect_position("5x3x2/001FH/002HH/001HH");
    }
}

#[test]
fn letters_work_under_a_russian_layout() {
    let desk = on_the_wall();
    desk.keys("ctrl+Home");
    assert!(desk.command("setxkbmap").arg("ru,us").status().unwrap().success());
    // By key code: F, then Ctrl+Z.
    desk.keys("41 Right 41");
    let grid = desk.grid(5, MINE_CELL);
    let pole = |cell: i32| desk.colour_at(grid.left + cell * MINE_CELL + 12, FIELD_TOP + 15);
    eventually(|| [pole(0), pole(1)], |&poles| poles == [0, 0]);
    desk.xdotool("keydown ctrl key 52 keyup ctrl");
    eventually(|| [pole(0), pole(1)], |&poles| poles == [0, FACE]);
}

#[test]
fn settings_explain_a_bad_value_and_cancel_changes_nothing() {
    let desk = on_the_wall();
    desk.keys("ctrl+Home space");
    let dialog = desk.open_dialog("F5");
    desk.keys("5 Tab 5 Tab 9 9 Return");
    let area = desk.geometry_of(&dialog);
    eventually(|| desk.pixels(area).concat().contains(&LOST), |&explained| explained);
    desk.keys("Escape");
    desk.wait_for_dialogs(0);
    desk.keys("Escape");
    desk.expect_position(WALL_OPENED);

    desk.open_dialog("F5");
    desk.keys("2 0 Tab 2 Up Tab 7 Return");
    desk.wait_for_dialogs(0);
    desk.expect_position(&format!("20x3x7{}", "/HHHHHHHHHHHHHHHHHHHH".repeat(3)));
    assert_eq!(desk.geometry().w, 20 * MINE_CELL + 24);
}

#[test]
fn the_menu_chooses_a_level() {
    let desk = Desk::playing("");
    desk.position(|position| position.starts_with("10x10x10/"));
    desk.xdotool("mousemove --window %w 25 12 click 1");
    // Retry and Pause are greyed out, and are passed over.
    desk.keys("Down Down Down Down Down Return");
    desk.position(|position| position.starts_with("30x16x99/"));
}

#[test]
fn a_huge_field_scrolls_by_wheel_keys_and_map() {
    let desk = Desk::playing("mines --size 400x400 --mines 30000");
    let (window, grid) = (desk.geometry(), Grid { desk: &desk, left: 12, side: MINE_CELL });
    assert!(window.w <= 1280 && window.h <= 900);
    let flag_top_left = || grid.click([Cell::new(0, 0)], 3);
    desk.xdotool(&(grid.to(Cell::new(0, 0)) + "click 5 click 5 click 4 click 7"));
    flag_top_left();
    desk.keys("ctrl+End f");
    desk.xdotool(&format!("mousemove --window %w {} {} click 1", window.w - 9 - 70, FIELD_TOP + 67));
    flag_top_left();

    let position = desk.position(|position| position.matches('F').count() == 3);
    let flags = Vec::from_iter(
        position.split('/').skip(1).enumerate().filter_map(|(y, row)| Some([row.find('F')?, y])),
    );
    assert_eq!([flags[0], flags[2]], [[3, 3], [399, 399]]);
    assert!((165..190).contains(&flags[1][0]) && (175..195).contains(&flags[1][1]), "{flags:?}");
}

#[test]
fn pause_hides_the_field_until_a_click() {
    let desk = on_the_wall();
    let (grid, open) = (desk.grid(5, MINE_CELL), Cell::new(0, 0));
    grid.click([open], 1);
    desk.keys("p");
    grid.expect_colour(open, FACE);
    grid.click([Cell::new(3, 0)], 1);
    grid.expect_colour(open, OPEN);
    desk.expect_position(WALL_OPENED);
}

#[test]
fn a_button_let_go_over_a_dialog_is_not_left_held() {
    let desk = on_the_wall();
    let (grid, mine) = (desk.grid(5, MINE_CELL), Cell::new(3, 0));
    desk.xdotool(&(grid.to(mine) + "mousedown 1 mousedown 3"));
    desk.open_dialog("F5");
    desk.xdotool("mouseup 1 mouseup 3 key Escape");
    desk.wait_for_dialogs(0);
    grid.click([mine], 3);
    grid.click([Cell::new(0, 0)], 1);
    desk.expect_position("5x3x2/001FH/002HH/001HH");
}

#[test]
fn the_smallest_board_that_a_file_can_hold_is_played_and_resumed() {
    let mut desk = Desk::new();
    fs::write(desk.path("dot.txt"), ".").unwrap();
    desk.start("dot.txt");
    desk.keys("space");
    desk.expect_banner(WON);
    desk.end_by("TERM");
    desk.start("");
    desk.expect_position("1x1x0/0");
}

#[test]
fn flags_give_no_free_try_and_the_counter_opens_the_rest() {
    let mut desk = Desk::new();
    fs::write(desk.path("pair.txt"), "..*\n...\n").unwrap();
    desk.start("pair.txt");
    let grid = desk.grid(3, MINE_CELL);
    grid.click([Cell::new(0, 0)], 1);
    grid.click([Cell::new(2, 0)], 3);
    desk.expect_position("3x2x1/01F/01H");
    desk.xdotool("mousemove --window %w 40 58 click 1");
    desk.expect_banner(WON);
}
