//! Answering boards, one after another.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use matchfall::text::{self, Grid};

use super::failure::Failure;
use crate::input::board_text;
use crate::options::Format;
use crate::{Status, interrupt, output};

/// The boards of a command that takes any number of them.
#[derive(clap::Args)]
pub struct Boards {
    /// Files or Tatham game IDs [default: standard input]
    #[arg(value_name = "BOARD", default_value = "-", hide_default_value = true)]
    boards: Vec<String>,
    /// Read the boards from a file instead of standard input
    #[arg(short, long, value_name = "PATH", conflicts_with = "boards")]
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
                status = status.max(match outcome {
                    Err(error) if error.is::<output::Closed>() => return Ok(status),
                    outcome => outcome.or_else(|error| self.fail(&error))?,
                });
                if interrupt::heard() {
                    return Ok(Status::Interrupted);
                }
            }
            if number == boards_before {
                status = self.fail(&anyhow!("{name} holds no board"))?;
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
        let mut out = Vec::new();
        if self.format.json {
            output::push_json(&mut out, &Failure::of(error));
        }
        let status = output::conclude(out, Status::BadInput);
        output::complain(&output::explain(error));
        status
    }
}
