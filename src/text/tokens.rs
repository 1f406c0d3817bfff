//! Cutting a line into the names of its blocks.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::error::Refusal;

/// What separates cells, where white space alone does not.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '|'];

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// White space, or the byte-order mark that joining two files leaves inside the result.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// Trims separators too: a spreadsheet pads short rows with empty cells.
pub(super) fn unpad(text: &str) -> &str {
    text.trim_matches(|end| is_padding(end) || SEPARATORS.contains(&end))
}

/// Where `part`, a slice of `text`, starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    text.floor_char_boundary(part.as_ptr().addr().wrapping_sub(text.as_ptr().addr()))
}

/// Whether a line holds no block: it is empty, a spreadsheet's row of empty cells, or a
/// Markdown fence.
pub fn is_blank(line: &str) -> bool {
    unpad(line).is_empty() || is_wrapper(line)
}

/// A Markdown fence, or the line by which Excel names its separator.
pub(super) fn is_wrapper(line: &str) -> bool {
    let line = unpad(line);
    line == "sep="
        || line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_lowercase))
}

/// The text from its first line that is not blank to its last.
pub(super) fn unwrapped(text: &str) -> &str {
    let mut filled = lines(text).filter(|line| !is_blank(line));
    let Some(first) = filled.next() else { return &text[..0] };
    let last = filled.next_back().unwrap_or(first);
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// The text without its padding and without one pair of quotes around all of it.
pub(super) fn unquote(text: &str) -> &str {
    let text = trim(text);
    let inside = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inside.filter(|inside| !inside.contains(QUOTES)).map_or(text, trim)
}

pub(super) fn is_quoted(text: &str) -> bool {
    unquote(text).len() < trim(text).len()
}

/// The inside of `[…]`, or of a tuple or a C array.
pub(super) fn list_items(text: &str) -> Option<&str> {
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let tuple =
        || between('(', ')').or(between('{', '}')).filter(|items| items.contains([',', ' ']));
    between('[', ']').or_else(tuple)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_padding).filter(|word| !word.is_empty())
}

/// The numbers and colors in a list of moves, however it is punctuated.
pub(super) fn move_words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character| is_padding(character) || ",;:|()[]\"'".contains(character);
    unwrapped(text).split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn is_one_character(text: &str) -> bool {
    text.len() == 1 || text.graphemes(true).take(2).count() == 1
}

/// The lines of a text, whichever of the three line ends it uses.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The first character that no puzzle may hold, and why not.
pub fn unreadable(text: &str) -> Option<(&str, String)> {
    text.graphemes(true).find_map(|grapheme| {
        let first = grapheme.chars().next().filter(|&first| !is_padding(first))?;
        let code = u32::from(first);
        let cause = if matches!(first, char::REPLACEMENT_CHARACTER..='\u{ffff}') {
            "this is not valid text; save it as UTF-8".to_owned()
        } else if first == '\0' {
            "a control character (U+0000); if this is UTF-16, save it as UTF-8".to_owned()
        } else if first.is_control() {
            format!("a control character (U+{code:04X}) cannot be a block")
        } else if grapheme.width() == 0 {
            format!("an invisible character (U+{code:04X}) cannot be a block")
        } else {
            return None;
        };
        Some((grapheme, cause))
    })
}

/// The first quote or bracket inside a name, which shows that a list was not closed or is nested.
pub(super) fn stray_mark(name: &str) -> Option<Refusal<'_>> {
    let mark = name.matches(['[', ']', '"']).next()?;
    Some((mark, format!("this {mark} has no partner, or is part of a second list")))
}

/// A quote or bracket at an end of a row of letters, which is surely not meant as a block.
pub(super) fn stray_end(row: &str) -> Option<Refusal<'_>> {
    const MARKS: [char; 8] = ['[', ']', '(', ')', '{', '}', '"', '\''];
    let start = row.starts_with(MARKS).then_some(0);
    let at = start.or(row.strip_suffix(MARKS).map(str::len))?;
    let mark = &row[at..=at];
    let cause = format!("this {mark} is not a block; write a whole row on one line, without it");
    (row.len() == 1 || row.contains(char::is_alphanumeric)).then_some((mark, cause))
}
