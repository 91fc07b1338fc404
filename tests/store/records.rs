//! Ranking, statistics and their export.

use minefield::game::Millis;
use minefield::session::{GameId, Session};
use minefield::store::GameResult::{Abandoned, Lost, Won};
use minefield::store::{Category, Event, Standing, Store};

use crate::abandoned::results_of;
use crate::home::{Home, NONE, RECORDS, notices};
use crate::players::{assert_same, finished_mines, played, solved_fifteen};

fn standing(store: &Store, session: &Session) -> (Option<usize>, Option<u64>) {
    store.record(session);
    store.flush();
    let [Event::Ranked { id, standing: Standing { place, previous_best } }] = store.take_events()[..] else {
        panic!("one answer was due");
    };
    assert_eq!(id, session.id);
    (place, previous_best.map(|best| best.0))
}

fn category(session: Session) -> Category {
    Category::of(&session.play)
}

#[test]
fn wins_are_placed_and_the_top_ten_keep_their_moves() {
    let home = Home::new();
    let store = home.open();
    assert_eq!(standing(&store, &finished_mines(1, 5000, true)), (Some(1), None));
    assert_eq!(standing(&store, &finished_mines(2, 10, false)), (None, Some(5000)));
    assert_eq!(standing(&store, &finished_mines(3, 5000, true)), (Some(2), Some(5000)));
    assert_eq!(standing(&store, &solved_fifteen(4, 9000)), (Some(1), None));
    for id in 10..19 {
        assert_eq!(standing(&store, &finished_mines(id, 4000 - id, true)).0, Some(1));
    }
    assert_eq!(standing(&store, &finished_mines(20, 5000, true)), (None, Some(3982)));
    drop(store);

    let records = home.open().records();
    let top = records.load().unwrap().summary(category(finished_mines(0, 0, true))).top;
    assert_eq!(Vec::from_iter(top.iter().map(|win| win.id.0)), [18, 17, 16, 15, 14, 13, 12, 11, 10, 1]);
    for win in top {
        assert_same(&records.replay(win.id).unwrap(), &finished_mines(win.id.0, win.time.0, true));
    }
    assert_eq!(home.files("data/replays", "minefield").len(), 11);
}

#[test]
fn a_game_counts_once_and_only_unaided_and_finished() {
    let home = Home::new();
    for _ in 0..2 {
        assert_eq!(standing(&home.open(), &finished_mines(1, 700, true)), (Some(1), None));
    }
    let (store, mut assisted) = (home.open(), finished_mines(2, 5, true));
    assisted.state.assist(minefield::session::Assistance::Hint);
    let unfinished = played(minefield::session::Kind::Mines, 3, 9);
    let [once, again] = [finished_mines(4, 5, false), finished_mines(4, 9, true)];
    [assisted, unfinished, once, again].iter().for_each(|session| _ = store.record(session));
    let records = store.records().load().unwrap();
    assert_eq!(
        Vec::from_iter(records.all().iter().map(|game| (game.id.0, game.is_won()))),
        [(1, true), (4, false)]
    );
}

#[test]
fn a_file_of_version_1_is_migrated_by_the_first_new_result() {
    let old = include_bytes!("../samples/records-1");
    let home = Home::with(RECORDS, old);
    let store = home.open();
    assert_eq!((results_of(&store).len(), home.get(RECORDS)), (6, old.to_vec()));
    store.record(&solved_fifteen(7, 100));
    assert_eq!((results_of(&store).len(), notices(&store)), (7, vec![]));
    let new = home.get(RECORDS);
    assert_eq!((new[18], &new[19..old.len()], new.len()), (3, &old[19..], old.len() + 64));
}

#[test]
fn a_file_of_version_2_opens_whole() {
    let home = Home::with(RECORDS, include_bytes!("../samples/records-2"));
    let store = home.open();
    assert_eq!((results_of(&store), notices(&store)), (vec![(2, Abandoned), (3, Lost), (1, Won)], vec![]));
    assert_eq!(store.records().load().unwrap().to_file()[64..], home.get(RECORDS)[128..]);
}

#[test]
fn a_write_protected_file_is_not_added_to() {
    let home = Home::new();
    home.open().record(&solved_fifteen(1, 100));
    home.protect(RECORDS);
    let store = home.open();
    store.record(&solved_fifteen(2, 100));
    assert_eq!((store.flush().unwrap().cause.key(), home.get(RECORDS).len()), ("file.write-protected", 128));
}

#[test]
fn streaks_and_averages() {
    let home = Home::new();
    let store = home.open();
    let seconds = [9, 1, 2, 0, 3, 4, 5, 6, 7, 8, 0, 0, 10, 20, 30, 90];
    (0..).zip(seconds).for_each(|(id, time)| _ = store.record(&finished_mines(id, time * 1000, time > 0)));
    (100..104).for_each(|id| _ = store.record(&solved_fifteen(id, 1000)));
    let records = store.records().load().unwrap();
    let [mines, fifteen] = records.categories()[..] else { panic!("there are two categories") };

    let summary = records.summary(mines);
    assert_eq!((summary.played, summary.won, summary.streak, summary.best_streak), (16, 13, 4, 6));
    assert!(
        summary.wins.iter().map(|win| win.time.0 / 1000).eq(seconds.into_iter().filter(|&time| time > 0))
    );
    let averages = [summary.ao5, summary.best_ao5, summary.ao12, summary.best_ao12];
    assert_eq!(averages, [20_000, 3000, 9500, 7400].map(|time| Some(Millis(time))));
    assert_eq!((records.summary(fifteen).won, records.summary(fifteen).ao5), (4, None));
}

#[test]
fn the_export_holds_every_measure() {
    let home = Home::new();
    let store = home.open();
    [
        finished_mines(1, 4000, true),
        finished_mines(2, 1500, false),
        solved_fifteen(3, 1200),
        solved_fifteen(4, 0),
    ]
    .iter()
    .for_each(|session| _ = store.record(session));
    let records = store.records().load().unwrap();
    let export = records.to_csv();
    let mut table = csv::Reader::from_reader(&export[..]);
    let rows = Vec::from_iter(table.records().map(Result::unwrap));
    let column = |row: &csv::StringRecord, place| row[place].to_owned();
    assert!(rows.iter().zip(records.all()).all(|(row, game)| column(row, 1).starts_with(&game.local_date())));
    let undated = rows.iter().map(|row| Vec::from_iter(row).join(",").replace(&row[1], "DATE"));
    assert_eq!(
        Vec::from_iter(undated),
        [
            "mines,DATE,5,3,3,opening,clear-or-flag,,won,4.000,12,12,12,1,1,,,3.000,0.857,,false,,false,false",
            "mines,DATE,5,3,3,opening,clear-or-flag,,lost,1.500,12,3,4,1,1,,,2.000,0.500,,false,,false,false",
            "fifteen,DATE,3,3,,,,uniform,won,1.200,,,,,,3,2,,,2.500,,,,",
            "fifteen,DATE,3,3,,,,uniform,won,0.000,,,,,,3,2,,,,,,,",
        ]
    );
}

#[test]
fn clearing_removes_one_category_with_its_replays() {
    let home = Home::new();
    let store = home.open();
    store.record(&finished_mines(1, 500, true));
    store.record(&solved_fifteen(2, 500));
    store.records().clear(category(finished_mines(0, 0, true))).unwrap();
    let records = home.open().records();
    assert_eq!(records.load().unwrap().categories(), [category(solved_fifteen(0, 0))]);
    assert_eq!([1, 2].map(|id| records.replay(GameId(id)).is_ok()), [false, true]);
}

#[test]
fn copies_that_record_and_clear_at_once_lose_nothing() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let store = home.open();
            scope.spawn(move || {
                for id in (0..40).map(|game| copy * 100 + game) {
                    store.record(&finished_mines(id, 1000 - id, true));
                    store.record(&solved_fifteen(1000 + id, 1));
                    store.flush();
                    if id % 10 == 9 {
                        store.records().clear(category(solved_fifteen(0, 0))).unwrap();
                    }
                }
                assert_eq!(notices(&store), NONE);
            });
        }
    });
    assert_eq!(home.open().records().load().unwrap().all().len(), 80);
    assert_eq!(home.files("data/replays", "minefield").len(), 10);
}
