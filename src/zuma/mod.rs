//! Zuma: shots into a row.
//!
//! A shot puts a block into the row. If its run now has three or more, the run vanishes, and while
//! the two sides that meet share a color and total three or more, they vanish too. A run of three
//! in the starting row waits until a shot lands in it or a collapse joins it to its own color.

mod game;
mod search;

pub use game::{Game, IllegalShot, Shot};
pub use search::{Answer, MAX_BLOCKS, MAX_HAND, solve};
