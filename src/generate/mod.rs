//! Seeded puzzles. The same seed gives the same puzzle on every platform.

mod family;

pub use family::Family;

/// The generator behind every seeded choice: small, fast and the same on every platform.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// Starts a generator from a seed.
pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}
