//! Positions and moves as text.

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
        let text = without_title(text.trim_start_matches('\u{feff}').trim());
        let (stated, text) = match text.split_once(':') {
            Some((size, list)) => (Some(Size::parse(size, MIN_SIDE, MAX_SIDE)?), list),
            None => (None, text),
        };
        let mut rows = text.split(['/', '\n', '\r']).map(read_row).collect::<Result<Vec<_>, _>>()?;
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

/// A first line that starts with a word or `#` is a title, if more lines follow.
fn without_title(text: &str) -> &str {
    match text.split_once(['\n', '\r']) {
        Some((first, rest)) if first.starts_with(|c: char| c.is_alphabetic() || c == '#') => rest,
        _ => text,
    }
}

fn read_row(row: &str) -> Result<Vec<Tile>, Phrase> {
    let words =
        row.split(|c: char| c.is_whitespace() || ",;|[]()\"".contains(c)).filter(|word| !word.is_empty());
    words
        .map(|word| match word {
            "_" | "." | "-" => Ok(GAP),
            _ => word.parse().map_err(|_| phrase!("fifteen.not-a-tile", text = format!("{word:.20}"))),
        })
        .collect()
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
            ("33x2:1", "grid.size-limit"),
            (&"1 ".repeat(33 * 33), "grid.size-limit"),
            (&"1 ".repeat(MAX_TEXT), "fifteen.too-long"),
            (" ", "fifteen.empty"),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().key(), key);
        }
    }

    #[test]
    fn runs_of_moves_carry_a_count() {
        use Direction::*;
        assert_eq!(write_moves(&[Right, Right, Down, Down, Down, Left]), "R2D3L");
    }
}
