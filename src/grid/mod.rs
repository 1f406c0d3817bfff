//! Two-dimensional Clickomania and SameGame.

mod board;
mod solve;

pub use board::{Board, BoardError, Cell, IllegalClick, MAX_COLORS, MAX_SIDE};
pub use solve::{Answer, random_win_rate, solve};
