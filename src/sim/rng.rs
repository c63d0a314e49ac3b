//! Seeded randomness. The world and each opponent draw from separate streams, so that
//! retuning an opponent never changes a stored match.

use super::Side;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// The algorithm is named, because `SmallRng` would be a different one on wasm32.
#[derive(Clone)]
pub struct Rng {
    generator: Xoshiro256PlusPlus,
    /// Whether any draw could have come out another way. If none could, one rollout says it all.
    pub has_mattered: bool,
}

impl Rng {
    pub fn for_world(seed: u32) -> Rng {
        Rng::stream(seed, 0)
    }

    pub fn for_opponent(seed: u32, side: Side) -> Rng {
        Rng::stream(seed, 1 + side as u64)
    }

    fn stream(seed: u32, stream: u64) -> Rng {
        Rng::from_seed(stream << 32 | u64::from(seed))
    }

    pub fn from_seed(seed: u64) -> Rng {
        Rng { generator: Xoshiro256PlusPlus::seed_from_u64(seed), has_mattered: false }
    }

    /// A new stream that is decided by this one, and leaves it as it is.
    pub fn fork(&self) -> Rng {
        self.clone().split()
    }

    /// A new stream, and another at each call.
    pub fn split(&mut self) -> Rng {
        Rng::from_seed(self.generator.random())
    }

    /// Uniform, from `low` up to but not including `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.has_mattered |= low != high;
        low + (high - low) * self.generator.random::<f64>()
    }

    pub fn happens(&mut self, probability: f64) -> bool {
        self.has_mattered |= probability > 0.0 && probability < 1.0;
        self.generator.random::<f64>() < probability
    }

    #[cfg(feature = "learn")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        rand::seq::SliceRandom::shuffle(items, &mut self.generator);
    }

    /// −1 or 1.
    pub fn random_sign(&mut self) -> f64 {
        if self.happens(0.5) { -1.0 } else { 1.0 }
    }
}
