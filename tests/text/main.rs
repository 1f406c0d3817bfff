//! Puzzles as people type and save them.

mod grids;
mod rows;
