//! Bad input, and where it is.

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

/// Users' text as a message shows it: in quotes, cut short, with control characters spelled out.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let end = text.floor_char_boundary(SHOWN);
    format!("{:?}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// A count with its noun: "1 block", "2 blocks".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
