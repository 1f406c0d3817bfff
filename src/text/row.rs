//! Reading and writing a row of blocks.

use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::error::Refusal;
use super::tokens::{self, SEPARATORS};
use super::{InputError, Palette, colors_spanned};
use crate::Color;
use crate::row::MAX_BLOCKS;

/// A row of blocks with the names of its colors.
///
/// ```
/// use matchfall::text::Row;
///
/// for text in ["ABBA", "aBbA", "A B B A", "[10, 11, 11, 10]", "red;blue;blue;red", "🍎🍌🍌🍎"] {
///     assert_eq!(text.parse::<Row>()?.blocks, [0, 1, 1, 0]);
/// }
/// # Ok::<(), matchfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The blocks, from left to right.
    pub blocks: Vec<Color>,
    /// The names of their colors.
    pub palette: Palette,
    /// Whether the text was read as separate words, and not as a block for each character.
    pub separated: bool,
}

impl Row {
    /// Names the colors of `blocks` as [`Palette::standard`] does.
    pub fn standard(blocks: Vec<Color>) -> Self {
        Self { palette: Palette::standard(colors_spanned(&blocks)), blocks, separated: false }
    }

    /// Makes a row with one block for each name.
    ///
    /// # Errors
    ///
    /// If a name is empty or unprintable. The error's column is the name's place in the list.
    pub fn from_names(names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, InputError> {
        let mut row = Self::default();
        row.append_names(names).map(|()| row)
    }

    /// Replaces this row with the one in `text`, and keeps the buffers.
    ///
    /// # Errors
    ///
    /// If `text` is not a row, or is past the limit on blocks or colors.
    pub fn read(&mut self, text: &str) -> Result<(), InputError> {
        self.blocks.clear();
        self.palette.clear();
        self.separated = false;
        // No early exit, so that the check is vectorised.
        let plain = text.bytes().fold(true, |plain, byte| plain & byte.is_ascii_alphanumeric());
        if plain && text.len() <= MAX_BLOCKS && self.blocks.try_reserve(text.len()).is_ok() {
            self.blocks.extend(text.bytes().map(|byte| self.palette.intern_ascii(byte)));
            return Ok(());
        }
        self.separated = self.append(text, false)? && !self.blocks.is_empty();
        Ok(())
    }

    /// Reads more colors that go with this row, such as a hand, and adds new ones to its palette.
    ///
    /// If the row's colors are words, a lone word is one color and not a row of letters. So is
    /// a name of several words that the row already has.
    ///
    /// # Errors
    ///
    /// If `text` is not a row.
    pub fn read_colors(&mut self, text: &str) -> Result<Vec<Color>, InputError> {
        self.set_aside(|row| row.append(text, row.palette.has_words()).map(drop))
    }

    /// [`Row::read_colors`] for a list with one name for each color.
    ///
    /// # Errors
    ///
    /// As for [`Row::from_names`].
    pub fn colors_named(
        &mut self,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<Color>, InputError> {
        self.set_aside(|row| row.append_names(names))
    }

    /// Takes the blocks that `append` adds off the row again. Their colors stay in the palette.
    fn set_aside(
        &mut self,
        append: impl FnOnce(&mut Self) -> Result<(), InputError>,
    ) -> Result<Vec<Color>, InputError> {
        let length = self.blocks.len();
        let outcome = append(self);
        let colors = self.blocks.split_off(length);
        outcome.map(|()| colors)
    }

    fn append_names(
        &mut self,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), InputError> {
        for (index, name) in names.into_iter().enumerate() {
            let error = |(_, cause)| InputError { line: 1, column: index + 1, cause };
            self.push(tokens::trim(name.as_ref())).map_err(error)?;
        }
        Ok(())
    }

    /// Adds the blocks in `text`, and tells whether they were separate words.
    fn append(&mut self, text: &str, as_words: bool) -> Result<bool, InputError> {
        self.append_line(text, as_words).map_err(|(part, cause)| InputError::at(text, part, cause))
    }

    fn append_line<'a>(&mut self, text: &'a str, as_words: bool) -> Result<bool, Refusal<'a>> {
        let line = tokens::unquote(tokens::unpad(tokens::unwrapped(text)));
        let list = tokens::list_items(line);
        let line = tokens::unpad(list.unwrap_or(line));
        if let Some(second) = tokens::lines(line).nth(1).filter(|_| list.is_none()) {
            return Err((second, "a row takes one line".to_owned()));
        }
        if line.contains(SEPARATORS) {
            line.split(SEPARATORS).try_for_each(|cell| self.push_cell(tokens::trim(cell)))?;
        } else if line.contains('\t') {
            line.split('\t')
                .map(tokens::trim)
                .filter(|cell| !cell.is_empty())
                .try_for_each(|cell| self.push_cell(cell))?;
        } else if (list.is_some() && tokens::is_quoted(line))
            || (as_words && self.palette.knows(line))
        {
            self.push_word(line)?;
        } else if as_words || list.is_some() || line.contains(char::is_whitespace) {
            tokens::words(line).try_for_each(|word| self.push_word(word))?;
        } else {
            tokens::stray_end(line).map_or(Ok(()), Err)?;
            line.graphemes(true).try_for_each(|character| self.push(character))?;
            return Ok(false);
        }
        Ok(true)
    }

    fn push_cell<'a>(&mut self, cell: &'a str) -> Result<(), Refusal<'a>> {
        if is_several_blocks(cell) {
            tokens::words(cell).try_for_each(|word| self.push_word(word))
        } else {
            self.push_word(cell)
        }
    }

    fn push_word<'a>(&mut self, word: &'a str) -> Result<(), Refusal<'a>> {
        let name = tokens::unquote(word);
        tokens::stray_mark(name).map_or_else(|| self.push(name), Err)
    }

    fn push<'a>(&mut self, name: &'a str) -> Result<(), Refusal<'a>> {
        if name.is_empty() {
            return Err((name, "a block is missing here".to_owned()));
        }
        if self.blocks.len() == MAX_BLOCKS {
            return Err((name, format!("more blocks than the limit of {MAX_BLOCKS}")));
        }
        if self.blocks.try_reserve(1).is_err() {
            return Err((name, "there is no memory left to hold this row".to_owned()));
        }
        self.blocks.push(self.palette.intern(name)?);
        Ok(())
    }
}

/// A cell is one name, even of several words, unless these are plainly blocks of their own.
fn is_several_blocks(cell: &str) -> bool {
    let is_block = |word: &str| tokens::is_one_character(word) || word.parse::<f64>().is_ok();
    cell.contains(tokens::is_padding) && tokens::words(cell).all(is_block)
}

impl FromStr for Row {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut row = Self::default();
        row.read(text).map(|()| row)
    }
}

/// Writes the row in a form that reads back as the same row.
impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = || self.blocks.iter().map(|&block| self.palette.name(block));
        let joined = (!self.blocks.is_empty() && !self.palette.has_words())
            .then(|| names().collect::<String>());
        if let Some(joined) = joined.filter(|joined| tokens::stray_end(joined).is_none()) {
            return out.write_str(&joined);
        }
        out.write_str("[")?;
        for (index, name) in names().enumerate() {
            // With no comma beside it, any name of several words would fall apart.
            let needs_quotes = is_several_blocks(name)
                || (self.blocks.len() == 1 && name.contains(tokens::is_padding));
            let quote = if needs_quotes { "\"" } else { "" };
            write!(out, "{}{quote}{name}{quote}", if index > 0 { ", " } else { "" })?;
        }
        out.write_str("]")
    }
}
