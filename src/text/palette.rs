//! The names of a puzzle's colors.

use compact_str::{CompactString, ToCompactString};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::error::Refusal;
use super::tokens::{is_one_character, unreadable};
use crate::Color;

const UNSEEN: Color = Color::MAX;
const LONGEST_NAME: usize = 100;

/// Numbers colors from 0 in the order in which they appear, and remembers their first spelling.
///
/// Letter case does not tell colors apart, nor do two spellings of one accent, emoji or number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    names: Vec<CompactString>,
    by_byte: [Color; 256],
    by_name: FxHashMap<CompactString, Color>,
}

impl Palette {
    /// The most colors that a puzzle may have.
    pub const MAX_COLORS: usize = UNSEEN as usize;

    /// Names `count` colors `A`, `B`, … or, if the alphabet is too short, `1`, `2`, …
    pub fn standard(count: usize) -> Self {
        let mut palette = Self::default();
        for color in 0..count.min(Self::MAX_COLORS) {
            let name = match count {
                ..=26 => char::from(b'A' + color as u8).to_compact_string(),
                _ => (color + 1).to_compact_string(),
            };
            palette.intern(&name).expect("letters and numbers are good names");
        }
        palette
    }

    /// How many colors there are.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether there are no colors.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The colors, in the order in which they appeared.
    pub fn colors(&self) -> std::ops::Range<Color> {
        0..self.len() as Color
    }

    /// A color as the input first spelled it, or `?` if it is not of this palette.
    pub fn name(&self, color: Color) -> &str {
        self.names.get(usize::from(color)).map_or("?", CompactString::as_str)
    }

    /// Whether some name is longer than a character, so that blocks need spaces between them.
    pub fn has_words(&self) -> bool {
        !self.names.iter().all(|name| is_one_character(name))
    }

    pub(super) fn clear(&mut self) {
        self.names.clear();
        self.by_byte.fill(UNSEEN);
        self.by_name.clear();
    }

    /// [`Self::intern`] for an ASCII letter or digit, in a palette that holds only those.
    #[inline]
    pub(super) fn intern_ascii(&mut self, byte: u8) -> Color {
        match self.by_byte[usize::from(byte)] {
            UNSEEN => self.add_ascii(byte),
            color => color,
        }
    }

    fn add_ascii(&mut self, byte: u8) -> Color {
        let color = self.len() as Color;
        self.remember_byte(byte, color);
        self.names.push(CompactString::new(char::from(byte & 0x7f).encode_utf8(&mut [0])));
        color
    }

    /// The color with this name, which is added if it is new.
    pub(super) fn intern<'a>(&mut self, name: &'a str) -> Result<Color, Refusal<'a>> {
        if let Some(color) = self.lookup(name) {
            return Ok(color);
        }
        if let Some(refusal) = unreadable(name) {
            return Err(refusal);
        }
        if name.len() > LONGEST_NAME {
            return Err((
                name,
                format!("a color's name is longer than the limit of {LONGEST_NAME} bytes"),
            ));
        }
        if let Some(space) = name.matches(char::is_control).next() {
            return Err((space, "a color's name cannot hold a tab or a line break".to_owned()));
        }
        let key = fold(name);
        let color = match self.lookup(&key) {
            Some(color) => color,
            None if self.len() == Self::MAX_COLORS => {
                return Err((name, format!("more colors than the limit of {}", Self::MAX_COLORS)));
            }
            None => {
                self.names.push(name.into());
                (self.len() - 1) as Color
            }
        };
        self.remember(&key, color);
        self.remember(name, color);
        Ok(color)
    }

    /// Whether this is some spelling of a color's name.
    pub(super) fn knows(&self, name: &str) -> bool {
        name.len() <= LONGEST_NAME && self.lookup(&fold(name)).is_some()
    }

    fn lookup(&self, spelling: &str) -> Option<Color> {
        match spelling.as_bytes() {
            &[byte] => Some(self.by_byte[usize::from(byte)]).filter(|&color| color != UNSEEN),
            _ => self.by_name.get(spelling).copied(),
        }
    }

    fn remember_byte(&mut self, byte: u8, color: Color) {
        self.by_byte[usize::from(byte.to_ascii_lowercase())] = color;
        self.by_byte[usize::from(byte.to_ascii_uppercase())] = color;
    }

    fn remember(&mut self, spelling: &str, color: Color) {
        if let &[byte] = spelling.as_bytes() {
            self.remember_byte(byte, color);
        } else {
            self.by_name.insert(spelling.into(), color);
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self { names: Vec::new(), by_byte: [UNSEEN; 256], by_name: FxHashMap::default() }
    }
}

/// How many colors, numbered from 0, it takes to cover `blocks`.
pub(crate) fn colors_spanned<'a>(blocks: impl IntoIterator<Item = &'a Color>) -> usize {
    blocks.into_iter().max().map_or(0, |&last| usize::from(last) + 1)
}

/// What all spellings of one name have in common.
fn fold(name: &str) -> CompactString {
    // Spreadsheets write 1 as 1.0 too. Longer runs of digits may be codes, such as 000e10.
    if let Ok(number) = name.parse::<f64>()
        && number.is_finite()
        && (name.contains('.') || name.len() < 4)
    {
        return (number + 0.0).to_compact_string().trim_end_matches(".0").into();
    }
    const EMOJI_STYLES: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
    // By way of capitals, so that letters with two small forms (σ and ς) meet.
    let small = name.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    small.filter(|character| !EMOJI_STYLES.contains(character)).nfkc().collect()
}
