//! What stands in the place of an answer in JSON.

use matchfall::text::InputError;

use crate::output;

#[derive(serde::Serialize)]
pub struct Failure {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    pub error: String,
}

impl Failure {
    /// Bad text has a place. A puzzle that a solver refuses has none.
    pub fn of(error: &anyhow::Error) -> Self {
        match error.downcast_ref() {
            Some(&InputError { line, column, ref cause }) => {
                Self { line: Some(line), column: Some(column), error: cause.clone() }
            }
            None => Self { line: None, column: None, error: output::explain(error) },
        }
    }
}
