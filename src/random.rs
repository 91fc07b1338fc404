//! Seeds, and the one generator that turns them into the same deals on every machine.

use rand::SeedableRng;
use serde::Serialize;

pub type Generator = rand::rngs::Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seed(pub u64);

impl Seed {
    pub fn fresh() -> Seed {
        // 53 bits, so that a seed survives JSON readers that hold numbers as doubles.
        Seed(rand::Rng::next_u64(&mut rand::make_rng::<Generator>()) >> 11)
    }

    /// The seed of a batch's `n`th deal, counted from 0.
    pub fn nth(self, n: u64) -> Seed {
        Seed(self.0.wrapping_add(n))
    }

    pub fn generator(self) -> Generator {
        Generator::seed_from_u64(self.0)
    }
}

/// Property tests run the same cases every time.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}
