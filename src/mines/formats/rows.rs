//! Rows of cells as text, one character to a cell, as boards, positions and RAWVF all have them.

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
    lines.filter(|line| !line.text.is_empty())
}

impl Line<'_> {
    /// The line's characters, without what people and spreadsheets put between cells.
    pub fn cells(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&symbol| !(symbol.is_whitespace() || matches!(symbol, ',' | ';')))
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
        if found != usize::from(width) {
            return Err(phrase!("formats.row-length", line = self.number, found = found, width = width));
        }
        Ok(())
    }
}
