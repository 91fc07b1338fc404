//! The progress in practice.

use minefield::game::Millis;
use minefield::mines::Level;
use minefield::mines::daily::Daily;
use minefield::mines::patterns::Pattern;
use minefield::mines::training::{Note, Skill};

use crate::home::{Home, NONE, notices};

const FILE: &str = "data/practice.toml";
const SAMPLE: &str = include_str!("../samples/practice-1.toml");

#[test]
fn progress_of_version_1_is_read_and_written_back_whole() {
    for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let home = Home::with(FILE, text);
        let store = home.open();
        let (progress, daily) =
            (store.load_progress(), Daily { day: "2027-01-02".parse().unwrap(), level: Level::Expert });
        let skill = Skill { tries: 7, right: 6, missed: 2, quick_run: 1, time: Some(Millis(3120)) };
        assert_eq!((progress.skill(Pattern::OneTwoOne), progress.lost[0].quick_run), (skill, 2));
        assert!(progress.has_tried(daily) && !progress.has_tried(Daily { level: Level::Beginner, ..daily }));
        store.note_progress(Note::Tried(daily));
        store.flush();
        assert_eq!(home.text(FILE), SAMPLE);
        assert_eq!(notices(&store), NONE);
    }
}

#[test]
fn two_copies_both_add_their_notes() {
    let home = Home::new();
    let stores = [home.open(), home.open()];
    for store in stores.iter().cycle().take(6) {
        store.note_progress(Note::Missed(Pattern::Chain));
    }
    drop(stores);
    assert_eq!(home.open().load_progress().skill(Pattern::Chain).missed, 6);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    for (from, to, notice) in
        [("missed = 1", "missed = -1", "store.set-aside"), ("version = 1", "version = 2", "store.newer")]
    {
        let text = SAMPLE.replace(from, to);
        let home = Home::with(FILE, &text);
        let store = home.open();
        store.note_progress(Note::Missed(Pattern::OneTwoOne));
        store.flush();
        assert_eq!(notices(&store), [notice]);
        assert_eq!(store.load_progress().skill(Pattern::OneTwoOne).missed, 3);
        let files = std::fs::read_dir(home.path("data")).unwrap().flatten();
        assert!(
            files
                .map(|file| std::fs::read_to_string(file.path()).unwrap_or_default())
                .any(|kept| kept == text)
        );
    }
}
