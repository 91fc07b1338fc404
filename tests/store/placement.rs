//! The window's place.

use std::time::Duration;
use std::{fs, thread};

use minefield::grid::Size;
use minefield::store::{ChosenSize, Placement};

use crate::home::{Home, NONE, notices};

const FILE: &str = "state/window.toml";
const SAMPLE: &str = include_str!("../samples/window-1.toml");
const CHOSEN: ChosenSize = ChosenSize { field: Size::new(100, 60), width: 900, height: 700 };
const PLACE: Placement = Placement { x: -1200, y: 80, maximised: true, sizes: [Some(CHOSEN), None] };

#[test]
fn a_placement_of_version_1() {
    for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        assert_eq!(Home::with(FILE, text).open().load_placement(), Some(PLACE));
    }
}

#[test]
fn the_last_place_is_written_at_flush_at_quit_or_by_itself() {
    let home = Home::new();
    let store = home.open();
    (0..=80).for_each(|y| store.save_placement(Placement { y, ..PLACE }));
    store.flush();
    assert_eq!(home.text(FILE), SAMPLE);

    fs::remove_file(home.path(FILE)).unwrap();
    store.save_placement(PLACE);
    store.flush();
    assert!(!home.path(FILE).exists(), "an unchanged place was written");

    store.save_placement(Placement { x: 1, ..PLACE });
    let appears = |_| {
        thread::sleep(Duration::from_millis(20));
        home.path(FILE).exists()
    };
    assert!((0..1500).any(appears));

    let other = Placement { sizes: [None, Some(CHOSEN)], ..PLACE };
    store.save_placement(other);
    drop(store);
    assert_eq!(home.open().load_placement(), Some(other));
}

#[test]
fn a_bad_file_is_ignored_and_only_a_newer_one_stays() {
    let newer = SAMPLE.replace("version = 1", "version = 2");
    let faults = [
        ("-1200", "99999"),
        ("900", "0"),
        ("100x60", "0x0"),
        ("y = 80", ""),
        ("[mines]", "[\0"),
        (SAMPLE, ""),
    ];
    for text in faults.map(|(from, to)| SAMPLE.replace(from, to)).iter().chain([&newer]) {
        let home = Home::with(FILE, text);
        let store = home.open();
        assert_eq!(store.load_placement(), None, "{text}");
        store.save_placement(PLACE);
        assert_eq!((store.flush(), notices(&store)), (None, NONE.to_vec()));
        assert_eq!(home.text(FILE), if *text == newer { &newer } else { SAMPLE });
    }
}

#[test]
fn a_failure_to_write_is_not_reported() {
    let home = Home::with("state", "");
    let store = home.open();
    store.save_placement(PLACE);
    assert_eq!((store.flush(), notices(&store)), (None, NONE.to_vec()));
    assert_eq!(store.load_placement(), None);
}
