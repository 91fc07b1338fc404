//! The store's speed: `cargo bench --no-default-features --bench store`. Files go to the temporary folder.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chrono::DateTime;
use minefield::game::{Game, Millis, Timed};
use minefield::mines::measures::Clicks;
use minefield::mines::{self, Level, Mark, Move, Rules};
use minefield::random::{Generator, Seed};
use minefield::session::{GameId, Kind, Play, Session};
use minefield::store::{Category, Folders, GameResult, MinesScore, Record, Records, Score, Store};
use rand::RngExt;
use tempfile::TempDir;

const RECORDED: u64 = 100_000;

fn open(home: &Path) -> Store {
    Store::open(Some(Folders::under(home)), Arc::new(|| ()))
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed()
}

fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times = Vec::from_iter(times);
    times.sort();
    let (median, high) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!("  {name:<42} median {median:>8.1?}  99% {high:>8.1?}  of {}", times.len());
}

fn dealt(rules: Rules, seed: Seed) -> Session {
    let field = mines::generate::deal(rules, rules.size.centre(), seed, &|| false).expect("a plain deal");
    Session::new(Play::Mines { game: Arc::new(Game::new(mines::Board::on(Arc::new(field), rules))), seed })
}

/// Opens a covered safe cell, or turns a mine's flag on or off. The top row stays, so the game goes on.
fn make_move(session: &mut Session, random: &mut Generator) {
    let Play::Mines { game, .. } = &mut session.play else { unreachable!() };
    let board = game.board();
    let (size, field) = (board.size(), board.field().expect("the field is dealt"));
    let mut cells =
        std::iter::repeat_with(|| size.cell(random.random_range(0..size.count() as u32) as usize));
    let cell = cells.find(|&cell| cell.y > 0 && !board.open().get(cell)).expect("mines stay covered");
    let play = match (field.is_mine(cell), board.flags().get(cell)) {
        (false, _) => Move::Open(cell),
        (true, false) => Move::Mark(cell, Mark::Flag),
        (true, true) => Move::Mark(cell, Mark::None),
    };
    session.state.elapsed.0 += 700;
    Arc::make_mut(game).play(session.state.elapsed, play);
}

/// What the window does before it shows.
fn starts(home: &Path, count: usize) -> Vec<Duration> {
    let start = || {
        let store = open(home);
        (store.load_settings(), store.resume(Kind::Mines).expect("a game was saved"), store)
    };
    (0..count).map(|_| time(start)).collect()
}

/// The calls around a load, whose steps a worker replays.
fn on_the_event_loop(home: &Path) {
    let (mut begins, mut adopts, mut saves) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..5 {
        let (store, mut pending, mut session) = (open(home), None, None);
        begins.push(time(|| pending = store.begin_resume(Kind::Mines)));
        let loaded = pending.expect("a game was saved").load().expect("it is whole");
        adopts.push(time(|| session = Some(store.adopt(loaded))));
        let other_home = TempDir::new().expect("a folder");
        let (other, session) = (open(other_home.path()), session.expect("it was adopted"));
        saves.push(time(|| other.save(&session)));
    }
    report("begin to resume, on the event loop", begins);
    report("adopt, on the event loop", adopts);
    report("save all of it anew, on the event loop", saves);
}

fn game(rules: Rules, moves: usize) -> TempDir {
    println!("{} with {} mines, {moves} moves", rules.size, rules.mines);
    let (home, random) = (TempDir::new().expect("a folder"), &mut Seed(2).generator());
    let (store, mut session) = (open(home.path()), dealt(rules, Seed(1)));
    let mut settings = store.load_settings();
    settings.mines = rules;
    store.save_settings(&settings);
    let timed = (moves / 2).min(2000);
    (timed..moves).for_each(|_| make_move(&mut session, random));
    store.save(&session);
    store.flush();
    let (mut calls, mut writes) = (Vec::new(), Vec::new());
    for _ in 0..timed {
        make_move(&mut session, random);
        let call = time(|| store.save(&session));
        calls.push(call);
        writes.push(call + time(|| store.flush()));
        // As between clicks, the writer is asleep when the next move comes.
        std::thread::sleep(Duration::from_micros(200));
    }
    assert!(session.play.steps() == moves && store.take_events().is_empty());
    report("save a move, on the event loop", calls);
    report("save a move, until it is in the file", writes);
    report("save with nothing new", (0..1000).map(|_| time(|| store.save(&session))));
    drop(store);
    on_the_event_loop(home.path());
    report("start: settings and the resumed game", starts(home.path(), if moves > 1000 { 11 } else { 201 }));
    home
}

/// A first click that opens nearly all of the field, then undone and redone.
fn undone_opening(rules: Rules, undos: usize) {
    println!("{} with {} mines, one opening, {undos} undos and redos", rules.size, rules.mines);
    let (home, mut session) = (TempDir::new().expect("a folder"), dealt(rules, Seed(1)));
    let Play::Mines { game, .. } = &mut session.play else { unreachable!() };
    let game = Arc::make_mut(game);
    game.play(Millis(0), Move::Open(rules.size.centre()));
    for next in [Game::undo_step, Game::redo_step].repeat(undos) {
        let step = next(game).expect("there is a move");
        game.apply(Timed { time: Millis(0), step }).expect("the step is allowed");
    }
    report("solved 3BV after each step", (0..3).map(|_| time(|| mines::measures::solved_after_each(game))));
    report("the game until its first step", (0..5).map(|_| time(|| game.until(1))));
    open(home.path()).save(&session);
    report("start: settings and the resumed game", starts(home.path(), 11));
}

fn records(home: &Path) {
    println!("the same with {RECORDED} games recorded in its category");
    let (rules, random) = (Rules::of(Level::Expert), &mut Seed(3).generator());
    let (category, clicks) = (Category::Mines(rules), Clicks { left: 120, right: 50, chord: 40 });
    let games = (0..RECORDED).map(|number| Record {
        id: GameId(number),
        date: DateTime::from_timestamp(1_700_000_000 + 600 * number as i64, 0).expect("a date"),
        category,
        time: Millis(random.random_range(40_000..400_000)),
        result: GameResult::Won,
        score: Score::Mines(MinesScore { bbbv: 170, bbbv_solved: 170, clicks }),
    });
    let data = Folders::under(home).data;
    std::fs::create_dir_all(&data).expect("a folder");
    std::fs::write(data.join("records"), Records::from(Vec::from_iter(games)).to_file()).expect("a file");
    report("start: settings and the resumed game", starts(home, 201));

    let store = open(home);
    let load = || store.records().load().expect("the records are whole");
    let window = || {
        let records = load();
        assert_eq!(records.summary(records.categories()[0]).won as u64, RECORDED);
    };
    report("load, list the categories, summarise one", (0..11).map(|_| time(window)));
    let loaded = load();
    report("export as CSV", (0..3).map(|_| time(|| loaded.to_csv())));
    let (calls, answers): (Vec<_>, Vec<_>) = (0..11)
        .map(|seed| {
            let mut session = dealt(rules, Seed(seed));
            let Play::Mines { game, .. } = &mut session.play else { unreachable!() };
            let mine = game.board().field().and_then(|field| field.bits().ones().next()).expect("a mine");
            Arc::make_mut(game).play(Millis(0), Move::Open(mine));
            let call = time(|| store.record(&session));
            (call, call + time(|| store.flush()))
        })
        .unzip();
    report("record a game, on the event loop", calls);
    report("record a game, until it is ranked", answers);
}

fn main() {
    let (expert, huge) = (Rules::of(Level::Expert), Rules::custom(4000, 4000, 3_200_000).expect("the limit"));
    records(game(expert, 200).path());
    game(expert, 100_000);
    game(huge, 200);
    game(huge, 100_000);
    game(Rules { mines: 1_600_000, ..huge }, 100_000);
    for undos in [0, 21] {
        undone_opening(Rules { mines: 160_000, ..huge }, undos);
    }
}
