//! The game IDs of Simon Tatham's Mines: `9x9:4,4,m` and the layout in hex, masked against peeking.

use sha1_smol::Sha1;

use super::bytes::Reader;
use super::rows::{Line, lines};
use super::{Document, checked_size, several};
use crate::grid::Cell;
use crate::phrase;
use crate::text::Phrase;

struct Id<'a> {
    width: u64,
    height: u64,
    mines: Option<u64>,
    /// What follows the colon. A seed, after `#`, has none.
    description: Option<&'a str>,
}

pub fn is_like(text: &str) -> bool {
    // His Fifteen has IDs that begin alike, but go on with four numbers or more.
    // A colon belongs to the next ID on the line.
    let commas = |text: &str| text.split(':').next().unwrap_or_default().matches(',').count();
    let is_mines = |id: Id| id.description.is_none_or(|text| commas(text) <= 2);
    lines(text).take(2).any(|line| split(line.text).is_some_and(is_mines))
}

pub fn read<'a>(text: &'a str) -> Result<Document, Phrase> {
    // Mail and forums wrap long IDs.
    let from_id = lines(text).skip_while(|line| split(line.text).is_none());
    let after_first_word = |line: Line<'a>| Line {
        text: line.text.split_once(char::is_whitespace).unwrap_or_default().1,
        ..line
    };
    several::check_rest(from_id.clone().take(1).map(after_first_word).chain(from_id.clone().skip(1)))?;
    let mut joined = String::from_iter(from_id.flat_map(|line| line.text.split_whitespace()));
    joined.make_ascii_lowercase();
    let id = split(&joined).ok_or_else(malformed)?;
    let description = id.description.filter(|text| !text.starts_with('r'));
    let description = description.ok_or(phrase!("formats.tatham-seed"))?;
    let size = checked_size(id.width, id.height)?;
    let (start, layout) = match description.rsplit_once(',') {
        Some((start, layout)) => (Some(start.parse::<Cell>().map_err(|_| malformed())?), layout),
        None => (None, description),
    };
    let digits = layout.strip_prefix(['m', 'u']).unwrap_or(layout);
    let mut bitmap = from_hex(digits).ok_or_else(malformed)?;
    let needed = size.count().div_ceil(4);
    if digits.len() != needed {
        return Err(phrase!("formats.tatham-length", size = size, needed = needed, found = digits.len()));
    }
    if layout.starts_with('m') {
        unmask(&mut bitmap, size.count());
    }
    let field = Reader(&bitmap).mine_bitmap(size, id.mines)?;
    match start {
        Some(cell) if !size.contains(cell) => Err(phrase!("formats.cell-outside", size = size)),
        Some(cell) if field.is_mine(cell) => Err(phrase!("formats.start-on-mine", cell = cell)),
        _ => Ok(Document::Board { field, start }),
    }
}

pub fn is_id(word: &str) -> bool {
    split(word).is_some_and(|id| id.description != Some(""))
}

/// Takes an ID, or a link to the game on his site.
fn split(text: &str) -> Option<Id<'_>> {
    let text = text.split_once("mines.html#").map_or(text, |(_, id)| id);
    let (terms, rest) = text.split_at(text.find([':', '#', '%'])?);
    let (width, terms) = terms.split_once(['x', 'X'])?;
    // `a` says that the board may need a guess.
    let terms = terms.trim_end_matches(['a', 'A']);
    let (height, mines) = match terms.split_once(['n', 'N']) {
        Some((height, mines)) => (height, Some(mines.parse().ok()?)),
        None => (terms, None),
    };
    let description = rest.strip_prefix(':');
    Some(Id { width: width.parse().ok()?, height: height.trim().parse().ok()?, mines, description })
}

fn from_hex(digits: &str) -> Option<Vec<u8>> {
    let value = |digit: &u8| char::from(*digit).to_digit(16);
    let byte = |pair: &[u8]| Some((value(&pair[0])? << 4 | pair.get(1).map_or(Some(0), value)?) as u8);
    digits.as_bytes().chunks(2).map(byte).collect()
}

fn unmask(bitmap: &mut [u8], bits: usize) {
    let padding = bitmap.len() * 8 - bits;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mix(second, first);
    second[second.len() - 1] &= 0xff << padding;
    mix(first, second);
}

/// XORs `half` with the stream SHA1(key + "0"), SHA1(key + "1"), …
fn mix(half: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (number, part) in half.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(number.to_string().as_bytes());
        part.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}

fn malformed() -> Phrase {
    phrase!("formats.tatham-malformed")
}
