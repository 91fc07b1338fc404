//! A cell's chance of a mine, with whether it is proved, exact or estimated.

use super::component::Share;

/// `Safe` and `Mine` are proved by logic, never taken from a rounded number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Chance {
    #[default]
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
