//! The boards that a command's arguments name.

use std::path::Path;

use anyhow::{Result, bail};
use matchfall::text;

use super::Source;

/// The text of a file, of standard input (`-`) or of a Tatham game ID, and what messages call it.
pub fn board_text(argument: &str) -> Result<(String, String)> {
    let path = Path::new(argument);
    if !path.exists() && (text::is_tatham_id(argument) || argument.contains('\n')) {
        return Ok(("the argument".to_owned(), argument.to_owned()));
    }
    let source = Source::open(path)?;
    let name = source.name.clone();
    let text = source.text()?;
    if text::is_blank(&text) {
        bail!("{name} holds no board");
    }
    Ok((name, text))
}
