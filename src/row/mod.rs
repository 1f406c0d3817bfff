//! One-dimensional Clickomania: click a run of equal blocks, and the row closes up.
//!
//! [`Game`] plays by the plain rules, and [`solve`] finds the best clicks.

mod answer;
mod clear;
mod clicks;
mod game;
mod runs;
mod score;
mod solver;

pub use answer::Answer;
pub use game::{Game, IllegalClick};
pub use solver::{MAX_BLOCKS, Solver, max_blocks, solve};
