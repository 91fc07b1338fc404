//! Rows of cells as text, one character to a cell, as boards, positions and RAWVF all have them.

use super::{checked_field, checked_size, several};
use crate::grid::{Cell, Size};
use crate::mines::Field;
use crate::mines::bits::Bits;
use crate::phrase;
use crate::text::Phrase;

/// A line that is not blank, trimmed.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1, as editors do.
    pub number: usize,
    pub text: &'a str,
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = text.split(end).zip(1..).map(|(text, number)| Line { number, text: text.trim() });
    lines.filter(|line| line.cells().next().is_some())
}

impl Line<'_> {
    /// The line's characters, without what people and spreadsheets put between cells.
    pub fn cells(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&symbol| !(symbol.is_whitespace() || matches!(symbol, ',' | ';')))
    }

    pub fn is_row_of_mines(&self) -> bool {
        self.cells().all(|symbol| is_mine(symbol).is_some())
    }

    /// Gives each of exactly `width` cells to `put`, with its column. `put` says whether it knows the symbol.
    pub fn read_row(&self, width: u16, mut put: impl FnMut(u16, char) -> bool) -> Result<(), Phrase> {
        let mut found = 0;
        for symbol in self.cells() {
            if found < usize::from(width) && !put(found as u16, symbol) {
                return Err(phrase!(
                    "formats.not-a-cell",
                    line = self.number,
                    symbol = symbol.escape_debug()
                ));
            }
            found += 1;
        }
        if found == usize::from(width) { Ok(()) } else { Err(self.wrong_length(width)) }
    }

    fn wrong_length(&self, width: u16) -> Phrase {
        phrase!("formats.row-length", line = self.number, found = self.cells().count(), width = width)
    }
}

/// Checks that the rows could fill a field of this size, before one is allocated.
pub fn check(rows: &[Line], size: Size) -> Result<(), Phrase> {
    if rows.len() != usize::from(size.height) {
        return Err(phrase!("formats.row-count", found = rows.len(), height = size.height));
    }
    let short = rows.iter().find(|row| row.text.len() < size.width.into());
    short.map_or(Ok(()), |row| Err(row.wrong_length(size.width)))
}

pub fn read_field(rows: &[Line], size: Size, mines: Option<u64>) -> Result<Field, Phrase> {
    check(rows, size)?;
    let mut bits = Bits::new(size);
    for (y, row) in (0..).zip(rows) {
        let put = |x, symbol| is_mine(symbol).map(|mine| bits.set(Cell::new(x, y), mine)).is_some();
        row.read_row(size.width, put)?;
    }
    checked_field(Field::new(bits), mines)
}

pub fn is_like(text: &str) -> bool {
    lines(text).take(2).any(|line| line.is_row_of_mines()) && text.contains(['*', '.'])
}

/// Reads a board that is nothing but rows, under a title if it has one.
pub fn read(text: &str) -> Result<Field, Phrase> {
    let first_two = Vec::from_iter(lines(text).take(2));
    let titled = matches!(first_two[..], [first, second] if is_title(first, second));
    let rows = lines(text).skip(titled.into());
    let width = rows.clone().next().map_or(0, |row| row.cells().count());
    let height = rows.clone().count();
    let is_whole = |size: Size| (usize::from(size.width), usize::from(size.height)) == (width, height);
    if !(titled && Size::parse(first_two[0].text, 1, u16::MAX).is_ok_and(is_whole)) {
        several::check_rows(rows.clone())?;
    }
    let size = checked_size(width as u64, height as u64)?;
    read_field(&Vec::from_iter(rows), size, None)
}

pub fn write(field: &Field) -> String {
    field.rows().map(|row| row + "\n").collect()
}

/// A first row with a slip in it must be reported, not dropped as a title.
fn is_title(first: Line, second: Line) -> bool {
    let length = first.cells().count();
    let like_cells = first.cells().filter(|&symbol| is_mine(symbol).is_some()).count();
    let is_size = Size::parse(first.text, 1, u16::MAX).is_ok() && !first.text.starts_with('0');
    is_size || like_cells == 0 || like_cells * 2 < length && length != second.cells().count()
}

fn is_mine(symbol: char) -> Option<bool> {
    matches!(symbol, '*' | '.' | '0').then_some(symbol == '*')
}
