//! Scale, theme, language, and the window among others.

use std::collections::HashSet;
use std::time::Duration;
use std::{fs, thread};

use crate::desk::*;
use crate::mines::{on_the_wall, with_the_wall};

#[test]
fn every_cell_is_the_same_few_sharp_colours_at_any_scale() {
    for (factor, side) in [("1", 24), ("1.25", 30), ("1.5", 36), ("2", 48)] {
        let mut desk = Desk::with_screen("1920x1080");
        desk.environment.push(("FLTK_SCALING_FACTOR", factor));
        desk.start("mines --size 12x8 --mines 9");
        let window = desk.geometry();
        let edge = (window.w - 12 * side) / 2;
        let field = Geometry {
            x: window.x + edge,
            y: window.y + [24, 9, 50, 9, 3].map(|part| (part * side + 12) / 24).iter().sum::<i32>(),
            w: 12 * side,
            h: 8 * side,
        };
        let colours = || HashSet::<u32>::from_iter(desk.pixels(field).concat());
        eventually(colours, |colours| *colours == HashSet::from([FACE, 0xffffff, 0x808080]));
        let (pixels, side) = (desk.pixels(field), side as usize);
        for (y, row) in pixels.iter().enumerate() {
            assert!(row.chunks(side).all(|cell| cell == &pixels[y % side][..side]), "row {y} at {factor}");
        }
    }
}

#[test]
fn expert_is_a_comfortable_size_on_a_4k_screen() {
    let mut desk = Desk::with_screen("3840x2160");
    desk.start("mines --level expert");
    assert_eq!(desk.geometry().w, 2 * (30 * MINE_CELL + 24));
}

#[test]
fn language_follows_the_system() {
    let mut desk = Desk::new();
    desk.environment.push(("LANGUAGE", "ru_RU"));
    desk.start("");
    assert_eq!(desk.title(), "Минное поле");
    // By key code: Alt+И opens Игра, and П is Профессионал.
    assert!(desk.command("setxkbmap").arg("ru").status().unwrap().success());
    desk.xdotool("keydown alt key 56 keyup alt key 42");
    eventually(|| desk.geometry().w, |&width| width == 30 * MINE_CELL + 24);
}

#[test]
fn a_theme_covers_the_window_and_its_dialogs() {
    for (theme, face) in [("Dark", 0x3a3d42), ("high-contrast", 0)] {
        let mut desk = Desk::new();
        desk.write_settings(&format!("\u{feff}theme = \"{theme}\"\r\n"));
        desk.start("");
        let is_mostly_face = |area| {
            let pixels = desk.pixels(area).concat();
            (pixels.len() / 2..pixels.len()).contains(&pixels.iter().filter(|&&pixel| pixel == face).count())
        };
        eventually(|| is_mostly_face(Geometry { h: FIELD_TOP, ..desk.geometry() }), |&themed| themed);
        let dialog = desk.geometry_of(&desk.open_dialog("F5"));
        eventually(|| is_mostly_face(dialog), |&themed| themed);
    }
}

#[test]
fn the_clock_stops_while_minimised_and_the_close_box_saves() {
    let mut desk = with_the_wall(Desk::managed());
    let began = std::time::Instant::now();
    desk.keys("ctrl+Home space");
    desk.expect_position(crate::mines::WALL_OPENED);
    desk.xdotool("windowminimize --sync %w");
    thread::sleep(Duration::from_secs(3));
    desk.xdotool("windowactivate --sync %w");
    desk.expect_position(crate::mines::WALL_OPENED);
    desk.keys("alt+F4");
    assert!(desk.wait_for_the_end().success());

    let saved =
        fs::read_dir(desk.path(".local/state/minefield/games")).unwrap().flatten().map(|entry| entry.path());
    let sessions = saved.filter_map(|path| minefield::store::journal::read(&fs::read(path).ok()?).ok());
    let played = Duration::from_millis(sessions.map(|session| session.state.elapsed.0).max().unwrap());
    assert!(played > Duration::ZERO && played < began.elapsed() - Duration::from_secs(2), "{played:?}");
}

#[test]
fn at_rest_the_program_does_not_run_at_all() {
    let desk = on_the_wall();
    desk.keys("ctrl+Home space p");
    desk.expect_message(true);
    let tasks = format!("/proc/{}/task", desk.program.as_ref().unwrap().0.id());
    let switches = || {
        let statuses = fs::read_dir(&tasks)
            .unwrap()
            .flatten()
            .flat_map(|task| fs::read_to_string(task.path().join("status")));
        Vec::from_iter(statuses.flat_map(|status| {
            Vec::from_iter(status.lines().filter(|line| line.contains("ctxt")).map(String::from))
        }))
    };
    let over_a_while = || [switches(), (thread::sleep(Duration::from_millis(1200)), switches()).1];
    eventually(over_a_while, |[before, after]| before == after);
}
