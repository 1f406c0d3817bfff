//! The command line, as users run it.
#![cfg(all(unix, feature = "cli"))]

mod streams;
mod transcripts;

const BINARY: &str = env!("CARGO_BIN_EXE_matchfall");
