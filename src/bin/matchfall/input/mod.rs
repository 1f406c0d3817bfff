//! Where puzzles come from: arguments, files and standard input.

mod arguments;
mod boards;
mod lines;
mod moves;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use arguments::check_rows;
pub use boards::{board_text, read_board};
pub use lines::{Lines, no_memory};
pub use moves::{Moves, RowAndMoves};

/// An open file or standard input, as UTF-8 bytes.
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// Its length in bytes, if it is a plain file.
    pub size: Option<u64>,
    reader: Box<dyn Read + Send>,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self::stdin());
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let size = file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
        Ok(Self { name, size, reader: decoded(file) })
    }

    pub fn open_or_stdin(path: Option<&Path>) -> Result<Self> {
        path.map_or_else(|| Ok(Self::stdin()), Self::open)
    }

    fn stdin() -> Self {
        // The decoder waits for three bytes, which a typed line may not have.
        let reader =
            if io::stdin().is_terminal() { Box::new(io::stdin()) } else { decoded(io::stdin()) };
        Self { name: "standard input".to_owned(), size: None, reader }
    }

    /// Text that is already in memory.
    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Self {
        let size = Some(bytes.len() as u64);
        Self { name: name.to_owned(), size, reader: Box::new(io::Cursor::new(bytes)) }
    }

    /// Reads all of it. Bytes that do not decode become U+FFFD, which parsers report in place.
    pub fn text(self) -> Result<String> {
        let mut bytes = Vec::new();
        let mut limited = self.reader.take(lines::LONGEST as u64 + 1);
        limited.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", self.name))?;
        if bytes.len() > lines::LONGEST {
            bail!("{} is larger than the limit of {} MiB", self.name, lines::LONGEST >> 20);
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn decoded(reader: impl Read + Send + 'static) -> Box<dyn Read + Send> {
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader))
}
