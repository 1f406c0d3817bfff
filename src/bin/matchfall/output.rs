//! Standard output and standard error.

use std::io::{self, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use matchfall::SolveError;
use matchfall::draw::Ink;
use serde::Serialize;

use crate::Status;

/// Standard output has lost its reader. The work ends quietly, with the status that it has so far.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct Closed;

/// Writes to standard output at once, or fails with [`Closed`] or another cause.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Closed.into()),
        outcome => outcome.context("cannot write the answer"),
    }
}

/// Prints an outcome, whose `status` stands whether or not anybody reads it.
pub fn conclude(bytes: impl AsRef<[u8]>, status: Status) -> Result<Status> {
    match print(bytes) {
        Err(error) if !error.is::<Closed>() => Err(error),
        _ => Ok(status),
    }
}

/// Appends a value as one line of JSON.
pub fn push_json(buffer: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *buffer, value).expect("answers are plain data");
    buffer.push(b'\n');
}

/// Writes an error to standard error.
pub fn complain(message: &str) {
    const LABEL: Style = AnsiColor::Red.on_default().bold();
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{LABEL}error:{LABEL:#} {}", printable(message));
}

/// Spells out control characters, such as a file name may hold, so that a terminal shows them.
pub fn printable(text: &str) -> String {
    let spell = |character: char| match character.is_control() {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Color on a terminal, unless `NO_COLOR` or `CLICOLOR_FORCE` says otherwise.
pub fn ink() -> Ink {
    let choice = anstream::AutoStream::choice(&io::stdout());
    // On Windows, making the stream is what turns escape codes on.
    match anstream::AutoStream::new(io::stdout(), choice).current_choice() {
        anstream::ColorChoice::AlwaysAnsi => Ink::Colored,
        _ => Ink::Plain,
    }
}

/// An error with its causes, and the option that lifts it if there is one.
pub fn explain(error: &anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(SolveError::TooHard { .. }) => format!("{error:#}; see --memory"),
        _ => format!("{error:#}"),
    }
}
