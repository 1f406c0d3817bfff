//! How the lines of a plain board are cut into cells.

use unicode_segmentation::UnicodeSegmentation;

use crate::grid::MAX_SIDE;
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
        if let Some(separator) = SEPARATORS.into_iter().find(|&mark| line.contains(mark)) {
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
            Self::Characters => tokens::unquote(line).graphemes(true).take(MOST_CELLS).collect(),
            Self::Words => tokens::words(line).map(tokens::unquote).take(MOST_CELLS).collect(),
            Self::Table(mark) => line.split(mark).map(tokens::unquote).take(MOST_CELLS).collect(),
        }
    }
}

/// The rows of a nested list as Python, JSON or NumPy prints it, if that is what the lines are.
pub(super) fn list_rows<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let bottom = lines.iter().rfind(|line| !tokens::is_blank(line))?;
    let inner = |piece: &'a str| Some(piece.strip_suffix(']')?.rsplit_once('[')?.1);
    let rows = lines.iter().flat_map(|line| line.split_inclusive(']')).filter_map(inner);
    let rows: Vec<_> = rows.collect();
    // A list that goes on in the next line, or a line outside the lists, would be lost.
    let is_whole = |line: &&str| {
        let bare = line.trim_matches(|end| tokens::is_padding(end) || end == ',');
        bare.is_empty()
            || bare == "["
            || bare == "]"
            || (bare.starts_with('[') && bare.ends_with(']'))
    };
    (bottom.contains(']') && !rows.is_empty() && lines.iter().all(is_whole)).then_some(rows)
}
