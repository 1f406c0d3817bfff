#![doc = include_str!("../README.md")]

mod budget;
pub mod coach;
pub mod draw;
pub mod generate;
pub mod grid;
pub mod insert;
mod meter;
mod prefetch;
pub mod row;
mod rules;
pub mod text;
pub mod zuma;

pub use budget::{Budget, Progress, SolveError, Watcher};
pub use rules::{Goal, Rules, Scoring};

/// A block's color. Solvers only compare colors; their names live in a palette.
pub type Color = u16;
