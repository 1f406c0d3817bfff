//! What may stand above a board: a title, its size, or numbers for its columns.

use rustc_hash::FxHashSet;

use super::layout::Layout;
use super::plain::is_empty_cell;
use super::tatham_id::Parameters;
use crate::text::error::Refusal;
use crate::text::{counted, tokens};

/// Whether a line above game IDs or a nested list is blank or words, and not a row of a board.
pub(super) fn is_prose(line: &str) -> bool {
    let has_word =
        tokens::words(line).any(|word| word.chars().filter(|c| c.is_lowercase()).count() > 1);
    tokens::is_blank(line) || has_word || tokens::trim(line).starts_with("# ")
}

/// Whether `line` is a title above the rows `below`. An error if it may as well be a row.
///
/// `set_apart` says that a blank line follows it.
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
    let names: Vec<&str> = cells.iter().copied().filter(|cell| !is_empty_cell(cell)).collect();
    let strange: Vec<&str> =
        names.iter().copied().filter(|name| !known.contains(&name.to_lowercase())).collect();
    let has_index = cells.first() == Some(&"")
        && counts_up(below.iter().map(|row| layout.cells(row).first().copied().unwrap_or("")));
    let is_header =
        if has_index { names.len() > 1 } else { names.len() > 4 && !strange.is_empty() };
    if layout != Layout::Characters
        && below.len() > 1
        && is_header
        && counts_up(names.iter().copied())
    {
        let cause =
            "this line looks like the columns' numbers; delete it, and any rows' numbers too";
        return Err((line, cause.to_owned()));
    }
    if tokens::trim(line).starts_with('#') && !known.contains("#") {
        return Ok(true);
    }

    // A short or long row must not pass for a title, so a title has to be written in another way.
    let is_new =
        |kind: fn(char) -> bool| line.contains(kind) && !below.iter().any(|row| row.contains(kind));
    let new_case = is_new(char::is_lowercase) || is_new(char::is_uppercase);
    let mostly_strange = 2 * strange.len() > names.len();
    let (may_be_title, cannot_be_row) = if layout == Layout::Characters {
        let strange_letters: FxHashSet<_> =
            strange.iter().filter(|name| letters(name) > 0).collect();
        let has_word =
            tokens::words(line).any(|word| letters(word) > 2) && strange_letters.len() > 1;
        let has_space = tokens::trim(line).contains(' ');
        (has_word && (new_case || (has_space && mostly_strange)), has_space)
    } else if known.iter().any(|name| letters(name) > 1) {
        (mostly_strange && (new_case || strange.iter().any(|name| name.contains(' '))), false)
    } else {
        let words = names.iter().filter(|name| letters(name) > 1).count();
        (words > 0, words == names.len())
    };
    let fits = cells.len() == layout.cells(bottom).len();
    if may_be_title && fits && !cannot_be_row && !set_apart {
        let cause = "this line may be a title or the top row; put a blank line under a title, \
                     or spell a row like the others";
        return Err((line, cause.to_owned()));
    }
    Ok(may_be_title)
}

fn letters(text: &str) -> usize {
    text.chars().filter(|character| character.is_alphabetic()).count()
}

/// Whether the names are `0 1 2 …`, `1 2 3 …` or `A B C …`.
fn counts_up<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let counts_from =
        |first: usize| names.clone().zip(first..).all(|(name, number)| name.parse() == Ok(number));
    counts_from(0)
        || counts_from(1)
        || names.zip('A'..).all(|(name, letter)| name.parse() == Ok(letter))
}

/// Whether `line` is `WxH`, `rows columns` or HackerRank's `rows columns colors`. An error if it is, but
/// the rows `below` have another size.
pub(super) fn is_size<'a>(
    line: &'a str,
    below: &[&str],
    layout: Layout,
) -> Result<bool, Refusal<'a>> {
    if !below.is_empty() && Parameters::read(tokens::trim(line)).is_some() {
        return Ok(true);
    }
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
