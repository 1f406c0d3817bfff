//! Seeded puzzles. The same seed gives the same puzzle on every platform.

mod backwards;
mod dealer;
mod family;
mod grid;
mod random_row_play;
mod row;
mod shot_puzzles;

pub use dealer::{DealError, Dealer, Difficulty, RandomPlay, Request};
pub use family::Family;
pub use grid::{DealtBoard, GridRequest};
pub use row::RowRequest;
pub use shot_puzzles::{insertion_puzzle, zuma_puzzle};

/// The generator behind every seeded choice: small, fast and the same on every platform.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// Starts a generator from a seed.
pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}
