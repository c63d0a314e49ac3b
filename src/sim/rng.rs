//! Seeded randomness. The world and each opponent draw from separate streams, so that
//! retuning an opponent never changes a stored match.

use super::Side;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// The algorithm is named, because `SmallRng` would be a different one on wasm32.
#[derive(Clone)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn for_world(seed: u32) -> Rng {
        Rng::stream(seed, 0)
    }

    pub fn for_opponent(seed: u32, side: Side) -> Rng {
        Rng::stream(seed, 1 + side as u64)
    }

    fn stream(seed: u32, stream: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(stream << 32 | u64::from(seed)))
    }

    /// A new stream that is decided by this one, and leaves it as it is.
    pub fn fork(&self) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(self.0.clone().random()))
    }

    /// Uniform, from `low` up to but not including `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }

    pub fn happens(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    #[cfg(feature = "learn")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        rand::seq::SliceRandom::shuffle(items, &mut self.0);
    }

    /// −1 or 1.
    pub fn random_sign(&mut self) -> f64 {
        if self.happens(0.5) { -1.0 } else { 1.0 }
    }
}
