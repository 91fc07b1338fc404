//! A file of each version of each format, as that version wrote it. These files never change.

use std::sync::Arc;

use chrono::DateTime;
use minefield::fifteen::{self, Direction, Shuffle, Slide};
use minefield::game::{Game, Millis, Playable, Step, Timed};
use minefield::grid::{Cell, Size};
use minefield::mines::measures::Clicks;
use minefield::mines::{self, Field, FirstClick, Mark, Move, WinRule};
use minefield::random::Seed;
use minefield::session::{GameId, Notes, Play, Session};
use minefield::store::{Category, Record, Records, Score, journal};

use crate::home::{Home, NONE, RECORDS, SETTINGS, notices};
use crate::players::{assert_same, session};
use crate::settings::unusual;

fn game<B: Playable>(start: B, steps: &[Step<B::Move>]) -> Game<B> {
    let mut game = Game::new(start);
    for (number, &step) in (0..).zip(steps) {
        game.apply(Timed { time: Millis(number * number * 50), step }).unwrap();
    }
    game
}

/// Has every sort of step.
fn mines_game() -> Session {
    let at = Cell::new;
    let field = Field::with_mines(Size::new(70, 3), [at(0, 0), at(9, 1), at(64, 1), at(69, 2)]);
    let rules = mines::Rules { first_click: FirstClick::Safe, win: WinRule::Clear, ..Default::default() };
    let steps = [
        Step::Play(Move::Open(at(1, 1))),
        Step::Wasted(Move::Chord(at(1, 1))),
        Step::Play(Move::Mark(at(0, 0), Mark::Flag)),
        Step::Play(Move::Chord(at(1, 1))),
        Step::Undo,
        Step::Redo,
        Step::Play(Move::Mark(at(66, 2), Mark::Question)),
        Step::Play(Move::Mark(at(66, 2), Mark::None)),
        Step::Undo,
    ];
    let game = Box::new(game(mines::Board::on(Arc::new(field), rules), &steps));
    let (corner, cursor) = (at(40, 1), Some(at(66, 2)));
    let notes = Notes {
        elapsed: Millis(86_400_000),
        assistance: Some(minefield::session::Assistance::Unknown),
        corner,
        cursor,
        ..Notes::default()
    };
    Session { notes, ..session(0x1234_5678_9abc, Play::Mines { game, seed: Seed(1998) }) }
}

fn fifteen_game() -> Session {
    let slides = [(Direction::Left, 2), (Direction::Down, 1), (Direction::Right, 1), (Direction::Up, 2)];
    let steps = slides.map(|(direction, tiles)| Step::Play(Slide { direction, tiles }));
    let game = game::<fifteen::Board>("1 2 3/0 4 5/7 8 6".parse().unwrap(), &steps);
    let notes = Notes { elapsed: Millis(2011), paused: true, counted: true, ..Notes::default() };
    Session { notes, ..session(15, Play::Fifteen { game, shuffle: Shuffle::Moves(150) }) }
}

/// Has every rule.
fn records() -> Records {
    let mines = |first_click, win| {
        let rules = mines::Rules { first_click, win, ..mines::Rules::of(mines::Level::Expert) };
        let clicks = Clicks { left: 90, right: 40, chord: 30 };
        (Category::Mines(rules), Score::Mines { bbbv: 170, bbbv_solved: 120, clicks })
    };
    let fifteen = |shuffle| {
        let rules = fifteen::Rules { size: Size::new(5, 3), shuffle };
        (Category::Fifteen(rules), Score::Fifteen { moves: 140, slides: 75 })
    };
    let games = [
        mines(FirstClick::Opening, WinRule::ClearOrFlag),
        mines(FirstClick::Safe, WinRule::Clear),
        mines(FirstClick::NoGuess, WinRule::ClearOrFlag),
        mines(FirstClick::Unprotected, WinRule::Clear),
        fifteen(Shuffle::Uniform),
        fifteen(Shuffle::Moves(150)),
    ];
    Records::from(Vec::from_iter((1..).zip(games).map(|(number, (category, score))| {
        let date = DateTime::from_timestamp_millis(1_800_000_000_000 + number as i64).unwrap();
        Record { id: GameId(number), date, category, time: Millis(number * 10_001), won: number > 4, score }
    })))
}

#[test]
fn saved_games_of_version_1() {
    assert_same(&journal::read(include_bytes!("../samples/mines-1.minefield")).unwrap(), &mines_game());
    assert_same(&journal::read(include_bytes!("../samples/fifteen-1.minefield")).unwrap(), &fifteen_game());
}

#[test]
fn records_of_version_1() {
    let home = Home::with(RECORDS, include_bytes!("../samples/records-1"));
    let store = home.open();
    assert_eq!(store.records().load().unwrap(), records());
    assert_eq!(notices(&store), NONE);
}

#[test]
fn settings_of_version_1() {
    let home = Home::with(SETTINGS, include_bytes!("../samples/settings-1.toml"));
    let store = home.open();
    assert_eq!((store.load_settings(), notices(&store)), (unusual(), vec![]));
}
