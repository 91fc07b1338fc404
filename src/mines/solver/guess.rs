//! Chooses the cell to open when none is safe.

use super::count::Counter;
use super::known::{Known, Spot};
use super::{Chance, Halt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Unavoidable,
    Best,
}

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub spot: Spot,
    pub chance: Chance,
    pub why: Why,
}

/// `counter` must have just solved `known`. Nothing if no cell is unknown.
pub fn choose(known: &mut Known, counter: &mut Counter) -> Result<Option<Guess>, Halt> {
    let inner = known.inner_spots().take(5000).map(|spot| (spot, counter.inner));
    let rank = |&(spot, chance): &(Spot, Chance)| {
        ((chance.value() * 1e9) as u64, known.unknown_around(spot).count_ones())
    };
    Ok(counter.cells().chain(inner).min_by_key(rank).map(|(spot, chance)| Guess {
        spot,
        chance,
        why: if known.unknown == 2 { Why::Unavoidable } else { Why::Best },
    }))
}
