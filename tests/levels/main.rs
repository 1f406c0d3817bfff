//! Dealing puzzles, hints and checks, against literal play.

mod coach;
mod dealing;
