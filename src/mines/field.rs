//! The hidden layout of mines.

use super::Relocation;
use super::bits::Bits;
use crate::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    bits: Bits,
    mines: u32,
}

impl Field {
    pub fn new(bits: Bits) -> Field {
        Field { mines: bits.count(), bits }
    }

    pub fn with_mines(size: Size, mines: impl IntoIterator<Item = Cell>) -> Field {
        let mut bits = Bits::new(size);
        mines.into_iter().for_each(|cell| bits.set(cell, true));
        Field::new(bits)
    }

    pub fn size(&self) -> Size {
        self.bits.size()
    }

    pub fn mines(&self) -> u32 {
        self.mines
    }

    pub fn bits(&self) -> &Bits {
        &self.bits
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.bits.get(cell)
    }

    /// The mines around the cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.bits.around(cell)
    }

    /// The relocation must keep the number of mines.
    pub(super) fn relocate(&mut self, relocation: &Relocation) {
        relocation.cells().iter().for_each(|&cell| self.bits.set(cell, !self.bits.get(cell)));
    }

    /// Rows of `*` and `.`.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let size = self.size();
        (0..size.height).map(move |y| {
            let row = (0..size.width).map(|x| if self.is_mine(Cell::new(x, y)) { b'*' } else { b'.' });
            String::from_utf8(row.collect()).expect("the row is ASCII")
        })
    }
}
