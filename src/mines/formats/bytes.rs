//! What the binary formats are made of. Nothing is read, or allocated for, past the file's end.

use super::checked_field;
use crate::grid::{Cell, Size};
use crate::mines::Field;
use crate::mines::bits::Bits;
use crate::phrase;
use crate::text::Phrase;

/// The part of a file that is still to be read. Numbers are big-endian.
pub struct Bytes<'a>(pub &'a [u8]);

/// How a list of cells spells one.
#[derive(Clone, Copy)]
pub enum Spelling {
    XyFromZero,
    RowColumnFromOne,
}

impl<'a> Bytes<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Phrase> {
        self.0.split_off(..length).ok_or_else(cut_short)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Phrase> {
        let (&first, rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        self.0 = rest;
        Ok(first)
    }

    pub fn u8(&mut self) -> Result<u8, Phrase> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Phrase> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Phrase> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Phrase> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Phrase> {
        self.array().map(u32::from_be_bytes)
    }

    /// A string that NUL ends.
    pub fn string(&mut self) -> Result<&'a [u8], Phrase> {
        let string = self.take(self.0.iter().position(|&byte| byte == 0).ok_or_else(cut_short)?)?;
        self.u8().map(|_| string)
    }

    pub fn cell(&mut self, size: Size, spelling: Spelling) -> Result<Cell, Phrase> {
        let [first, second] = self.array()?.map(u16::from);
        let cell = match spelling {
            Spelling::XyFromZero => Cell::new(first, second),
            Spelling::RowColumnFromOne => Cell::new(second.wrapping_sub(1), first.wrapping_sub(1)),
        };
        if size.contains(cell) { Ok(cell) } else { Err(phrase!("formats.cell-outside", size = size)) }
    }

    pub fn mine_list(&mut self, size: Size, mines: u16, spelling: Spelling) -> Result<Field, Phrase> {
        let mut bits = Bits::new(size);
        for _ in 0..mines {
            let cell = self.cell(size, spelling)?;
            if bits.get(cell) {
                return Err(phrase!("formats.repeated-mine", cell = cell));
            }
            bits.set(cell, true);
        }
        checked_field(Field::new(bits), None)
    }

    /// A bit for each cell, row by row, top bit first, with no padding between rows.
    pub fn mine_bitmap(&mut self, size: Size, mines: Option<u64>) -> Result<Field, Phrase> {
        let bitmap = self.take(size.count().div_ceil(8))?;
        let places = (0..size.count()).filter(|place| bitmap[place / 8] << (place % 8) & 0x80 != 0);
        checked_field(Field::with_mines(size, places.map(|place| size.cell(place))), mines)
    }
}

pub fn cut_short() -> Phrase {
    phrase!("formats.cut-short")
}

pub fn unknown_event(code: u8) -> Phrase {
    phrase!("formats.unknown-event", code = code)
}
