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
    desk.expect_tone(WON);
    desk.position(|position| position.matches('F').count() == 10 && !position.contains('H'));

    desk.xdotool(&format!("mousemove --window %w {} 58 click 1", desk.geometry().w / 2));
    desk.position(|position| position.matches('H').count() == 81);
    desk.expect_tone(FACE);
}

#[test]
fn keys_win_by_flags_and_lose_on_a_mine() {
    let desk = Desk::playing("mines --level beginner --seed 5");
    let [_, mines] = dealt("--level beginner --seed 5 --start 0,0");
    desk.keys(&format!("ctrl+Home space {} Return", keys_to(mines[0])));
    desk.expect_tone(LOST);
    desk.keys("ctrl+z");
    desk.expect_tone(FACE);
    mines.iter().for_each(|&mine| desk.keys(&format!("{} f", keys_to(mine))));
    desk.keys("ctrl+Return");
    desk.expect_tone(WON);
    desk.keys("F2");
    desk.expect_tone(FACE);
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
    desk.expect_tone(LOST);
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
fn the_menu_chooses_a_level() {
    let desk = Desk::playing("");
    desk.position(|position| position.starts_with("10x10x10/"));
    desk.xdotool("mousemove --window %w 25 12 click 1");
    desk.keys("Down Down Down Down Return");
    desk.position(|position| position.starts_with("30x16x99/"));
    desk.point_at(30, 28);
    desk.keys("alt+g b");
    desk.position(|position| position.starts_with("9x9x10/"));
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
    desk.expect_tone(WON);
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
    desk.expect_tone(WON);
}

#[test]
fn a_dialog_hides_a_ranked_game_and_a_menu_does_not() {
    let desk = Desk::playing("mines --level expert");
    let (grid, corner) = (desk.grid(30, MINE_CELL), Cell::new(29, 15));
    grid.click([corner], 1);
    grid.expect_colour(corner, OPEN);
    desk.keys("F10");
    let clock =
        || desk.pixels(Geometry { x: desk.geometry().x + 670, y: desk.geometry().y + 45, w: 55, h: 28 });
    let before = clock();
    eventually(|| clock() != before, |&has_ticked| has_ticked);
    assert_eq!(grid.colour(corner), OPEN);
    desk.keys("Escape");
    desk.open_dialog("F5");
    grid.expect_colour(corner, FACE);
    desk.keys("Escape");
    grid.expect_colour(corner, OPEN);
}
