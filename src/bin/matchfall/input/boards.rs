//! The boards that a command's arguments name.

use std::path::Path;

use anyhow::{Context, Result, bail};
use matchfall::text::{self, Grid, InputError};

use super::Source;
use crate::options::Format;
use crate::{Status, interrupt, output};

/// The boards of a command that takes any number of them.
#[derive(clap::Args)]
pub struct Boards {
    /// Files or Tatham game IDs; - is standard input
    #[arg(value_name = "BOARD", default_value = "-")]
    boards: Vec<String>,
    /// The same as BOARD, as for the commands that take rows
    #[arg(short, long, value_name = "PATH", conflicts_with = "boards", hide = true)]
    file: Option<String>,
    #[command(flatten)]
    pub format: Format,
}

impl Boards {
    /// Calls `answer` with each board and its number from 1, and reports bad ones in their place.
    pub fn run(&self, mut answer: impl FnMut(&Grid, usize) -> Result<Status>) -> Result<Status> {
        let mut status = Status::Answered;
        let mut number = 0;
        for argument in self.file.as_ref().map_or(&self.boards[..], std::slice::from_ref) {
            let (name, text) = match board_text(argument) {
                Ok(source) => source,
                Err(error) => {
                    status = self.fail(&error)?;
                    continue;
                }
            };
            let boards_before = number;
            for grid in text::read_grids(&text) {
                number += 1;
                let outcome =
                    grid.with_context(|| name.clone()).and_then(|grid| answer(&grid, number));
                status = status.max(outcome.or_else(|error| self.fail(&error))?);
                if interrupt::heard() {
                    return Ok(Status::Interrupted);
                }
            }
            if number == boards_before {
                status = self.fail(&anyhow::anyhow!("{name} holds no board"))?;
            }
        }
        Ok(status)
    }

    /// Whether one of the boards is read from `path`.
    pub fn include(&self, path: &Path) -> bool {
        let same = |argument: &String| {
            std::fs::canonicalize(argument)
                .ok()
                .is_some_and(|board| path.canonicalize().ok() == Some(board))
        };
        self.boards.iter().chain(&self.file).any(same)
    }

    /// What goes before the answer to board `number`.
    pub fn spacer(&self, number: usize) -> Vec<u8> {
        if number > 1 && !self.format.json { vec![b'\n'] } else { Vec::new() }
    }

    fn fail(&self, error: &anyhow::Error) -> Result<Status> {
        let message = output::explain(error);
        if self.format.json {
            let place = error.downcast_ref::<InputError>();
            let (line, column) = place.map(|place| (place.line, place.column)).unzip();
            let error = place.map_or(&message, |place| &place.cause);
            let mut out = Vec::new();
            output::push_json(&mut out, &output::Failure { line, column, error });
            output::print(out)?;
        }
        output::complain(&message);
        Ok(Status::BadInput)
    }
}

/// The one board that an argument names.
pub fn read_board(argument: &str) -> Result<Grid> {
    let (name, text) = board_text(argument)?;
    text.parse().context(name)
}

/// What messages call a file, standard input (`-`) or a board given in place, and its text.
fn board_text(argument: &str) -> Result<(String, String)> {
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
