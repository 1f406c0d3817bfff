//! Reading a judge's input, case by case.

mod shots;

use std::ops::Range;

use anyhow::{Error, Result};
use matchfall::Color;
use matchfall::text::{self, InputError, counted, quoted};

use super::{Case, Cases, Problem, Shape};
use crate::input::{Lines, Source};
use shots::ShotPlaces;

const NO_COLOR: u8 = u8::MAX;

/// A word's bytes within the current line.
type Word = Range<usize>;

/// A line, and a byte within it.
type Place = (usize, usize);

/// Reads words across lines, as the judges' own solutions do.
pub struct Reader<'a> {
    problem: &'a Problem,
    lines: Lines,
    /// Where the next word may start in the current line.
    position: usize,
    color_of: [u8; 256],
    /// The count of cases, once it is read.
    count: Option<(usize, Place)>,
    shot_count: (usize, Place),
    shot_places: ShotPlaces,
}

impl<'a> Reader<'a> {
    pub fn new(problem: &'a Problem, source: Source) -> Self {
        let mut color_of = [NO_COLOR; 256];
        for (letter, color) in problem.alphabet.bytes().zip(0..) {
            color_of[usize::from(letter.to_ascii_lowercase())] = color;
            color_of[usize::from(letter.to_ascii_uppercase())] = color;
        }
        let lines = Lines::new(source);
        Self {
            problem,
            lines,
            position: 0,
            color_of,
            count: None,
            shot_count: Default::default(),
            shot_places: ShotPlaces::default(),
        }
    }

    /// Whether the next case has yet to arrive.
    pub fn would_wait(&self) -> bool {
        !self.lines.is_ready()
    }

    /// Replaces `case` with the next one, if there is one.
    pub fn read(&mut self, case: &mut Case) -> Result<bool> {
        if case.unfinished {
            case.number += 1;
            return self.more_shots(case).map(|()| true);
        }
        let Some(first) = self.first_word(case.number)? else { return Ok(false) };
        case.number += 1;
        case.min_group = 2;
        case.blocks.clear();
        match self.problem.shape {
            Shape::Letters => self.letters(first, &mut case.blocks)?,
            Shape::LettersAndGroup => {
                self.letters(first, &mut case.blocks)?;
                case.min_group = self.next_number("the smallest group", 1..usize::MAX)?;
            }
            Shape::Numbers => {
                for _ in 0..self.number(first, "the number of blocks", 0..usize::MAX)? {
                    let color = self.next_number("a block's color", 0..Color::MAX.into())?;
                    case.blocks.push(color as Color);
                }
            }
            Shape::LettersAndShots { .. } => self.letters_and_shots(first, case)?,
        }
        // With no count to catch it, "A B B A" would pass for four cases.
        if self.problem.cases == Cases::UntilEnd
            && let Some(second) = self.word_in_line()
        {
            return Err(self.error(second, "a line holds one row, with no spaces in it".into()));
        }
        Ok(true)
    }

    /// An error at the index of a shot of the latest case.
    pub fn shot_error(&self, case: &Case, index: usize, cause: &str) -> Error {
        let shot = case.shots_before() + index;
        error_at(self.shot_places.get(shot), format!("shot {}: {cause}", shot + 1))
    }

    /// The word that starts the next case, if the count of cases allows one.
    fn first_word(&mut self, cases_read: usize) -> Result<Option<Word>> {
        if matches!(self.problem.cases, Cases::Counted(_)) && self.count.is_none() {
            let word = self.expect("the number of cases")?;
            let count = self.number(word.clone(), "the number of cases", 0..usize::MAX)?;
            self.count = Some((count, self.place(&word)));
        }
        let has_shots = matches!(self.problem.shape, Shape::LettersAndShots { .. });
        match (self.word()?, self.count) {
            (None, Some((count, place))) if cases_read < count => {
                let found = counted(cases_read, "case");
                Err(error_at(place, format!("the count is {count}, but the input has {found}")))
            }
            (Some(word), Some((count, _))) if cases_read == count => {
                Err(self.error(word, format!("the count is {count}, but the input has more cases")))
            }
            (Some(word), None) if has_shots && cases_read > 0 => {
                let count = self.shot_places.count;
                Err(self.error(word, format!("the count is {count}, but the input has more shots")))
            }
            (None, None) if self.problem.cases == Cases::One && cases_read == 0 => {
                Err(self.ended("a row"))
            }
            (word, _) => Ok(word),
        }
    }

    fn letters(&self, word: Word, blocks: &mut Vec<Color>) -> Result<()> {
        let bytes = &self.lines.current()[word.clone()];
        blocks.try_reserve(bytes.len())?;
        blocks.extend(bytes.iter().map(|&byte| Color::from(self.color_of[usize::from(byte)])));
        if blocks.iter().fold(0, |all, &color| all | color) != Color::from(NO_COLOR) {
            return Ok(());
        }
        let good = blocks.iter().take_while(|&&color| color != Color::from(NO_COLOR)).count();
        let rest = String::from_utf8_lossy(&bytes[good..]);
        let stranger = quoted(&rest[..rest.ceil_char_boundary(1)]);
        let cause = format!("{stranger} is not one of the letters {}", self.problem.alphabet);
        Err(self.error(word.start + good..word.end, cause))
    }

    fn next_number(&mut self, what: &str, allowed: Range<usize>) -> Result<usize> {
        let word = self.expect(what)?;
        self.number(word, what, allowed)
    }

    fn number(&self, word: Word, what: &str, allowed: Range<usize>) -> Result<usize> {
        let digits = str::from_utf8(&self.lines.current()[word.clone()]).unwrap_or_default();
        match digits.parse() {
            Ok(number) if allowed.contains(&number) => Ok(number),
            Ok(_) if allowed.start > 0 => {
                Err(self.mismatch(word, &format!("{what}, from {}", allowed.start)))
            }
            Ok(_) => Err(self.mismatch(word, &format!("{what}, below {}", allowed.end))),
            Err(_) => Err(self.mismatch(word, what)),
        }
    }

    fn expect(&mut self, what: &str) -> Result<Word> {
        self.word()?.ok_or_else(|| self.ended(what))
    }

    fn word(&mut self) -> Result<Option<Word>> {
        loop {
            if let Some(word) = self.word_in_line() {
                return Ok(Some(word));
            }
            let Some(line) = self.lines.next()? else { return Ok(None) };
            line.bytes?;
            self.position = 0;
        }
    }

    fn word_in_line(&mut self) -> Option<Word> {
        let rest = self.lines.current().get(self.position..)?;
        let start = rest.iter().position(|byte| !matches!(byte, b'\t'..=b'\r' | b' '))?;
        let length =
            memchr::memchr3(b' ', b'\t', b'\x0c', &rest[start..]).unwrap_or(rest.len() - start);
        self.position += start + length;
        Some(self.position - length..self.position)
    }

    /// Everything before a fault is ASCII, so bytes count columns.
    fn place(&self, word: &Word) -> Place {
        (self.lines.number(), word.start)
    }

    fn ended(&self, what: &str) -> Error {
        error_at(
            (self.lines.number().max(1), self.position),
            format!("the input ends where {what} should be"),
        )
    }

    fn mismatch(&self, word: Word, what: &str) -> Error {
        let found = quoted(&String::from_utf8_lossy(&self.lines.current()[word.clone()]));
        self.error(word, format!("expected {what}, but found {found}"))
    }

    /// Text that does not decode, or a control character, is a better cause than any other.
    fn error(&self, word: Word, cause: String) -> Error {
        let (line, start) = self.place(&word);
        let text = String::from_utf8_lossy(&self.lines.current()[word]);
        match text::unreadable(&text) {
            Some((part, cause)) => {
                error_at((line, start + InputError::at(&text, part, "").column - 1), cause)
            }
            None => error_at((line, start), cause),
        }
    }
}

fn error_at((line, byte): Place, cause: String) -> Error {
    InputError { line, column: byte + 1, cause }.into()
}
