//! Each covered cell's chance of a mine.

use super::Halt;
use super::count::{Counter, Effort};
use super::known::{Fact, Known, Spot};
use super::part::Share;
use crate::Stop;
use crate::grid::Cell;
use crate::mines::Position;
use crate::text::Phrase;

/// `Safe` and `Mine` are proved by logic, never taken from a rounded number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Safe,
    Mine,
    Exact(f64),
    Estimate(f64),
}

impl Chance {
    pub(super) fn of(share: Share, exact: bool) -> Chance {
        if share.mines == 0.0 {
            return Chance::Safe;
        } else if share.safe == 0.0 {
            return Chance::Mine;
        }
        let chance = (share.mines / (share.mines + share.safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON);
        if exact { Chance::Exact(chance) } else { Chance::Estimate(chance) }
    }

    /// The chance of a mine. It is 0 or 1 only when that is proved.
    pub fn value(self) -> f64 {
        match self {
            Chance::Safe => 0.0,
            Chance::Mine => 1.0,
            Chance::Exact(chance) | Chance::Estimate(chance) => chance,
        }
    }

    pub fn is_certain(self) -> bool {
        matches!(self, Chance::Safe | Chance::Mine)
    }
}

#[derive(Clone, Debug)]
pub struct Odds {
    known: Known,
    /// The unknown cells that numbers touch, sorted.
    touched: Vec<(Spot, Chance)>,
    inner: Chance,
    exact: bool,
}

/// Flags count as covered cells. Fails if the position contradicts itself, or on `stop`.
pub fn odds(position: &Position, stop: Stop) -> Result<Odds, Phrase> {
    Ok(Odds::of(Known::of(position), Effort::THOROUGH, stop)?)
}

impl Odds {
    pub(super) fn of(mut known: Known, effort: Effort, stop: Stop) -> Result<Odds, Halt> {
        let mut counter = Counter::new(effort, stop);
        known.settle()?;
        counter.count(&mut known)?;
        if !counter.is_exact() && counter.conclude(&mut known) {
            // What was proved may have cut a hard part into easy ones.
            known.settle()?;
            counter.count(&mut known)?;
        }
        let mut touched = Vec::from_iter(counter.cells());
        touched.sort_unstable_by_key(|&(spot, _)| spot);
        Ok(Odds { known, touched, inner: counter.inner, exact: counter.is_exact() })
    }

    /// Nothing where the cell is open.
    pub fn at(&self, cell: Cell) -> Option<Chance> {
        let spot = self.known.spot(cell);
        match self.known.fact(spot) {
            Fact::Open | Fact::Outside => None,
            Fact::Safe => Some(Chance::Safe),
            Fact::Mine => Some(Chance::Mine),
            Fact::Unknown if self.known.clues_around(spot) == 0 => Some(self.inner),
            Fact::Unknown => Some(self.touched[self.touched.partition_point(|&(other, _)| other < spot)].1),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
