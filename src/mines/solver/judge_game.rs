//! Judges every click of a game, at a cost that follows the moves and not the size of the field.

use super::count::{Counter, Effort};
use super::deduce::{Fact, Known};
use super::verdict::{judge_nearby, judge_whole};
use super::{Halt, Judgement, OpeningClick, Verdict};
use crate::Stop;
use crate::game::Step;
use crate::grid::{Area, Cell};
use crate::mines::bits::{Bits, WORD, each_bit};
use crate::mines::{Board, Field, Game, Position, Status};

/// Reading a whole position costs about as much as adding one in this many of its cells one by one.
const REREAD_SHARE: usize = 32;

/// Calls `found` for each opening click that was not proved safe, with its index in the game's log. A redo counts as
/// a click. The first click is left out, since it is always blind. Ends early on `stop`.
pub fn judge_game(game: &Game, stop: Stop, found: &dyn Fn(usize, Judgement)) {
    let Some(field) = game.board().field() else { return };
    let mut board = game.start();
    let mut judge = Judge::new(field, stop);
    // A move that is redone meets the same position again, so it keeps its judgement.
    let (mut made, mut undone) = (Vec::<Option<Judgement>>::new(), Vec::new());
    for (index, timed) in game.log().iter().enumerate().take_while(|_| !stop()) {
        match timed.step {
            Step::Wasted(_) => continue,
            Step::Undo(_) => undone.extend(made.pop()),
            Step::Redo(_) => made.extend(undone.pop()),
            Step::Play(play) => {
                undone.clear();
                let click = OpeningClick::of(&board, play).filter(|_| board.status() == Status::Playing);
                let judgement = click.and_then(|click| judge.judge(&board, &click).ok());
                made.push(judgement.filter(|judgement| judgement.verdict != Verdict::Safe));
            }
        }
        if let (Step::Play(_) | Step::Redo(_), Some(Some(judgement))) = (timed.step, made.last()) {
            found(index, judgement.clone());
        }
        judge.stale = timed.step.run(&mut board).map(|area| area.including(judge.stale));
    }
}

/// Follows a board from click to click.
struct Judge<'a> {
    field: &'a Field,
    /// What the player saw at the last click that was judged, and the cells that showed a number then.
    position: Position,
    shown: Bits,
    /// Where the board may have changed since.
    stale: Option<Area>,
    /// What was deduced at the last click that took a count of the whole field, while that still holds.
    known: Option<Known>,
    /// The cells that were opened since then. An undo may have covered some of them again.
    unread: Vec<Cell>,
    counter: Counter<'a>,
    stop: Stop<'a>,
}

impl<'a> Judge<'a> {
    fn new(field: &'a Field, stop: Stop<'a>) -> Judge<'a> {
        Judge {
            field,
            position: Position::covered(field.size(), field.mines()),
            shown: Bits::new(field.size()),
            stale: None,
            known: None,
            unread: Vec::new(),
            counter: Counter::new(Effort::THOROUGH, stop),
            stop,
        }
    }

    fn judge(&mut self, board: &Board, click: &OpeningClick) -> Result<Judgement, Halt> {
        self.catch_up(board);
        if let Some(judgement) = judge_nearby(&self.position, click, self.stop)? {
            return Ok(judgement);
        }
        let known = self.known.get_or_insert_with(|| Known::of(&self.position));
        for cell in self.unread.drain(..) {
            let spot = known.spot(cell);
            let Some(number) = self.position.get(cell).number() else { continue };
            if known.fact(spot) == Fact::Unknown {
                known.decide(spot, false);
            }
            if known.fact(spot) == Fact::Safe {
                known.open(spot, number);
            }
        }
        known.drop_opened();
        judge_whole(&self.position, click, known, &mut self.counter, self.stop)
    }

    /// Brings the position up to the board, 64 cells at a time.
    fn catch_up(&mut self, board: &Board) {
        let Some(Area { first, last }) = self.stale.take() else { return };
        for y in first.y..=last.y {
            let words =
                self.shown.word_of(Cell::new(first.x, y))..self.shown.word_of(Cell::new(last.x, y)) + 1;
            // A loss makes the whole field stale, though it changes a row or two.
            if self.shown.words()[words.clone()] == board.open().words()[words.clone()] {
                continue;
            }
            for word in words {
                let now = board.open().words()[word];
                let before = std::mem::replace(&mut self.shown.words_mut()[word], now);
                if now != before {
                    self.position.update_word(self.field, word, now & !before, before & !now);
                    self.note_change(word, now & !before, before & !now);
                }
            }
        }
    }

    fn note_change(&mut self, word: usize, shown: u64, covered: u64) {
        let Some(known) = &self.known else { return };
        let (column, y) = (word % self.shown.stride(), word / self.shown.stride());
        let cell = |bit| Cell::new((column * WORD + bit) as u16, y as u16);
        self.unread.extend(each_bit(shown).map(cell));
        // A deduction cannot be taken back, so an undo of a number that it may rest on means starting afresh.
        if each_bit(covered).any(|bit| known.fact(known.spot(cell(bit))) == Fact::Open)
            || self.unread.len() > self.field.size().count() / REREAD_SHARE
        {
            self.known = None;
            self.unread.clear();
        }
    }
}
