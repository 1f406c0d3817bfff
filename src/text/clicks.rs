//! Reading the clicks of a row or a grid.

use super::{InputError, json, quoted, tokens};
use crate::grid::Cell;

/// Reads a row's clicks: indices with any separators, or the JSON of an answer.
///
/// # Errors
///
/// If something is not an index.
pub fn read_row_clicks(text: &str) -> Result<Vec<usize>, InputError> {
    if text.contains('{') {
        return json::read_moves(text, "clicks", "3");
    }
    tokens::move_words(text).enumerate().map(|(index, word)| number(text, word, index)).collect()
}

/// Reads a grid's clicks: pairs of a row and a column with any separators, or the JSON of an answer.
///
/// # Errors
///
/// If something is not an index, or a row has no column.
pub fn read_grid_clicks(text: &str) -> Result<Vec<Cell>, InputError> {
    if text.contains('{') {
        return json::read_moves(text, "clicks", r#"{"row":3,"col":0}"#);
    }
    let words: Vec<&str> = tokens::move_words(text).collect();
    let cell = |(index, pair): (usize, &[&str])| match *pair {
        [row, col] => Ok(Cell { row: number(text, row, index)?, col: number(text, col, index)? }),
        _ => {
            let cause =
                format!("move {}: {} has no column; write row,column", index + 1, quoted(pair[0]));
            Err(InputError::at(text, pair[0], cause))
        }
    };
    words.chunks(2).enumerate().map(cell).collect()
}

fn number(text: &str, word: &str, index: usize) -> Result<usize, InputError> {
    let cause = || format!("move {}: {} is not an index from 0", index + 1, quoted(word));
    word.parse().map_err(|_| InputError::at(text, word, cause()))
}
