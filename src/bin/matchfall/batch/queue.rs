//! Cutting a stream of lines into pieces of work.

use std::ops::Range;

use anyhow::Result;
use matchfall::text::InputError;

use crate::input::{Lines, Source, no_memory};

/// Some consecutive lines.
#[derive(Default)]
pub struct Piece {
    pub bytes: Vec<u8>,
    /// Each line's number, and its place in `bytes` or why it could not be held.
    pub lines: Vec<(usize, Result<Range<usize>, InputError>)>,
    pub bytes_before: usize,
}

pub struct Queue {
    lines: Lines,
    bytes_taken: usize,
}

impl Queue {
    pub fn new(source: Source) -> Self {
        Self { lines: Lines::new(source), bytes_taken: 0 }
    }

    /// Takes at least one line, and more up to `most` if they need no waiting.
    pub fn take(&mut self, most: usize) -> Result<Option<Piece>> {
        let mut piece = Piece { bytes_before: self.bytes_taken, ..Piece::default() };
        while piece.lines.is_empty() || (piece.lines.len() < most && self.lines.is_ready()) {
            let Some(line) = self.lines.next()? else { return Ok(None) };
            let start = piece.bytes.len();
            let range = line.bytes.and_then(|bytes| {
                piece.bytes.try_reserve(bytes.len()).map_err(|_| no_memory(line.number))?;
                piece.bytes.extend_from_slice(bytes);
                Ok(start..piece.bytes.len())
            });
            piece.lines.push((line.number, range));
        }
        self.bytes_taken += piece.bytes.len() + piece.lines.len();
        Ok(Some(piece))
    }
}
