//! Games drawn step by step, as text for a terminal or as SVG.
//!
//! Each function here makes a [`Drawing`]. Neither form depends on color alone.
//!
//! ```
//! use matchfall::draw::{self, Detail, Ink};
//! use matchfall::{Budget, Goal, Rules, row, text::Row};
//!
//! let (puzzle, rules): (Row, _) = ("ABBA".parse()?, Rules::default());
//! let answer = row::solve(&puzzle.blocks, Goal::Clear, rules, &Budget::default())?;
//! let drawing = draw::row_answer(&puzzle, Goal::Clear, rules, &answer, Detail::Abridged);
//! assert_eq!(
//!     drawing.text(Ink::Plain),
//!     "Solvable in 2 clicks.\n  click 1  A[BB]A\n  click 0  [AA]\n  left     nothing\n"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod drawing;
mod grid;
mod hue;
mod insert;
mod row;
mod svg;
mod terminal;
mod zuma;

pub use coach::{grid_hints, grid_review, row_hints, row_review};
pub use drawing::{Detail, Drawing};
pub use grid::{grid, grid_answer};
pub use hue::{Hue, hues};
pub use insert::insertion;
pub use row::row_answer;
pub use terminal::Ink;
pub use zuma::{zuma_answer, zuma_replay};
