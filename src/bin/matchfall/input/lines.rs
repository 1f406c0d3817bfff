//! Streaming numbered lines, in memory bounded by the longest.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use anyhow::{Context, Result};
use matchfall::text::InputError;

use super::Source;

/// The most bytes in a line: room for the longest row, written as letters.
pub const LONGEST: usize = 128 << 20;
const CHUNK: usize = 128 << 10;

/// A line without its end, or why it could not be held.
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub bytes: Result<&'a [u8], InputError>,
}

/// Why line `number` is refused when the system has no room for it.
pub fn no_memory(number: usize) -> InputError {
    refusal(number, "there is no memory left to hold this line".to_owned())
}

fn refusal(line: usize, cause: String) -> InputError {
    InputError { line, column: 1, cause }
}

/// Splits a source at LF, CRLF or CR. Unlike [`std::io::BufRead`], it lends lines without
/// copying them, and tells when the next one would have to be waited for.
pub struct Lines {
    source: Source,
    buffer: Vec<u8>,
    /// The bytes that are read and not yet handed out are `start..end`.
    start: usize,
    end: usize,
    /// Where the last whole line in the buffer ends.
    whole_end: usize,
    current: Range<usize>,
    number: usize,
    after_cr: bool,
    /// The rest of a refused line is being dropped.
    skipping: bool,
    at_end: bool,
}

impl Lines {
    pub fn new(source: Source) -> Self {
        let buffer = Vec::new();
        Self {
            source,
            buffer,
            start: 0,
            end: 0,
            whole_end: 0,
            current: 0..0,
            number: 0,
            after_cr: false,
            skipping: false,
            at_end: false,
        }
    }

    /// How many lines have been handed out.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The line that [`Self::next`] gave last.
    pub fn current(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    /// Whether [`Self::next`] can answer without waiting for input.
    pub fn is_ready(&self) -> bool {
        self.start < self.whole_end
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        self.current = 0..0;
        while !self.is_ready() {
            if self.at_end {
                return Ok(None);
            }
            if let Some(refusal) = self.fill()? {
                (self.skipping, self.end) = (true, 0);
                self.number += 1;
                return Ok(Some(Line { number: self.number, bytes: Err(refusal) }));
            }
        }
        let start = self.start;
        self.current = start..start + self.pass_line();
        self.number += 1;
        Ok(Some(Line { number: self.number, bytes: Ok(self.current()) }))
    }

    /// Lets `read` take whole lines straight from the buffer, for input of very many short ones.
    ///
    /// It gets the next line's number and all that follows. It returns that line's length, with
    /// its LF, or `None` to leave the line to [`Self::next`].
    pub fn skim(&mut self, mut read: impl FnMut(usize, &[u8]) -> Option<usize>) {
        let (whole, mut start, mut number) =
            (&self.buffer[..self.whole_end], self.start, self.number);
        while let Some(length) = read(number + 1, &whole[start..]) {
            (start, number) = (start + length, number + 1);
        }
        (self.start, self.number, self.current) = (start, number, 0..0);
    }

    /// Moves past a line and its end, and returns the line's length.
    fn pass_line(&mut self) -> usize {
        let rest = &self.buffer[self.start..self.whole_end];
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let ending = if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        self.after_cr = &rest[length..] == b"\r";
        self.start = self.whole_end.min(self.start + length + ending);
        length
    }

    /// Reads more of the line that has begun, or says why it cannot be held.
    fn fill(&mut self) -> Result<Option<InputError>> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
        }
        let begun = if self.skipping { 0 } else { self.end - self.start };
        (self.start, self.whole_end, self.end) = (0, 0, begun);
        if begun > LONGEST {
            let cause = format!("this line is longer than the limit of {} MiB", LONGEST >> 20);
            return Ok(Some(refusal(self.number + 1, cause)));
        }
        if let Some(more) = (begun + CHUNK).checked_sub(self.buffer.len()) {
            if self.buffer.try_reserve(more).is_err() {
                return Ok(Some(no_memory(self.number + 1)));
            }
            self.buffer.resize(begun + CHUNK, 0);
        }
        let read = match self.source.reader.read(&mut self.buffer[begun..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(None),
            outcome => outcome.with_context(|| format!("cannot read {}", self.source.name))?,
        };
        self.end += read;
        self.at_end = read == 0;
        let last_line_end = memchr::memrchr2(b'\n', b'\r', &self.buffer[begun..self.end]);
        self.whole_end =
            if self.at_end { self.end } else { last_line_end.map_or(0, |at| begun + at + 1) };
        // A CRLF may be split between two reads.
        let ends_crlf = std::mem::take(&mut self.after_cr) && read > 0 && self.buffer[0] == b'\n';
        if self.is_ready() && (std::mem::take(&mut self.skipping) || ends_crlf) {
            self.pass_line();
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out a few bytes at a time, as a slow pipe does.
    struct Drip(&'static [u8], usize);

    impl Read for Drip {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    #[test]
    fn lines_do_not_depend_on_how_reads_are_cut() {
        for size in 1..20 {
            let reader = Box::new(Drip(b"AB\r\n\r\nC\rDD\n\n\rE", size));
            let mut lines = Lines::new(Source { name: String::new(), size: None, reader });
            let mut found = Vec::new();
            while let Some(line) = lines.next().unwrap() {
                found.push(format!(
                    "{}:{}",
                    line.number,
                    str::from_utf8(line.bytes.unwrap()).unwrap()
                ));
            }
            assert_eq!(found, ["1:AB", "2:", "3:C", "4:DD", "5:", "6:", "7:E"], "reads of {size}");
        }
    }
}
