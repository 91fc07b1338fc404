//! The running program, driven by messages on a clock of the test's own.

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::scene::{Accent, Face, Tone};
use super::*;
use crate::fifteen::Direction;
use crate::game::Millis;
use crate::grid::{Cell, Size};
use crate::mines::{Level, Shown};
use crate::session::Kind;
use crate::store::Category;

struct Player {
    app: App,
    now: Instant,
    home: TempDir,
}

impl Player {
    fn new(launch: Launch) -> Player {
        Player::in_home(launch, tempfile::tempdir().unwrap(), Instant::now())
    }

    fn on(text: &str) -> Player {
        Player::new(Launch::Open(Opened::read(text.as_bytes(), None).unwrap()))
    }

    fn in_home(launch: Launch, home: TempDir, now: Instant) -> Player {
        let app = App::new(launch, Some(Folders::under(home.path())), Arc::new(|| ()), now);
        let mut player = Player { app, now, home };
        player.send(Message::Wake);
        player
    }

    /// Quits, and starts again ten seconds later.
    fn restart(mut self) -> Player {
        self.app.close();
        drop(self.app);
        Player::in_home(Launch::Resume(None), self.home, self.now + Duration::from_secs(10))
    }

    fn send(&mut self, message: Message) {
        self.app.update(message, self.now);
        self.app.set_view(Size::new(40, 30));
    }

    fn run(&mut self, command: Command) {
        self.send(Message::Command(command));
    }

    fn pass(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.send(Message::Wake);
    }

    /// Lets the workers work, with the game's clock standing.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&App) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done(&self.app) {
            assert!(Instant::now() < deadline, "{:?}", self.app.banner());
            std::thread::sleep(Duration::from_millis(1));
            self.send(Message::Wake);
        }
    }

    fn click(&mut self, button: Button, cell: Cell) {
        for action in [Action::Press(button), Action::Release(button)] {
            self.send(Message::Pointer(action, Some(Point::centre_of(cell))));
        }
    }

    /// Opens the corner of a real deal, and returns the field.
    fn begin(&mut self) -> Arc<mines::Field> {
        self.click(Button::Left, Cell::default());
        self.until(|app| app.seat.table().mines().board().field().is_some());
        self.app.seat.table().mines().board().field().unwrap().clone()
    }

    fn seconds(&self) -> u64 {
        self.app.header().time.0 / 1000
    }

    fn says(app: &App, key: &str) -> bool {
        app.banner().lines.iter().any(|line| line.key() == key)
    }

    fn games_counted(&self) -> usize {
        let category = Category::of(&self.app.seat.table().session().play);
        self.app.store.records().load().unwrap().summary(category).played
    }
}

const WALL: &str = "...*.\n.....\n...*.\n";

fn expert() -> Player {
    let mut player = Player::new(Launch::Resume(None));
    player.run(Command::Level(Level::Expert));
    player
}

fn marked(app: &App) -> Option<(Cell, Accent)> {
    app.camera().field().cells().find_map(|cell| match app.face(cell) {
        Face::Mine(face) => {
            face.accent.filter(|&accent| accent != Accent::Evidence).map(|accent| (cell, accent))
        }
        _ => None,
    })
}

#[test]
fn the_clock_runs_only_while_the_game_is_played_and_in_sight() {
    let mut player = Player::on(WALL);
    player.click(Button::Right, Cell::new(3, 0));
    player.pass(10);
    assert_eq!((player.seconds(), player.app.next_wake()), (0, None));
    player.click(Button::Left, Cell::default());
    player.pass(2);
    for [away, back] in [
        [Command::Pause, Command::Pause].map(Message::Command),
        [Message::Visible(false), Message::Visible(true)],
        [Kind::Fifteen, Kind::Mines].map(|kind| Message::Command(Command::Switch(kind))),
    ] {
        player.send(away);
        assert_eq!(player.app.next_wake(), None);
        player.pass(10);
        player.send(back);
        assert_eq!(player.seconds(), 2);
    }
    let mut player = player.restart();
    player.pass(1);
    player.click(Button::Left, Cell::new(3, 2));
    player.pass(10);
    assert_eq!((player.seconds(), player.app.next_wake()), (3, None));
}

#[test]
fn a_paused_game_shows_nothing_and_takes_no_moves() {
    let mut player = Player::on(WALL);
    player.run(Command::Reveal);
    player.run(Command::Pause);
    let mut player = player.restart();
    for command in [Command::Undo, Command::Copy, Command::Flag, Command::Hint] {
        player.run(command);
    }
    assert_eq!(player.app.face(Cell::default()), Face::Hidden);
    assert_eq!(player.app.seat.table().session().play.steps(), 1);
    assert!(player.app.take_requests().is_empty());
}

#[test]
fn a_game_counts_once_however_it_is_undone_or_resumed() {
    let mut player = expert();
    let mine = player.begin().bits().ones().next().unwrap();
    player.click(Button::Left, mine);
    let mut player = player.restart();
    player.run(Command::Undo);
    player.run(Command::Redo);
    assert_eq!((player.app.banner().tone, player.games_counted()), (Tone::Bad, 1));
}

#[test]
fn help_of_any_kind_keeps_a_game_out_of_the_records() {
    let helps: [&[Command]; 6] = [
        &[Command::Hint],
        &[Command::Odds],
        &[Command::Autoplay, Command::Escape],
        &[Command::Undo, Command::Redo],
        &[Command::Retry],
        &[Command::Watch, Command::Escape],
    ];
    for help in helps {
        let mut player = expert();
        let mine = player.begin().bits().ones().next().unwrap();
        help.iter().for_each(|&command| player.run(command));
        player.run(Command::Escape);
        player.click(Button::Left, mine);
        assert_eq!((player.app.banner().tone, player.games_counted()), (Tone::Bad, 0), "{help:?}");
    }
}

#[test]
fn a_faster_win_is_announced_as_a_record() {
    let mut player = expert();
    for (seconds, key) in [(9, "banner.first-record"), (5, "banner.record"), (7, "banner.place")] {
        player.run(Command::New);
        let field = player.begin();
        player.pass(seconds);
        field.bits().ones().for_each(|mine| player.click(Button::Right, mine));
        player.until(|app| Player::says(app, key));
    }
}

#[test]
fn only_a_long_game_is_asked_about_before_it_is_replaced() {
    let mut player = expert();
    player.begin();
    player.pass(300);
    player.run(Command::New);
    assert!(player.seconds() == 0 && player.app.take_requests().is_empty());

    player.begin();
    player.pass(301);
    player.run(Command::Level(Level::Beginner));
    assert_eq!((player.seconds(), player.app.deals.mines.level()), (301, Some(Level::Expert)));
    let Some(Request::Dialog(Dialog::Confirm { then, .. })) = player.app.take_requests().pop() else {
        panic!("not asked")
    };
    player.send(then);
    assert_eq!(player.app.camera().field(), Level::Beginner.size());

    let longest = player.app.store.replaced(Kind::Mines)[0];
    player.send(Message::BringBack(longest));
    assert_eq!(player.app.header().time, Millis(301_000));
}

#[test]
fn a_stray_key_opens_nothing_while_the_cursor_is_hidden() {
    let mut player = Player::on(WALL);
    player.click(Button::Left, Cell::default());
    player.click(Button::Right, Cell::new(3, 0));
    player.click(Button::Right, Cell::new(3, 0));
    player.run(Command::Reveal);
    assert_eq!(player.app.banner().tone, Tone::Plain);
    player.run(Command::Reveal);
    assert_eq!(player.app.banner().tone, Tone::Bad);
}

#[test]
fn hints_lead_to_the_end_of_a_board_that_a_player_doubted() {
    let mut player = Player::on("9x9:4,4,m00b7d48a3e0231c419200");
    while player.app.banner().tone == Tone::Plain {
        player.run(Command::Hint);
        player.until(|app| marked(app).is_some());
        match marked(&player.app).unwrap() {
            (cell, Accent::Safe) => player.click(Button::Left, cell),
            (cell, Accent::Mine) => player.click(Button::Right, cell),
            other => panic!("{other:?} is no proof"),
        }
    }
    assert_eq!(player.app.banner().tone, Tone::Good);
}

#[test]
fn a_loss_is_judged() {
    let mut player = Player::on(WALL);
    player.click(Button::Left, Cell::default());
    player.click(Button::Left, Cell::new(3, 0));
    player.until(|app| Player::says(app, "verdict.needless"));
    let (safe, _) = marked(&player.app).unwrap();
    assert!(matches!(player.app.face(safe), Face::Mine(face) if face.shown == Shown::Covered));

    let mut player = Player::on("..*\n...\n");
    player.click(Button::Left, Cell::default());
    player.click(Button::Left, Cell::new(2, 0));
    player.until(|app| Player::says(app, "verdict.forced"));
    assert!(crate::text::Language::english().say(&player.app.banner().lines[0]).contains("50.0%"));
}

#[test]
fn a_replay_marks_its_risks() {
    let mut player = Player::on("..*...\n......\n");
    [[0, 0], [2, 1], [5, 0]].into_iter().for_each(|[x, y]| player.click(Button::Left, Cell::new(x, y)));
    player.run(Command::Watch);
    let risks = |app: &App| {
        Vec::from_iter(
            app.transport()
                .and_then(|bar| bar.risks)
                .iter()
                .flat_map(|risks| risks.iter().map(|risk| risk.needless)),
        )
    };
    player.until(|app| risks(app) == [true]);
}

#[test]
fn a_hint_for_the_present_board_comes_while_sliding_on_a_hard_one() {
    let mut player = Player::on("0 15 8 3/12 11 7 4/14 10 6 5/9 13 2 1");
    for way in [Direction::Up, Direction::Left, Direction::Up] {
        player.run(Command::Hint);
        player.until(|app| Player::says(app, "banner.hint"));
        player.run(Command::Arrow(way));
        assert!(player.app.banner().lines.is_empty());
    }
}

#[test]
fn a_win_at_fifteen_is_set_beside_the_shortest() {
    let mut player = Player::on("1 2 3/4 0 5/7 8 6");
    for way in [Direction::Down, Direction::Down, Direction::Up, Direction::Left, Direction::Up] {
        player.run(Command::Arrow(way));
    }
    assert_eq!(player.app.header().counter, 4);
    player.until(|app| Player::says(app, "banner.shortest"));
    assert_eq!(player.app.banner().lines[1], crate::phrase!("banner.shortest", moves = words::moves(2)));
}

#[test]
fn pasted_text_is_refused_with_its_own_cause() {
    for (text, key) in [
        ("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0", "fifteen.unsolvable"),
        ("2x2:1,1,3,0", "fifteen.repeated-tile"),
        ("1 2 3\n4 0", "fifteen.ragged"),
        ("Dear Sergey,", "formats.unknown"),
    ] {
        assert_eq!(Opened::read(text.as_bytes(), None).err().unwrap().key(), key);
    }
}
