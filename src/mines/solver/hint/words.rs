//! The sentences of hints. The first number of a proof is `[A]`, the second `[B]`, and so on.

use super::finding::Hint;
use crate::mines::solver::deduce::Pair;
use crate::phrase;
use crate::text::Phrase;

/// `[A]` has all its mines. The `helpers` after it prove those that have no flag.
pub fn satisfied(number: u8, helpers: usize) -> Phrase {
    match (number, helpers) {
        (0, _) => phrase!("hint.safe-zero"),
        (_, 0) => phrase!("hint.safe-one", count = number),
        _ => phrase!("hint.safe-two-steps", number = number, marks = Hint::MARKS[1..=helpers].join(", ")),
    }
}

/// `[A]` is the number that needs more; `first` and `second` are what `[A]` and `[B]` show.
pub fn two_numbers(mine: bool, pair: Pair, first: u8, second: u8) -> Phrase {
    let (count, needed) = (pair.fewer.need, pair.more.need);
    let reason = match mine {
        true if count == 0 => return phrase!("hint.mine-two-steps", number = first),
        true => phrase!("hint.mine-pair", count = count, needed = needed),
        false if pair.mines == 0 => phrase!("hint.safe-inside", count = count),
        false => phrase!("hint.safe-pair", count = count, needed = needed),
    };
    reason.with("first", first).with("second", second)
}

/// `named` is how many numbers there are, if each has a mark.
pub fn many_numbers(mine: bool, named: Option<usize>) -> Phrase {
    let numbers = match named {
        Some(named) => phrase!("hint.numbers-marked", marks = Hint::MARKS[..named].join(", ")),
        None => phrase!("hint.numbers-highlighted"),
    };
    if mine {
        phrase!("hint.mine-many", numbers = numbers)
    } else {
        phrase!("hint.safe-many", numbers = numbers)
    }
}
