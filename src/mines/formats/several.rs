//! Notices a text that holds several boards, so that none is dropped or joined to another.

use std::iter::from_fn;

use super::rows::Line;
use super::{mine, tatham};
use crate::phrase;
use crate::text::Phrase;

/// The height of the smallest usual board. A block this tall could be a board whatever its width.
const USUAL_HEIGHT: usize = 8;

pub fn refusal(count: usize) -> Phrase {
    phrase!("formats.several-boards", boards = count)
}

/// Checks the lines that follow a position's rows, or the word that begins a game ID.
pub fn check_rest<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<(), Phrase> {
    let (mut more, mut has_board) = (0, false);
    for line in lines {
        more += usize::from(mine::header(line).is_some());
        more += line.text.split_whitespace().filter(|word| tatham::is_id(word)).count();
        has_board |= line.is_row_of_mines() && line.text.contains('*') && line.text.contains(['.', '0']);
    }
    more += usize::from(has_board);
    if more > 0 { Err(refusal(1 + more)) } else { Ok(()) }
}

/// Rows with no more than the usual spacing between them.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    width: usize,
    height: usize,
    mines: usize,
}

/// Checks that blank lines do not split bare rows into blocks that look like boards of their own.
pub fn check_rows<'a>(rows: impl Iterator<Item = Line<'a>> + Clone) -> Result<(), Phrase> {
    let gaps = rows.clone().zip(rows.clone().skip(1)).map(|(row, next)| next.number - row.number);
    // A board may have a blank line after every row.
    let spacing = gaps.clone().min().unwrap_or(1);
    if gaps.max().is_none_or(|widest| widest == spacing) {
        return Ok(());
    }
    let mut blocks = blocks(rows, spacing).peekable();
    let first = *blocks.peek().expect("there is a gap between rows");
    let (mut count, mut height, mut board_sized) = (0, 0, 0);
    let (mut identical, mut same_height, mut other_width) = (true, true, false);
    for block in blocks {
        let could_be_board = block.height > 1 && block.mines > 0;
        count += 1;
        height += block.height;
        board_sized += usize::from(could_be_board && block.height >= block.width.min(USUAL_HEIGHT));
        identical &= could_be_board && block == first;
        same_height &= could_be_board && block.height == first.height;
        other_width |= could_be_board && block.width != first.width;
    }
    let is_tall = height > first.width;
    if identical || other_width && board_sized > 1 || is_tall && (same_height || board_sized > 1) {
        return Err(phrase!("formats.several-blocks", blocks = count));
    }
    Ok(())
}

fn blocks<'a>(rows: impl Iterator<Item = Line<'a>>, spacing: usize) -> impl Iterator<Item = Block> {
    let mines = |row: Line| row.text.bytes().filter(|&byte| byte == b'*').count();
    let mut rows = rows.peekable();
    from_fn(move || {
        let mut last = rows.next()?;
        let mut block = Block { width: last.cells().count(), height: 1, mines: mines(last) };
        while let Some(row) = rows.next_if(|row| row.number - last.number == spacing) {
            block.height += 1;
            block.mines += mines(row);
            last = row;
        }
        Some(block)
    })
}
