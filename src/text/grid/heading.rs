//! What may stand above a board: a title, its size, or numbers for its columns.

use rustc_hash::FxHashSet;

use super::layout::Layout;
use super::plain::is_empty_cell;
use crate::text::palette::Refusal;
use crate::text::{counted, tokens};

/// Whether a line above game IDs or a blank line is blank or words, and not a row of a board.
pub(super) fn is_prose(line: &str) -> bool {
    let has_word =
        tokens::words(line).any(|word| word.chars().filter(|c| c.is_lowercase()).count() > 1);
    tokens::is_blank(line) || has_word || tokens::trim(line).starts_with("# ")
}

/// Whether `line` is a title above the rows `below`. An error if it may as well be a row.
///
/// A short or long row must not pass for a title, so a title has to be mostly strange to the
/// board, and to be written in another way too. `set_apart` says that a blank line follows it.
pub(super) fn is_title<'a>(
    line: &'a str,
    below: &[&'a str],
    layout: Layout,
    set_apart: bool,
) -> Result<bool, Refusal<'a>> {
    let Some(bottom) = below.last() else { return Ok(false) };
    let known: FxHashSet<String> =
        below.iter().flat_map(|row| layout.cells(row)).map(str::to_lowercase).collect();
    let cells = layout.cells(line);
    let names: Vec<_> =
        cells.iter().filter(|cell| !is_empty_cell(cell)).map(|cell| cell.to_lowercase()).collect();
    let strange: Vec<_> = names.iter().filter(|name| !known.contains(*name)).collect();
    let strange_kinds = strange.iter().collect::<FxHashSet<_>>().len();

    if below.len() > 1 && strange_kinds >= 3 && numbers_columns(&names) {
        return Err((
            line,
            "this line looks like the columns' numbers or letters; delete it".to_owned(),
        ));
    }
    if 2 * strange.len() <= names.len() || line.chars().filter(|c| c.is_alphabetic()).count() < 3 {
        return Ok(tokens::trim(line).starts_with('#') && !known.contains("#"));
    }
    let is_new =
        |kind: fn(char) -> bool| line.contains(kind) && !below.iter().any(|row| row.contains(kind));
    let board_has_words =
        known.iter().any(|name| name.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let unlike_a_row = match layout {
        Layout::Characters => tokens::trim(line).contains(' ') || is_new(char::is_alphabetic),
        _ => !board_has_words && names.iter().any(|name| !tokens::is_one_character(name)),
    };
    let fits = cells.len() == layout.cells(bottom).len();
    // A spreadsheet puts a title in the first cell, and may pad it to the board's width.
    let is_phrase = names.len() == 1 && names[0].contains(' ');
    let is_capitalised = is_new(char::is_lowercase) || is_new(char::is_uppercase);
    let is_word = is_capitalised && (strange_kinds >= 3 || layout != Layout::Characters);
    if unlike_a_row || ((is_phrase || is_word) && (!fits || (set_apart && is_prose(line)))) {
        return Ok(true);
    }
    if is_phrase || (is_word && is_prose(line)) {
        let cause = "this line may be a title or the top row; put a blank line under a title, \
                     or spell a row like the others";
        return Err((line, cause.to_owned()));
    }
    Ok(false)
}

/// Whether the names count up: `0 1 2 …`, `1 2 3 …` or `a b c …`.
fn numbers_columns(names: &[String]) -> bool {
    let counts_from =
        |first: usize| names.iter().zip(first..).all(|(name, number)| name.parse() == Ok(number));
    counts_from(0)
        || counts_from(1)
        || names.iter().zip('a'..).all(|(name, letter)| name.parse() == Ok(letter))
}

/// Whether `line` is `rows columns` or HackerRank's `rows columns colors`. An error if it is, but
/// the rows `below` have another size.
pub(super) fn is_size<'a>(
    line: &'a str,
    below: &[&str],
    layout: Layout,
) -> Result<bool, Refusal<'a>> {
    let numbers: Option<Vec<usize>> =
        tokens::words(line).take(4).map(|word| word.parse().ok()).collect();
    let (Some(&[rows, columns] | &[rows, columns, _]), Some(bottom)) =
        (numbers.as_deref(), below.last())
    else {
        return Ok(false);
    };
    let (height, width) = (below.len(), layout.cells(bottom).len());
    let matches = (rows, columns) == (height, width);
    if layout == Layout::Words && !bottom.contains(char::is_alphabetic) {
        // Above numbers, a line of the board's width is its top row.
        return Ok(matches && layout.cells(line).len() != width);
    }
    if matches {
        return Ok(true);
    }
    let (said, found) = (size(rows, columns), size(height, width));
    Err((line, format!("this line says {said}, but the board has {found}")))
}

fn size(rows: usize, columns: usize) -> String {
    format!("{} and {}", counted(rows, "row"), counted(columns, "column"))
}
