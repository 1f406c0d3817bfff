//! One-dimensional Clickomania: click a run of equal blocks, and the row closes up.
//!
//! [`Game`] plays by the plain rules, and [`solve`] finds the best clicks.

mod game;
mod solver;

pub use game::{Game, IllegalClick};
pub use solver::{Answer, MAX_BLOCKS, Solver, solve};
