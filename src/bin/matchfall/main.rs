//! The `matchfall` command: arguments, files and the terminal, around the library.

mod batch;
mod commands;
mod input;
mod interrupt;
mod judge;
mod meter;
mod options;
mod output;
mod stress;

use std::process::ExitCode;

use clap::Parser;

/// How a command ended, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    /// Every puzzle was answered. "Unsolvable" is an answer.
    Answered = 0,
    /// `check` or `stress` found what it looks for.
    Fault = 1,
    /// Some input could not be used.
    BadInput = 2,
    /// Ctrl-C was pressed, which shells report with this status.
    Interrupted = 130,
}

fn main() -> ExitCode {
    let status = commands::Cli::parse().run().unwrap_or_else(|error| {
        if error.is::<output::Closed>() {
            return Status::Answered;
        }
        output::complain(&output::explain(&error));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
