//! The moves that `check` and `zuma replay` play, and the row that they play them on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use matchfall::text::{InputError, Row, quoted};

use super::Source;
use super::arguments::{check_not_files, looks_like_file};

#[derive(clap::Args)]
pub struct Moves {
    /// The moves, or the JSON of an answer [default: standard input]
    #[arg(value_name = "MOVE", allow_negative_numbers = true)]
    moves: Vec<String>,
    /// Read the moves from a file instead of standard input
    #[arg(short, long, value_name = "PATH")]
    file: Option<PathBuf>,
}

impl Moves {
    /// Hands the moves' text to `parse`.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T, InputError>) -> Result<T> {
        if self.moves.is_empty() || self.moves == ["-"] {
            let source = Source::open_or_stdin(self.file.as_deref())?;
            let name = source.name.clone();
            return parse(&source.text()?).context(name);
        }
        if self.file.is_some() {
            bail!("give the moves as arguments or with --file, not both");
        }
        check_not_files(&self.moves)?;
        let text = self.moves.join(" ");
        // A lone number on a line would be read as the count of the moves.
        let text = if text.parse::<usize>().is_ok() { text + ";" } else { text };
        parse(&text).map_err(|error| anyhow!(error.cause))
    }

    pub fn uses_stdin(&self) -> bool {
        self.file
            .as_deref()
            .map_or(self.moves.is_empty() || self.moves == ["-"], |file| file == "-")
    }
}

#[derive(clap::Args)]
pub struct RowAndMoves {
    /// A row such as ACCBA; - is standard input
    #[arg(required_unless_present = "row_file")]
    row: Option<String>,
    #[command(flatten)]
    moves: Moves,
    /// Read the row from a file; every argument is then a move
    #[arg(long, value_name = "PATH")]
    row_file: Option<PathBuf>,
}

impl RowAndMoves {
    pub fn read_row(self) -> Result<(Row, Moves)> {
        let Self { row, mut moves, row_file } = self;
        if let Some(path) = row_file {
            moves.moves.splice(0..0, row);
            return Ok((read_row_file(&path, &moves)?, moves));
        }
        let row = row.unwrap_or_default();
        if row == "-" {
            return Ok((read_row_file(Path::new("-"), &moves)?, moves));
        }
        if looks_like_file(&row) {
            bail!("{} looks like a file's name; to read it, use --row-file {row}", quoted(&row));
        }
        Ok((row.parse().context("the row")?, moves))
    }
}

fn read_row_file(path: &Path, moves: &Moves) -> Result<Row> {
    if path == "-" && moves.uses_stdin() {
        bail!("the row and the moves cannot both come from standard input");
    }
    let source = Source::open(path)?;
    let name = source.name.clone();
    source.text()?.parse().context(name)
}
