//! A board written as a row a line, top first.

use super::layout::{Layout, list_rows};
use super::{BOARD_SEPARATOR, Grid, heading, tatham_id};
use crate::Scoring;
use crate::grid::{Board, BoardError, Cell, MAX_COLORS, MAX_SIDE};
use crate::text::error::Refusal;
use crate::text::{Palette, counted, quoted, tokens};

/// The most lines of title, size and spacing above a board.
const MOST_HEADINGS: usize = 16;

pub(super) fn is_empty_cell(name: &str) -> bool {
    matches!(name, "" | "." | "-" | "−1" | "null" | "None" | "nan" | "NaN")
        || (name.starts_with('-') && name.parse() == Ok(-1.0))
}

/// Why a cell's text is no color's name, though a palette would take it.
fn misfit(name: &str) -> Option<String> {
    if tokens::trim(name).is_empty() {
        return Some("a space cannot be a block; write . for an empty cell".to_owned());
    }
    let is_markup = name.len() > 1 && name.contains(['[', ']', '{', '}', '(', ')', '"', ':', '%']);
    is_markup.then(|| {
        format!("{} is not a color; it looks like a piece of a list or a game ID", quoted(name))
    })
}

/// Reads a board from lines of which at least one is not blank.
pub(super) fn read<'a>(lines: &[&'a str]) -> Result<Grid, Refusal<'a>> {
    let listed = list_rows(lines)?;
    let lines = listed.as_deref().unwrap_or(lines);
    let Some(bottom) = lines.iter().rposition(|line| !tokens::is_blank(line)) else {
        return Err((lines[0], "there is no board here".to_owned()));
    };
    tatham_id::refuse_bare_size(lines[bottom])?;
    let layout = match Layout::of(lines[bottom]) {
        Layout::Characters if listed.is_some() => Layout::Words,
        layout => layout,
    };
    let lines = board_lines(&lines[..=bottom], layout)?;
    let mut rows: Vec<Vec<&str>> = lines.iter().map(|line| layout.cells(line)).collect();
    // A separator at the end of every line, or a sheet wider than its board, adds no column.
    while rows.iter().all(|row| row.len() > 1 && row.last() == Some(&"")) {
        rows.iter_mut().for_each(|row| row.truncate(row.len() - 1));
    }
    assemble(&rows, is_empty_cell).map_err(|(Cell { row, col }, cause)| {
        let end = &lines[row][lines[row].trim_end().len()..];
        (rows[row].get(col).copied().unwrap_or(end), cause)
    })
}

/// The lines that are rows of the board.
fn board_lines<'l, 'a>(
    mut lines: &'l [&'a str],
    layout: Layout,
) -> Result<&'l [&'a str], Refusal<'a>> {
    // In a table, a line of blank cells is a row that has been emptied.
    let is_gap = |line: &str| {
        tokens::is_wrapper(line)
            || (tokens::is_blank(line)
                && !matches!(layout, Layout::Table(mark) if line.contains(mark)))
    };
    lines = &lines[lines.iter().take_while(|line| is_gap(line)).count()..];
    for _ in 0..MOST_HEADINGS {
        let below =
            &lines[1 + lines[1..].iter().take_while(|line| tokens::is_blank(line)).count()..];
        let sample =
            &below[below.len().saturating_sub(MAX_SIDE).max(first_plain_line(below, layout))..];
        let set_apart =
            lines[1..lines.len() - sample.len()].iter().any(|line| tokens::is_blank(line));
        if heading::is_size(lines[0], below, layout)?
            || heading::is_title(lines[0], sample, layout, set_apart)?
        {
            lines = below;
        } else {
            break;
        }
    }
    let top = lines.iter().position(|line| !tokens::is_blank(line)).unwrap_or(0);
    match lines
        .iter()
        .enumerate()
        .find(|&(index, line)| is_gap(line) || (index > top && tokens::is_blank(line)))
    {
        Some((_, gap)) => Err((
            gap,
            format!(
                "a blank line splits these rows; delete it, or write {BOARD_SEPARATOR} between two boards"
            ),
        )),
        None => Ok(lines),
    }
}

/// Where the lines that are shaped like the bottom row begin.
fn first_plain_line(lines: &[&str], layout: Layout) -> usize {
    let shape = |line: &str| (layout.cells(line).len(), Layout::of(line), tokens::is_blank(line));
    let bottom = lines.last().map(|line| shape(line));
    let plain = lines.iter().rev().take(MAX_SIDE).take_while(|line| Some(shape(line)) == bottom);
    lines.len() - plain.count()
}

/// Makes a board from its cells' names, or names the cell at fault.
pub(super) fn assemble(
    rows: &[Vec<&str>],
    is_empty: impl Fn(&str) -> bool,
) -> Result<Grid, (Cell, String)> {
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    if height > MAX_SIDE {
        return Err((
            Cell { row: MAX_SIDE, col: 0 },
            format!("more rows than the limit of {MAX_SIDE}"),
        ));
    }
    let mut palette = Palette::default();
    let mut cells = Vec::new();
    for (row, names) in rows.iter().enumerate() {
        if names.len() > MAX_SIDE {
            return Err((
                Cell { row, col: MAX_SIDE },
                format!("more columns than the limit of {MAX_SIDE}"),
            ));
        }
        for (col, name) in names.iter().enumerate() {
            let color = match misfit(name) {
                _ if is_empty(name) => Ok(None),
                Some(cause) => Err(cause),
                None => palette.intern(name).map(Some).map_err(|(_, cause)| cause),
            };
            cells.push(color.map_err(|cause| (Cell { row, col }, cause))?);
        }
    }
    if let Some(fault) = ragged(rows) {
        return Err(fault);
    }
    match Board::new(width, height, cells) {
        Ok(board) => Ok(Grid { board, palette, scoring: Scoring::default() }),
        Err(error) => Err(fault(error, height)),
    }
}

/// The first row whose width is not the usual one.
fn ragged(rows: &[Vec<&str>]) -> Option<(Cell, String)> {
    let rows_of = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    let usual = rows.iter().rev().map(Vec::len).max_by_key(|&width| rows_of(width))?;
    let row = rows.iter().position(|row| row.len() != usual)?;
    let found = rows[row].len();
    let cause = format!(
        "this row has {}, but the board has {}; write . for an empty cell",
        counted(found, "cell"),
        counted(usual, "column")
    );
    Some((Cell { row, col: found.min(usual) }, cause))
}

/// The cell to point at, and the cause without the place, which the line and column give.
fn fault(error: BoardError, height: usize) -> (Cell, String) {
    let (row, col, cause) = match error {
        BoardError::TooManyColors { row, col } => {
            (row, col, format!("more than the limit of {MAX_COLORS} colors"))
        }
        BoardError::Floating { row, col } => {
            (row, col, "this block floats above an empty cell".to_owned())
        }
        BoardError::EmptyColumn { col } => {
            (height - 1, col, "this column is empty, but there are blocks to its right".to_owned())
        }
        BoardError::TooLarge { .. } | BoardError::WrongLength { .. } => (0, 0, error.to_string()),
    };
    (Cell { row, col }, cause)
}
