//! What a player sees. It cannot hold the hidden layout, so a solver that takes one cannot cheat.

use super::Field;
use super::bits::{Bits, WORD, each_bit};
use crate::grid::{Cell, Size};

/// One cell of a position: a number from 0 to 8, or covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen(u8);

impl Seen {
    pub const COVERED: Seen = Seen(9);
    /// Covered too: a flag is the player's opinion, not a fact.
    pub const FLAG: Seen = Seen(10);

    pub fn open(number: u8) -> Seen {
        assert!(number <= 8, "a cell has eight neighbours");
        Seen(number)
    }

    pub fn number(self) -> Option<u8> {
        (self.0 <= 8).then_some(self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    mines: u32,
    cells: Vec<Seen>,
}

impl Position {
    pub fn covered(size: Size, mines: u32) -> Position {
        Position { size, mines, cells: vec![Seen::COVERED; size.count()] }
    }

    /// The numbers of `field` under `open`, and the flags. Open mines stay covered.
    pub fn seen(mines: u32, field: Option<&Field>, open: &Bits, flags: &Bits) -> Position {
        let mut position = Position::covered(open.size(), mines);
        flags.ones().for_each(|cell| position.set(cell, Seen::FLAG));
        let Some(field) = field else { return position };
        for (word, (open, mines)) in open.words().iter().zip(field.bits().words()).enumerate() {
            position.update_word(field, word, open & !mines, 0);
        }
        position
    }

    /// Shows the numbers of `shown`, and covers `covered`: both are cells of one word of the field's bits.
    pub(super) fn update_word(&mut self, field: &Field, word: usize, shown: u64, covered: u64) {
        let (column, y) = (word % field.bits().stride(), word / field.bits().stride());
        let width = usize::from(self.size.width);
        let cells = &mut self.cells[y * width..][..width][column * WORD..];
        each_bit(covered).for_each(|bit| cells[bit] = Seen::COVERED);
        if shown != 0 {
            let numbers = sums(field.bits().blocks(column, y)).map(Seen);
            match shown {
                u64::MAX => cells[..WORD].copy_from_slice(&numbers),
                _ => each_bit(shown).for_each(|bit| cells[bit] = numbers[bit]),
            }
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// All the field's mines, flagged or not.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// Row by row.
    pub fn cells(&self) -> &[Seen] {
        &self.cells
    }

    pub fn get(&self, cell: Cell) -> Seen {
        self.cells[self.size.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, seen: Seen) {
        self.cells[self.size.index(cell)] = seen;
    }
}

/// For each bit place, how many of the words have it set.
fn sums(words: [u64; 9]) -> [u8; WORD] {
    let mut digits = [0; 4];
    for mut carry in words {
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    // Spreads eight bits over eight bytes.
    let bytes = |bits: u64| {
        let lone = ((bits & 0xff) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
        (lone + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
    };
    let mut sums = [0; WORD];
    for (part, eight) in sums.chunks_exact_mut(8).enumerate() {
        let sum: u64 = (0..).zip(digits).map(|(place, digit)| bytes(digit >> (part * 8)) << place).sum();
        eight.copy_from_slice(&sum.to_le_bytes());
    }
    sums
}
