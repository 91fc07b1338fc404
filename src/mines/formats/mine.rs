//! JSMinesweeper's `.mine` position: `WxHxM`, then the rows as the player sees them.

use super::rows::{self, Line, lines};
use super::{checked_size, several};
use crate::grid::Cell;
use crate::mines::{MAX_SIDE, Position, Seen};
use crate::phrase;
use crate::text::Phrase;

pub fn is_like(text: &str) -> bool {
    lines(text).take(2).any(|line| header(line).is_some())
}

pub fn read(text: &str) -> Result<Position, Phrase> {
    let mut lines = lines(text);
    let header = lines.by_ref().take(2).find_map(header);
    let [width, height, mines] = header.ok_or(phrase!("formats.not-a-position"))?;
    let size = checked_size(width, height)?;
    let mut rows = Vec::from_iter(lines.by_ref().take(size.height.into()));
    several::check_rest(lines.clone())?;
    // Some programs sign their name below the rows.
    let more = lines.take_while(|line| line.cells().all(|symbol| seen(symbol).is_some()));
    rows.extend(more.take(MAX_SIDE.into()));
    rows::check(&rows, size)?;
    let mut position = Position::covered(size, u32::try_from(mines).unwrap_or(u32::MAX));
    for (y, row) in (0..).zip(rows) {
        let put = |x, symbol| seen(symbol).map(|seen| position.set(Cell::new(x, y), seen)).is_some();
        row.read_row(size.width, put)?;
    }
    let covered = position.cells().iter().filter(|seen| seen.number().is_none()).count();
    if mines > covered as u64 {
        return Err(phrase!("formats.too-many-mines", mines = mines, covered = covered));
    }
    Ok(position)
}

pub fn write(position: &Position) -> String {
    let size = position.size();
    let mut text = format!("{size}x{}\n", position.mines());
    text.reserve(size.count() + usize::from(size.height));
    for row in position.cells().chunks(size.width.into()) {
        text.extend(row.iter().map(|&seen| match seen.number() {
            Some(number) => char::from(b'0' + number),
            None if seen == Seen::FLAG => 'F',
            None => 'H',
        }));
        text.push('\n');
    }
    text
}

pub fn header(line: Line) -> Option<[u64; 3]> {
    let mut numbers = line
        .text
        .trim_end_matches([',', ';'])
        .split(['x', 'X', '×', 'х', 'Х'])
        .map(|number| number.trim().parse().ok());
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(header)
}

fn seen(symbol: char) -> Option<Seen> {
    match symbol {
        '0'..='8' => Some(Seen::open(symbol as u8 - b'0')),
        'H' | 'h' | '?' => Some(Seen::COVERED),
        'F' | 'f' => Some(Seen::FLAG),
        _ => None,
    }
}
