//! The rules as pictures, and against a slow and plain model.

use std::sync::Arc;

use proptest::prelude::*;

use super::gesture::{Click, ClickOptions};
use super::*;
use crate::game::{Millis, Playable, Step, Timed};
use crate::grid::{Cell, Size};
use crate::random::Seed;

fn game_on(picture: &str, win: WinRule) -> Game {
    let rows = Vec::from_iter(picture.split('/'));
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let mines = size.cells().filter(|cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == b'*');
    Game::new(Board::on(Arc::new(Field::with_mines(size, mines)), Rules { win, ..Rules::default() }))
}

fn step(game: &mut Game, step: Step<Move>) -> bool {
    game.apply(Timed { time: Millis(0), step }).is_ok()
}

/// Moves are a letter and a cell: open, chord, flag, question, erase, and `n` to flag around a number.
/// The rest are `undo`, `redo` and `all`.
fn play(game: &mut Game, moves: &str) {
    for word in moves.split_whitespace() {
        let cell = || word[1..].parse().unwrap();
        let play = match &word[..1] {
            "u" | "r" => {
                let next = if word == "undo" { game.undo_step() } else { game.redo_step() };
                assert!(step(game, next.unwrap()));
                continue;
            }
            "a" => Move::OpenRest,
            "o" => Move::Open(cell()),
            "c" => Move::Chord(cell()),
            "n" => Move::FlagAround(cell()),
            "f" => Move::Mark(cell(), Mark::Flag),
            "q" => Move::Mark(cell(), Mark::Question),
            _ => Move::Mark(cell(), Mark::None),
        };
        game.play(Millis(0), play);
    }
}

fn picture(board: &Board) -> String {
    picture_by(board, Board::shown)
}

fn picture_by(board: &Board, shown: fn(&Board, Cell) -> Shown) -> String {
    let letter = |cell| match shown(board, cell) {
        Shown::Covered => '#',
        Shown::Flag => 'F',
        Shown::Question => '?',
        Shown::Number(number) => char::from(b'0' + number),
        Shown::Mine => '*',
        Shown::FatalMine => '!',
        Shown::WrongFlag => 'x',
    };
    let row = |y| String::from_iter((0..board.size().width).map(|x| letter(Cell::new(x, y))));
    Vec::from_iter((0..board.size().height).map(row)).join("/")
}

#[track_caller]
fn check(field: &str, moves: &str, expected: &str, status: Status) {
    let mut game = game_on(field, WinRule::ClearOrFlag);
    play(&mut game, moves);
    assert_eq!((picture(game.board()).as_str(), game.board().status()), (expected, status));
    let layout = game.board().field().unwrap();
    let cells = || layout.size().cells().zip(expected.replace('/', "").into_bytes());
    let left = cells().filter(|&(cell, letter)| !layout.is_mine(cell) && !letter.is_ascii_digit());
    assert_eq!(game.board().safe_cells_left() as usize, left.count());
    assert_eq!(game.board().explosion(), cells().find(|&(_, letter)| letter == b'!').map(|(cell, _)| cell));
}

const WALL: &str = "...*./...../...*.";

#[test]
fn zeros_flood() {
    check(WALL, "o0,0", "001##/002##/001##", Status::Playing);
    check(WALL, "o2,1", "#####/##2##/#####", Status::Playing);
}

#[test]
fn flags_stop_clicks_and_floods_but_question_marks_do_not() {
    check(WALL, "f0,0 o0,0", "F####/#####/#####", Status::Ready);
    check(WALL, "f1,1 q0,2 o0,0", "001##/0F2##/001##", Status::Playing);
    check(WALL, "f1,1 o0,0 e1,1 c0,1", "001##/002##/001##", Status::Playing);
    check(WALL, "q0,2 o0,0 undo", "#####/#####/?####", Status::Ready);
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    check(WALL, "o0,0 c2,0", "001##/002##/001##", Status::Playing);
    check(WALL, "o0,0 f3,0 f3,1 c2,0", "001F#/002F#/001##", Status::Playing);
    check(WALL, "o0,0 f3,0 c2,0", "001F#/0022#/001##", Status::Playing);
}

#[test]
fn a_loss_shows_mines_and_wrong_flags_and_can_be_undone() {
    check(WALL, "o0,0 f3,1 c2,0", "001!#/002x#/001*#", Status::Lost);
    check(WALL, "o0,0 f3,1 c2,0 undo", "001##/002F#/001##", Status::Playing);
    check(WALL, "o0,0 f3,1 c2,0 undo redo", "001!#/002x#/001*#", Status::Lost);
}

#[test]
fn a_loss_can_keep_the_other_mines_hidden() {
    for (moves, expected) in
        [("o0,0 f3,1 c2,0", "001!#/002F#/001##"), ("o0,0 q3,0 o3,2", "001?#/002##/001!#")]
    {
        let mut game = game_on(WALL, WinRule::Clear);
        play(&mut game, moves);
        assert_eq!(picture_by(game.board(), Board::shown_without_mines), expected);
    }
}

#[test]
fn clearing_or_flagging_wins() {
    check(WALL, "o0,0 o3,1 o4,0 o4,1 o4,2", "001F1/00222/001F1", Status::Won);
    check(WALL, "o0,0 f3,0 f3,2", "001F1/00222/001F1", Status::Won);
    check(WALL, "o0,0 f3,0 f3,1 f3,2", "001F#/002F#/001F#", Status::Playing);
    check(WALL, "o0,0 f3,0 f3,1 f3,2 e3,1", "001F1/00222/001F1", Status::Won);

    let mut game = game_on(WALL, WinRule::Clear);
    play(&mut game, "o0,0 f3,0 f3,2");
    assert_eq!(game.board().status(), Status::Playing);
}

/// Opening 3,0 leaves a 50/50 in the left column.
const PAIR: &str = "*.../....";

#[test]
fn flags_give_no_free_try_at_a_guess() {
    check(PAIR, "o3,0 f0,0", "F100/#100", Status::Playing);
    check(PAIR, "o3,0 f0,1", "#100/F100", Status::Playing);
    check(PAIR, "o3,0 f0,1 e0,1 f0,0", "F100/#100", Status::Playing);
}

#[test]
fn a_later_open_or_chord_can_prove_the_flags() {
    check("*../...", "o1,0 f0,0", "F1#/###", Status::Playing);
    check("*../...", "o1,0 f0,0 o0,1", "F1#/1##", Status::Playing);
    check("*../...", "o1,0 f0,0 o0,1 o1,1", "F10/110", Status::Won);
    check("*../...", "o1,0 f0,0 o0,1 c0,1", "F10/110", Status::Won);
    check("*../...", "o1,0 f0,0 o0,1 c0,1 undo", "F1#/1##", Status::Playing);
    check("*../...", "o1,0 f0,0 o0,1 c0,1 undo redo", "F10/110", Status::Won);
}

#[test]
fn opening_the_rest_wins_or_loses_once_the_counter_is_zero() {
    check(PAIR, "o3,0 f0,0 all", "F100/1100", Status::Won);
    check(PAIR, "o3,0 f0,1 all", "!100/x100", Status::Lost);
    check(PAIR, "o1,0 f0,1 q3,1 all", "!100/x100", Status::Lost);
    check(PAIR, "o1,0 f0,1 q3,1 all undo", "#1##/F##?", Status::Playing);
    check(PAIR, "o3,0 all", "#100/#100", Status::Playing);
    check(PAIR, "o3,0 f0,0 f0,1 all", "F100/F100", Status::Playing);
    check(PAIR, "f0,0 all", "F###/####", Status::Ready);

    let mut game = game_on(PAIR, WinRule::Clear);
    play(&mut game, "o1,0 f0,1 all");
    assert_eq!(formats::write_position(&game.board().position_as_shown()), "4x2x1\nH100\nF100\n");
    play(&mut game, "undo e0,1 f0,0 all");
    assert_eq!(game.board().status(), Status::Won);
}

fn with_auto_flags(picture: &str) -> Game {
    let field = game_on(picture, WinRule::Clear).board().field().unwrap().clone();
    Game::new(Board::on(field, Rules { auto_flags: true, ..Rules::default() }))
}

#[test]
fn automatic_flags_are_one_move_that_needs_its_rule() {
    const ROW: &str = "*.*.*./......";
    const START: &str = "o1,0 o0,1 o1,1 o2,1";
    check(ROW, &format!("{START} n1,0"), "#2####/121###", Status::Playing);
    for (moves, expected) in [
        ("n1,0", "F2F###/121###"),
        ("q0,0 n1,0", "F2F###/121###"),
        ("q0,0 n1,0 undo", "?2####/121###"),
        ("f2,0 n1,0 undo", "#2F###/121###"),
        ("n1,0 undo redo", "F2F###/121###"),
        ("n2,1 n0,0 n9,9", "#2####/121###"),
    ] {
        let mut game = with_auto_flags(ROW);
        play(&mut game, &format!("{START} {moves}"));
        assert_eq!(picture(game.board()), expected, "{moves}");
    }
    let mut game = with_auto_flags("*.*..");
    play(&mut game, "o1,0 n1,0");
    assert_eq!(game.board().status(), Status::Won);
}

#[test]
fn any_click_on_a_number_sets_automatic_flags_and_then_chords_as_usual() {
    let (mut game, number) = (with_auto_flags("*.*.*."), Cell::new(1, 0));
    let moves = |game: &Game| {
        [(Click::Left(number), false), (Click::Left(number), true), (Click::Chord(number), false)].map(
            |(click, left_chords)| {
                click.to_move(game.board(), ClickOptions { question_marks: false, left_chords })
            },
        )
    };
    play(&mut game, "o1,0");
    assert_eq!(moves(&game), [Move::FlagAround(number); 3]);
    play(&mut game, "n1,0");
    assert_eq!(moves(&game), [Move::Open(number), Move::Chord(number), Move::Chord(number)]);
}

#[test]
fn the_counter_goes_negative() {
    let mut game = game_on(WALL, WinRule::Clear);
    play(&mut game, "f0,0 f1,0 f2,0 f3,0");
    assert_eq!(game.board().mines_left(), -2);
}

#[test]
fn impossible_steps_are_refused() {
    let mut game = game_on(WALL, WinRule::Clear);
    assert!(!step(&mut game, Step::Undo(Move::Open(Cell::new(0, 0)))));
    assert!(!step(&mut game, Step::Play(Move::Open(Cell::new(5, 0)))));
    play(&mut game, "o0,0");
    assert!(!step(&mut game, Step::Redo(Move::Open(Cell::new(0, 0)))));
    assert!(!step(&mut game, Step::Play(Move::Mark(Cell::new(0, 0), Mark::Flag))));
    play(&mut game, "o3,0");
    assert!(!step(&mut game, Step::Play(Move::Open(Cell::new(4, 0)))));
    assert_eq!(game.log().len(), 2);
}

#[test]
fn flags_set_before_the_deal_count_towards_a_win() {
    let dealt = game_on(WALL, WinRule::ClearOrFlag);
    let mut game = Game::new(Board::new(dealt.board().rules()));
    play(&mut game, "f3,0");
    game.lay(dealt.board().field().unwrap().clone()).unwrap();
    play(&mut game, "o0,0 f3,2");
    assert_eq!(game.board().status(), Status::Won);
}

#[test]
fn one_click_clears_the_largest_field_with_one_mine() {
    let field = Field::with_mines(Size::new(MAX_SIDE, MAX_SIDE), [Cell::new(1234, 2345)]);
    let mut game = Game::new(Board::on(Arc::new(field), Rules::default()));
    play(&mut game, "o0,0");
    assert_eq!(game.board().status(), Status::Won);
}

/// What opening a cell should do, one cell at a time.
fn plain_flood(board: &Board, start: Cell) -> bits::Bits {
    let (field, mut open, mut stack) = (board.field().unwrap(), board.open().clone(), vec![start]);
    while let Some(cell) = stack.pop() {
        if !open.get(cell) && !board.flags().get(cell) {
            open.set(cell, true);
            if !field.is_mine(cell) && field.number(cell) == 0 {
                stack.extend(board.size().neighbours(cell));
            }
        }
    }
    open
}

proptest! {
    #![proptest_config(crate::random::seeded_cases(120))]
    #[test]
    fn play_follows_the_model_and_undo_restores_all(
        width in 2..150u64, height in 2..10u64, percent in 0..20u64, seed: u64, picks: [(u8, u16); 30],
    ) {
        let rules = Rules::custom(width, height, 1 + width * height * percent / 100).unwrap();
        let (size, rules) = (rules.size, Rules { auto_flags: true, ..rules });
        let field = Arc::new(generate::deal(rules, size.centre(), Seed(seed), &|| false).unwrap());
        let mut game = Game::new(Board::on(field.clone(), rules));
        let mut earlier = Vec::new();
        for (kind, place) in picks {
            let cell = size.cell(usize::from(place) % size.count());
            let before = game.board().clone();
            let play = match kind % 4 {
                0 => Move::Mark(cell, Mark::Flag),
                1 if before.can_flag_around(cell) => Move::FlagAround(cell),
                1 => Move::Chord(cell),
                _ if field.is_mine(cell) => Move::Mark(cell, Mark::Question),
                _ => Move::Open(cell),
            };
            let Some(changed) = game.play(Millis(0), play) else { continue };
            let board = game.board();
            if play == Move::Open(cell) {
                prop_assert_eq!(board.open(), &plain_flood(&before, cell));
            }
            let position = board.position();
            for cell in size.cells() {
                prop_assert!(changed.contains(cell) || board.shown(cell) == before.shown(cell));
                let visible = board.open().get(cell) && !field.is_mine(cell);
                prop_assert_eq!(position.get(cell).number(), visible.then(|| field.number(cell)));
            }
            earlier.push(before);
        }
        while let Some(before) = earlier.pop() {
            play(&mut game, "undo");
            prop_assert_eq!(picture(game.board()), picture(&before));
            prop_assert_eq!(game.board().mines_left(), before.mines_left());
            prop_assert!(!game.board().is_over());
        }
    }
}
