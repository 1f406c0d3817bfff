//! Reading and writing boards.

mod heading;
mod layout;
mod plain;
mod tatham_id;
mod tatham_save;

use std::fmt;
use std::str::FromStr;

use super::error::Refusal;
use super::{InputError, Palette, colors_spanned, tokens};
use crate::Scoring;
use crate::grid::Board;

/// The line between two boards of one file.
pub const BOARD_SEPARATOR: &str = "===";

/// A board with the names of its colors.
///
/// ```
/// use matchfall::text::Grid;
///
/// let board = ".B\nAA".parse::<Grid>()?.board;
/// for text in ["-1 7\n0 0", ",blue\nred,red", "2 2 2\n-B\nRR", "2x2:0,1,2,2"] {
///     assert_eq!(text.parse::<Grid>()?.board, board);
/// }
/// # Ok::<(), matchfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The position.
    pub board: Board,
    /// The names of its colors.
    pub palette: Palette,
    /// The scoring that came with it: Tatham's for his formats, and otherwise the default.
    pub scoring: Scoring,
}

impl Grid {
    /// Names the colors of `board` `A`, `B`, …
    pub fn standard(board: Board) -> Self {
        let palette = Palette::standard(colors_spanned(board.cells().iter().flatten()));
        Self { board, palette, scoring: Scoring::default() }
    }

    /// Makes a board from rows of names, top first. `""`, `.`, `-` and `-1` are empty cells.
    ///
    /// # Errors
    ///
    /// If they are not a board. The error's line and column count rows and cells.
    pub fn from_names<Name: AsRef<str>>(rows: &[Vec<Name>]) -> Result<Self, InputError> {
        let names =
            rows.iter().map(|row| row.iter().map(|name| tokens::trim(name.as_ref())).collect());
        plain::assemble(&names.collect::<Vec<_>>(), plain::is_empty_cell)
            .map_err(|(cell, cause)| InputError { line: cell.row + 1, column: cell.col + 1, cause })
    }

    /// The game ID that Simon Tatham's Same Game loads, or `None` past its nine colors.
    pub fn tatham_id(&self) -> Option<String> {
        tatham_id::write(self)
    }
}

/// Reads every board of a text: plain rows, Tatham game IDs or a Tatham save file.
///
/// A bad board gives an error in its place, and the boards after it are still read.
pub fn read_grids(text: &str) -> impl Iterator<Item = Result<Grid, InputError>> {
    // Counting lines from the latest error keeps a file of many bad boards linear.
    let (mut rest, mut first_line) = (text, 1);
    boards(text).map(move |board| {
        board.map_err(|(part, cause)| {
            let error = InputError::at(rest, part, cause).on_line(first_line);
            let line_start = rest[..tokens::offset(rest, part)].rfind(['\n', '\r']);
            (rest, first_line) = (&rest[line_start.map_or(0, |end| end + 1)..], error.line);
            error
        })
    })
}

/// Whether a line is meant as a Tatham game ID, well formed or not.
pub fn is_tatham_id(line: &str) -> bool {
    tatham_id::find(line).is_some() || tatham_id::refuse_bare_size(line).is_err()
}

fn boards(text: &str) -> impl Iterator<Item = Result<Grid, Refusal<'_>>> {
    let is_separator = |line: &str| {
        let line = tokens::unpad(line);
        line.len() >= BOARD_SEPARATOR.len() && line.bytes().all(|byte| byte == b'=')
    };
    let mut lines = tokens::lines(text).peekable();
    let sections = std::iter::from_fn(move || {
        lines.peek()?;
        Some(lines.by_ref().take_while(|line| !is_separator(line)).collect::<Vec<_>>())
    });
    sections.flat_map(|lines| -> Box<dyn Iterator<Item = _>> {
        let first = lines.iter().find(|line| !tokens::is_blank(line));
        match first {
            None => Box::new(std::iter::empty()),
            Some(first) if tatham_save::starts(first) => {
                Box::new(std::iter::once(tatham_save::read(&lines)))
            }
            Some(_) => match lines.iter().position(|line| tatham_id::find(line).is_some()) {
                Some(first_id) if lines[..first_id].iter().all(|line| heading::is_prose(line)) => {
                    let ids =
                        lines.into_iter().skip(first_id).filter(|line| !tokens::is_blank(line));
                    Box::new(ids.map(tatham_id::read))
                }
                _ => Box::new(std::iter::once(plain::read(&lines))),
            },
        }
    })
}

/// Reads a text that holds exactly one board.
impl FromStr for Grid {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut grids = read_grids(text);
        let grid =
            grids.next().ok_or_else(|| InputError::at(text, text, "there is no board here"))??;
        match grids.next() {
            Some(_) => Err(InputError::at(text, text, "there are several boards here; give one")),
            None => Ok(grid),
        }
    }
}

/// Writes a row a line, top first, with `.` for an empty cell.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A comma ends each row of words, or a single column would read back as letters.
        let after_cell = if self.palette.has_words() { "," } else { "" };
        for (index, cell) in self.board.cells().iter().enumerate() {
            let col = index % self.board.width();
            let before = if col == 0 && index > 0 { "\n" } else { "" };
            let name = cell.map_or(".", |color| self.palette.name(color));
            let is_last = col > 0 && col + 1 == self.board.width();
            write!(out, "{before}{name}{}", if is_last { "" } else { after_cell })?;
        }
        Ok(())
    }
}
