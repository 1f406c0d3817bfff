//! Small pieces of messages and verdicts.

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
