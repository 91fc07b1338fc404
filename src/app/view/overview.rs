//! The whole board at one bit for each cell, for the map and for finding unfinished places.

use crate::grid::{Area, Cell, Size};
use crate::mines::bits::Bits;
use crate::mines::{self, Status, unfinished};

pub struct Overview {
    /// Where work is left.
    pub unfinished: Bits,
    /// Open cells, and tiles that are in their place.
    pub open: Bits,
    pub explosion: Option<Cell>,
    /// Changes whenever any of the above does.
    pub version: u64,
}

impl Overview {
    pub fn new(size: Size, version: u64) -> Overview {
        Overview { unfinished: Bits::new(size), open: Bits::new(size), explosion: None, version }
    }

    pub fn follow_mines(&mut self, board: &mines::Board, changed: Area) {
        let mut differs = unfinished::mark_unfinished(board, changed, &mut self.unfinished);
        let words = self.open.word_of(changed.first)..=self.open.word_of(changed.last);
        let (own, open) = (&mut self.open.words_mut()[words.clone()], &board.open().words()[words]);
        differs |= own != open || self.explosion != board.explosion();
        own.copy_from_slice(open);
        self.explosion = board.explosion().filter(|_| board.status() == Status::Lost);
        self.version += u64::from(differs);
    }

    /// For a board where each cell is simply done or not.
    pub fn follow(&mut self, changed: Area, is_done: impl Fn(Cell) -> bool) {
        for cell in changed.cells() {
            self.open.set(cell, is_done(cell));
            self.unfinished.set(cell, !is_done(cell));
        }
        self.version += 1;
    }
}
