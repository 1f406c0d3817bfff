//! Bad input, and where it is.

/// An [`InputError`] before its place is worked out: the slice of the text at fault, and the cause.
pub(super) type Refusal<'a> = (&'a str, String);

/// Text that is not a puzzle: the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct InputError {
    /// The line, from 1.
    pub line: usize,
    /// The character within the line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl InputError {
    /// An error at the start of `part`, which is a slice of `text`.
    pub fn at(text: &str, part: &str, cause: impl Into<String>) -> Self {
        let before = &text[..super::tokens::offset(text, part)];
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let column = before[line_start..].chars().count() + 1;
        Self { line: line_ends + 1, column, cause: cause.into() }
    }

    /// The same error, for text that was line `line` of something larger.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: self.line + line - 1, ..self }
    }
}
