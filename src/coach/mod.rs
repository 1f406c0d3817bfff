//! Help for a player of rows and grids: which clicks still win, and where a game went wrong.
//!
//! To win is to empty the row or the board.
//!
//! ```
//! use matchfall::coach::{self, Verdict};
//! use matchfall::{Budget, Rules, row::Game};
//!
//! let game = Game::new(&[0, 0, 1, 1, 0], Rules::default());
//! let hints = coach::hint(&game, &Budget::default())?.hints;
//! assert_eq!((hints[0].click, hints[0].verdict), (2, Verdict::Winning));
//! assert_eq!((hints[1].click, hints[1].verdict), (0, Verdict::Losing));
//! assert_eq!(coach::check(&game, &[0], &Budget::default())?.fatal_move, Some(0));
//! # Ok::<(), matchfall::SolveError>(())
//! ```

mod allowance;
mod check;
mod hint;
mod position;

pub use check::{IllegalMove, Review, check};
pub use hint::{Hint, Hints, MAX_HINT_BLOCKS, hint};
pub use position::{GridGame, Outlook, Position, Verdict};
