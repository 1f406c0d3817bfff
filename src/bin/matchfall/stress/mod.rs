//! Testing a contest solution: making inputs, running it on them, and shrinking one that fails.

pub mod inputs;
mod leftovers;
mod program;
mod report;
mod search;
mod shrink;
mod trial;

pub use leftovers::{guard, is_guard};
pub use program::Program;
pub use report::report;
pub use search::search;
pub use trial::Bench;
