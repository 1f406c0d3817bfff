//! The best single insertion before a cascade.
//!
//! One block goes into any gap of a row. Then, round by round, every run of two or more vanishes
//! at the same moment, until none is left.
//!
//! ```
//! use matchfall::{Budget, insert};
//!
//! let row = [0, 1, 2, 1, 2, 2, 2, 0, 0];
//! let best = insert::solve(&row, &[0, 1, 2], &Budget::default())?;
//! assert_eq!(best, Some(insert::Answer { removed: 9, at: 2, color: 2 }));
//! # Ok::<(), matchfall::SolveError>(())
//! ```

mod cascade;
mod history;
mod names;
mod offer;
mod shortcuts;
mod solver;
mod strides;
#[cfg(test)]
mod tests;
mod trials;

pub use cascade::cascade;
pub use solver::{Answer, MAX_BLOCKS, Solver, solve};
