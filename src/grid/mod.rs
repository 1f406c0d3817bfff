//! Two-dimensional Clickomania and SameGame.
//!
//! [`Board`] plays by the plain rules, and [`solve`] searches for the best clicks.

mod aim;
mod bits;
mod board;
mod playout;
mod search;
mod solve;
mod value;
#[doc(hidden)]
pub mod workshop;

pub use board::{Board, BoardError, Cell, IllegalClick, MAX_COLORS, MAX_SIDE};
pub use playout::random_games;
pub use solve::{Answer, solve};
