//! Zuma: shots into a row.
//!
//! A shot puts a block into the row. If its run now has three or more, the run vanishes, and while
//! the two sides that meet share a color and total three or more, they vanish too. A run of three
//! in the starting row waits until a shot lands in it or a collapse joins it to its own color.
//!
//! ```
//! use matchfall::{Budget, zuma};
//!
//! let row = [0, 0, 1, 1, 2, 2, 0, 0];
//! let answer = zuma::solve(&row, &[0, 1, 2, 1, 0], &Budget::default())?;
//! assert_eq!((answer.solvable, answer.shots.len()), (Some(true), 2));
//!
//! let mut game = zuma::Game::new(&row);
//! for shot in answer.shots {
//!     game.shoot(shot)?;
//! }
//! assert!(game.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod game;
mod index;
mod known;
mod meter;
mod outward;
mod play;
mod rope;
mod search;
mod shot;
mod solver;

pub use game::Game;
pub use shot::{IllegalShot, Shot};
pub use solver::{Answer, MAX_BLOCKS, MAX_HAND, solve};
