//! How the lines of a plain board are cut into cells.

use unicode_segmentation::UnicodeSegmentation;

use super::{BOARD_SEPARATOR, heading};
use crate::grid::MAX_SIDE;
use crate::text::error::Refusal;
use crate::text::tokens::{self, SEPARATORS};

/// Lines are cut no further than this, which is far enough to refuse them.
const MOST_CELLS: usize = 4 * MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Characters,
    Words,
    /// Cells that may be blank, between commas, tabs or the like.
    Table(char),
}

impl Layout {
    /// Judges by the bottom row, which is never a title and never starts with an empty cell.
    pub(super) fn of(bottom_row: &str) -> Self {
        let line = tokens::trim(bottom_row);
        let bare = tokens::unpad(line);
        if tokens::is_quoted(bare)
            && !bare.contains(SEPARATORS)
            && !bare.contains(char::is_whitespace)
        {
            // Rows as strings in a program, each with its comma.
            Self::Characters
        } else if let Some(separator) = SEPARATORS.into_iter().find(|&mark| line.contains(mark)) {
            Self::Table(separator)
        } else if line.contains('\t') {
            Self::Table('\t')
        } else if line.contains(char::is_whitespace) {
            Self::Words
        } else {
            Self::Characters
        }
    }

    pub(super) fn cells(self, line: &str) -> Vec<&str> {
        match self {
            Self::Characters => {
                tokens::unquote(tokens::unpad(line)).graphemes(true).take(MOST_CELLS).collect()
            }
            Self::Words => tokens::words(line).map(tokens::unquote).take(MOST_CELLS).collect(),
            Self::Table(mark) => line.split(mark).map(tokens::unquote).take(MOST_CELLS).collect(),
        }
    }
}

/// The rows of a nested list as Python, JSON or NumPy prints it, if that is what the lines hold.
pub(super) fn list_rows<'a>(lines: &[&'a str]) -> Result<Option<Vec<&'a str>>, Refusal<'a>> {
    let Some(first) = lines.iter().position(|line| line.contains('[')) else { return Ok(None) };
    let is_list = |line: &&str| tokens::is_blank(line) || line.contains(['[', ']']);
    let bottom_closes =
        lines.iter().rfind(|line| !tokens::is_blank(line)).is_some_and(|line| line.contains(']'));
    if !(bottom_closes
        && lines[..first].iter().all(|line| heading::is_prose(line))
        && lines[first..].iter().all(is_list))
    {
        return Ok(None);
    }
    let (mut rows, mut is_closed) = (Vec::new(), false);
    for line in &lines[first..] {
        let mut open = None;
        for (at, bracket) in line.match_indices(['[', ']']) {
            match (bracket, open.take()) {
                ("[", _) if is_closed => {
                    return Err((
                        bracket,
                        format!(
                            "a second board starts here; write {BOARD_SEPARATOR} between boards"
                        ),
                    ));
                }
                ("[", _) => open = Some(at + 1),
                (_, Some(start)) => rows.push(&line[start..at]),
                _ => is_closed = true,
            }
        }
        if let Some(unclosed) =
            open.map(|start| &line[start..]).filter(|rest| !tokens::is_blank(rest))
        {
            return Err((
                unclosed,
                "a row of a list has to end on the line where it starts".to_owned(),
            ));
        }
    }
    let is_row_string =
        |cell: &str| cell.contains(['"', '\'']) && !tokens::is_one_character(tokens::unquote(cell));
    match rows[..] {
        [only] if !is_closed && only.split(',').all(is_row_string) => Err((
            only,
            "these strings may be rows or blocks; write the board a row a line".to_owned(),
        )),
        _ => Ok(Some(rows).filter(|rows| !rows.is_empty())),
    }
}
