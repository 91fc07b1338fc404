//! Opens a cell and all that its zeros lead to, a word of cells at a time and without recursion.

use super::Field;
use super::bits::{Bits, WORD};
use crate::grid::{Area, Cell};

/// The cells that one move opened within one word of [`Bits`].
#[derive(Clone, Copy, Debug)]
pub struct Opened {
    pub word: usize,
    pub cells: u64,
}

/// Working space, clear between moves, so that a move costs only what it touches.
#[derive(Clone, Debug)]
pub struct Flood {
    fresh: Bits,
    touched: Vec<usize>,
    /// Zeros that are open but whose neighbours are not yet.
    frontier: Vec<Opened>,
}

impl Flood {
    pub fn new(like: &Bits) -> Flood {
        Flood { fresh: Bits::new(like.size()), touched: Vec::new(), frontier: Vec::new() }
    }

    /// Flags stop the flood, and so do cells that were open before.
    pub fn open(&mut self, cell: Cell, field: &Field, flags: &Bits, open: &mut Bits) {
        let (stride, height) = (open.stride(), usize::from(open.size().height));
        self.reach(usize::from(cell.x) / WORD, cell.y.into(), Bits::bit_of(cell), field, flags, open);
        while let Some(Opened { word, cells }) = self.frontier.pop() {
            let (column, y) = (word % stride, word / stride);
            for row in y.saturating_sub(1)..(y + 2).min(height) {
                self.reach(column, row, cells | cells << 1 | cells >> 1, field, flags, open);
                if cells & 1 != 0 && column > 0 {
                    self.reach(column - 1, row, 1 << (WORD - 1), field, flags, open);
                }
                if cells >> (WORD - 1) != 0 && column + 1 < stride {
                    self.reach(column + 1, row, 1, field, flags, open);
                }
            }
        }
    }

    /// Hands over all that was opened since the last call.
    pub fn finish(&mut self) -> impl Iterator<Item = Opened> {
        let fresh = self.fresh.words_mut();
        self.touched.drain(..).map(|word| Opened { word, cells: std::mem::take(&mut fresh[word]) })
    }

    fn reach(&mut self, column: usize, y: usize, wanted: u64, field: &Field, flags: &Bits, open: &mut Bits) {
        let word = y * open.stride() + column;
        let free = !open.words()[word] & !flags.words()[word] & open.inside(column);
        if wanted & free == 0 {
            return;
        }
        let zeros = runs_through(wanted, free & !field.bits().spread(column, y));
        let cells = wanted & free | zeros;
        open.words_mut()[word] |= cells;
        if self.fresh.words()[word] == 0 {
            self.touched.push(word);
        }
        self.fresh.words_mut()[word] |= cells;
        if zeros != 0 {
            self.frontier.push(Opened { word, cells: zeros });
        }
    }
}

impl Opened {
    pub fn area(self, stride: usize) -> Area {
        let (left, y) = (self.word % stride * WORD, (self.word / stride) as u16);
        let at = |bit: u32| Cell::new((left + bit as usize) as u16, y);
        Area { first: at(self.cells.trailing_zeros()), last: at(self.cells.ilog2()) }
    }
}

/// The unbroken runs of bits in `runs` that hold a bit of `seeds`.
fn runs_through(seeds: u64, runs: u64) -> u64 {
    let mut filled = seeds & runs;
    if filled == 0 {
        return 0;
    }
    let (mut rightward, mut leftward) = (runs, runs);
    for step in [1, 2, 4, 8, 16, 32] {
        filled |= rightward & filled << step | leftward & filled >> step;
        rightward &= rightward << step;
        leftward &= leftward >> step;
    }
    filled
}
