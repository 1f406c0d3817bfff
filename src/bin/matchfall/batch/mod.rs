//! Answering many puzzles in input order, with each bad one reported in its place.

mod boards;
mod failure;
mod printer;
mod queue;
mod rows;
mod threads;

pub use boards::Boards;
pub use rows::Rows;
