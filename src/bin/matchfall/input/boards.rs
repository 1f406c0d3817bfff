//! The boards that a command's arguments name.

use std::path::Path;

use anyhow::{Context, Result, bail};
use matchfall::text::{self, Grid};

use super::Source;

/// The one board that an argument names.
pub fn read_board(argument: &str) -> Result<Grid> {
    let (name, text) = board_text(argument)?;
    text.parse().context(name)
}

/// What messages call a file, standard input (`-`) or a board given in place, and its text.
pub fn board_text(argument: &str) -> Result<(String, String)> {
    let path = Path::new(argument);
    if !path.exists() && (text::is_tatham_id(argument) || argument.contains('\n')) {
        return Ok(("the argument".to_owned(), argument.to_owned()));
    }
    if path.is_dir() {
        bail!("{argument} is a folder; name its files, as in {}", path.join("*").display());
    }
    let source = Source::open(path)?;
    Ok((source.name.clone(), source.text()?))
}
