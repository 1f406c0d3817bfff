//! Reading moves from JSON.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{InputError, tokens};

/// Reads a list of moves, either bare or in the field `field` of an answer.
pub(super) fn read_moves<Move: DeserializeOwned>(
    text: &str,
    field: &str,
    example: &str,
) -> Result<Vec<Move>, InputError> {
    let json = tokens::unwrapped(text);
    let mut value: Value = serde_json::from_str(json).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
        let error =
            InputError { line, column: column.max(1), cause: format!("in the JSON, {cause}") };
        error.on_line(InputError::at(text, json, "").line)
    })?;
    let moves = value.get_mut(field).map(Value::take).unwrap_or(value);
    let cause = format!("the JSON has no list of {field} such as [{example}]");
    serde_json::from_value(moves).map_err(|_| InputError::at(text, json, cause))
}
