//! Positions and moves as text.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::{Board, Direction, GAP, MAX_SIDE, MIN_SIDE, Tile};
use crate::grid::Size;
use crate::phrase;
use crate::text::Phrase;

/// Several times what the largest board needs, however it is spaced.
const MAX_TEXT: usize = 64 * 1024;

/// Moves such as `R2D3L`.
pub fn write_moves(moves: &[Direction]) -> String {
    let run = |run: &[Direction]| {
        let letter = match run[0] {
            Direction::Up => "U",
            Direction::Down => "D",
            Direction::Left => "L",
            Direction::Right => "R",
        };
        if run.len() == 1 { letter.to_owned() } else { format!("{letter}{}", run.len()) }
    };
    moves.chunk_by(|a, b| a == b).map(run).collect()
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |row: &[Tile]| Vec::from_iter(row.iter().map(Tile::to_string)).join(" ");
        f.write_str(&Vec::from_iter(self.tiles().chunks(self.size().width.into()).map(row)).join("/"))
    }
}

/// Rows joined by `/` or on lines, a flat list for a square, or Tatham's `WxH:` and a list.
impl FromStr for Board {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Board, Phrase> {
        if text.len() > MAX_TEXT {
            return Err(phrase!("fifteen.too-long", most = MAX_SIDE));
        }
        let mut lines = Vec::from_iter(lines(text.trim_start_matches('\u{feff}')).map(|line| line.text));
        lines.retain(|line| !line.starts_with('#'));
        let title = lines.iter().position(|line| !is_wordy(line));
        if title.is_none()
            && let Some(line) = lines.first()
            && !line.contains('/')
        {
            return Err(phrase!("solve.only-words", text = format!("{line:.30}")));
        }
        let text = lines[title.unwrap_or(0)..].join("/");
        let (stated, text) = match text.split_once(':') {
            Some((size, list)) => (Some(Size::parse(size, MIN_SIDE, MAX_SIDE)?), list),
            None => (None, text.as_str()),
        };
        let mut rows = text
            .split('/')
            .map(|row| words(row).map(read_tile).collect())
            .collect::<Result<Vec<Vec<_>>, _>>()?;
        rows.retain(|row| !row.is_empty());
        let size = match (stated, rows.as_slice()) {
            (Some(size), _) => size,
            (None, []) => return Err(phrase!("fifteen.empty")),
            (None, [list]) => {
                let side = list.len().isqrt();
                if side * side != list.len() {
                    return Err(phrase!("fifteen.not-square", found = list.len()));
                }
                Size::within(side as u64, side as u64, MIN_SIDE, MAX_SIDE)?
            }
            (None, [first, ..]) => {
                if let Some(odd) = rows.iter().position(|row| row.len() != first.len()) {
                    let found = rows[odd].len();
                    return Err(phrase!("fifteen.ragged", row = odd + 1, found = found, first = first.len()));
                }
                Size::within(first.len() as u64, rows.len() as u64, MIN_SIDE, MAX_SIDE)?
            }
        };
        Board::new(size, rows.concat())
    }
}

/// The text of one position among several.
#[derive(Debug, PartialEq, Eq)]
pub struct Passage<'a> {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub text: &'a str,
}

/// Divides text into positions: each is a line, or a grid with a row on each line.
/// Comments and the titles of grids are left out. Any other line is a passage, to be refused in its place.
pub fn passages(text: &str) -> Vec<Passage<'_>> {
    let mut lines = lines(text).filter(|line| !line.text.starts_with('#')).peekable();
    let mut passages = Vec::new();
    while let Some(first) = lines.next() {
        let is_set_apart = |next: &Line| {
            is_row(next.text) && !Rows::from(next.text).is_whole()
                || passages.is_empty() && (next.number > first.number + 1 || first.text.ends_with(':'))
        };
        if is_wordy(first.text) && !first.text.contains('/') && lines.peek().is_some_and(is_set_apart) {
            continue;
        }
        let mut end = first.start + first.text.len();
        let is_size = first.text.ends_with(':') && !is_wordy(first.text);
        if is_size || is_row(first.text) {
            let mut rows = Rows::from(if is_size { "" } else { first.text });
            while let Some(line) = lines.next_if(|line| is_row(line.text) && rows.take(line.text)) {
                end = line.start + line.text.len();
            }
        }
        passages.push(Passage { line: first.number, text: &text[first.start..end] });
    }
    passages
}

struct Line<'a> {
    number: usize,
    start: usize,
    text: &'a str,
}

/// Leaves out blank lines and those that only draw a frame.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let lines =
        text.split(end).map(str::trim).zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric));
    lines.map(|(line, number)| Line {
        number,
        start: line.as_ptr().addr() - text.as_ptr().addr(),
        text: line,
    })
}

/// The rows of a grid so far.
struct Rows {
    tiles: BTreeSet<Tile>,
    width: usize,
}

impl Rows {
    fn from(row: &str) -> Rows {
        Rows {
            tiles: words(row).filter_map(|word| read_tile(word).ok()).collect(),
            width: words(row).count(),
        }
    }

    /// It could be a board already: the numbers run from 0 with none missing.
    fn is_whole(&self) -> bool {
        self.tiles.len() >= 4
            && self.tiles.last().is_some_and(|&last| usize::from(last) + 1 == self.tiles.len())
    }

    /// Adds the row, unless it starts another position. A slip repeats one tile; another position repeats most.
    fn take(&mut self, row: &str) -> bool {
        let row = Rows::from(row);
        let repeats = row.tiles.intersection(&self.tiles).count();
        let fits = self.width == 0
            || 2 * repeats <= row.tiles.len().min(self.tiles.len())
                && (row.width == self.width || !row.is_whole() && !self.is_whole());
        if fits {
            self.tiles.extend(row.tiles);
            self.width = row.width;
        }
        fits
    }
}

fn is_row(line: &str) -> bool {
    line.len() <= MAX_TEXT && !line.trim_end_matches('/').contains(['/', ':']) && !is_wordy(line)
}

/// One letter may be a slip, or the x of a size. One word among more numbers is a bad tile.
fn is_wordy(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
        && 2 * words(line).filter(|word| word.parse::<Tile>().is_ok()).count() <= words(line).count()
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || ",;/|│[](){}\"'".contains(c)).filter(|word| !word.is_empty())
}

fn read_tile(word: &str) -> Result<Tile, Phrase> {
    match word {
        "_" | "__" | "." | "-" => Ok(GAP),
        _ => word.parse().map_err(|_| phrase!("fifteen.not-a-tile", text = format!("{word:.20}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_board() {
        for text in [
            "1 2 3/4 0 5/7 8 6",
            "1 2 3\n4 0 5\n7 8 6\n",
            "\u{feff}My board: 3\r\n\r\n1\t2\t3 \r\n4\t_\t5\r\n7\t8\t6\r\n",
            "15 puzzle\n+---+\n|1|2|3|\n+---+\n|4|0|5|\n# a comment\n|7|8|6|",
            "3x3:\r1 2 3\r4 0 5\r7 8 6",
            "1,2,3/4,0,5/7,8,6",
            "1 2 3 4 0 5 7 8 6",
            "[1, 2, 3, 4, 0, 5, 7, 8, 6]",
            "3X3:1,2,3,4,0,5,7,8,6",
        ] {
            assert_eq!(text.parse::<Board>().unwrap().to_string(), "1 2 3/4 0 5/7 8 6", "{text:?}");
        }
        assert_eq!("2x3:1,2,3,4,0,5".parse::<Board>().unwrap().to_string(), "1 2/3 4/0 5");
        assert!("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12".parse::<Board>().is_ok());
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for (text, key) in [
            ("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0", "fifteen.unsolvable"),
            ("1 2/2 0", "fifteen.repeated-tile"),
            ("1 2/3 4", "fifteen.missing-tile"),
            ("1 2 3/4 0", "fifteen.ragged"),
            ("1 2 3 4 5 0", "fifteen.not-square"),
            ("2x2:1,2,0", "fifteen.tile-count"),
            ("1 2/x 0", "fifteen.not-a-tile"),
            ("NaN,2,3\n4,0,5\n7,8,6", "fifteen.not-a-tile"),
            ("33x2:1", "grid.size-limit"),
            (&"1 ".repeat(33 * 33), "grid.size-limit"),
            (&"1 ".repeat(MAX_TEXT), "fifteen.too-long"),
            ("my board", "solve.only-words"),
            (" ", "fifteen.empty"),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().key(), key);
        }
    }

    #[test]
    fn text_divides_into_positions() {
        // Each bar marks the start of a passage.
        for marked in [
            "|1 2/3 0\n\n|2x2:1,2,3,0\r\n|1 2 3 0\n|1 2 3 0\n|1 2 3 4 5 6 7 8 0\n",
            "|1 2 3 0\n4 5 6 7\n|4 5 6 7\n\n1 2 3 0\n|1 2 3 0",
            "|1 2\n3 0\n|4 5 6\n1 2 3\n7 8 0\n|3x2:\n1 2 3\n4 5 0",
            "|nonsense\n|1 2/3 0\n|more nonsense\n|1 2 3 0\n|1 2 3\n|1 2 3 0\n|98 99\n|1 2 3 0",
            "|1 2 3\n4 x 4\n7 1\n|1 1 2 0\n|1 2 2 0",
        ] {
            let text = marked.replace('|', "");
            let found = Vec::from_iter(passages(&text).iter().map(|passage| passage.text));
            assert_eq!(found, Vec::from_iter(marked.split('|').skip(1).map(str::trim)));
        }
    }

    #[test]
    fn titles_and_comments_are_not_positions() {
        let found = passages("My boards\n\n1 2/3 0\n# easy\nThe next one\n1 2\n0 3\n");
        assert_eq!(found, [Passage { line: 3, text: "1 2/3 0" }, Passage { line: 6, text: "1 2\n0 3" }]);
    }

    #[test]
    fn runs_of_moves_carry_a_count() {
        use Direction::*;
        assert_eq!(write_moves(&[Right, Right, Down, Down, Down, Left]), "R2D3L");
    }
}
