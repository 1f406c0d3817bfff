//! Reading a Zuma case, which may have millions of shots.

use anyhow::{Error, Result};
use matchfall::text::{InputError, counted};
use matchfall::zuma::Shot;

use super::{NO_COLOR, Place, Reader, Word, error_at};
use crate::judge::Case;

/// Few enough shots to stay in the cache between being read and being played.
const INSTALMENT: usize = 4096;

impl Case {
    pub(super) fn shots_before(&self) -> usize {
        (self.number - 1) * INSTALMENT
    }
}

/// Where each shot was written, for the message about one that cannot be played.
#[derive(Default)]
pub(super) struct ShotPlaces {
    pub count: usize,
    /// The shots that are not right under the one before.
    breaks: Vec<(usize, Place)>,
    expected: Place,
}

impl ShotPlaces {
    fn push(&mut self, place: Place) {
        if place != self.expected {
            self.breaks.push((self.count, place));
        }
        self.count += 1;
        self.expected = (place.0 + 1, place.1);
    }

    pub(super) fn get(&self, shot: usize) -> Place {
        let (first, (line, byte)) =
            self.breaks[self.breaks.partition_point(|&(first, _)| first <= shot) - 1];
        (line + shot - first, byte)
    }
}

impl Reader<'_> {
    pub(super) fn letters_and_shots(&mut self, first: Word, case: &mut Case) -> Result<()> {
        // The row's line may be empty, and then the count comes first.
        let count_word = if self.lines.current()[first.start].is_ascii_digit() {
            first
        } else {
            self.letters(first, &mut case.blocks)?;
            self.expect("the number of shots")?
        };
        let count_place = self.place(&count_word);
        let count = self.number(count_word, "the number of shots", 0..usize::MAX)?;
        self.shot_count = (count, count_place);
        self.more_shots(case)
    }

    /// Replaces the case's shots with the next instalment.
    pub(super) fn more_shots(&mut self, case: &mut Case) -> Result<()> {
        let ((count, count_place), before) = (self.shot_count, case.shots_before());
        let wanted = INSTALMENT.min(count - before);
        case.shots.clear();
        case.unfinished = before + wanted < count;
        loop {
            if self.position >= self.lines.current().len() {
                self.skim_shots(wanted, &mut case.shots);
            }
            if case.shots.len() == wanted {
                return Ok(());
            }
            let Some(index) = self.word()? else {
                let found = counted(before + case.shots.len(), "shot");
                return Err(error_at(
                    count_place,
                    format!("the count is {count}, but the input has {found}"),
                ));
            };
            self.shot_places.push(self.place(&index));
            let named = |error: Error| match error.downcast::<InputError>() {
                Ok(error) => InputError {
                    cause: format!("shot {}: {}", before + case.shots.len() + 1, error.cause),
                    ..error
                }
                .into(),
                Err(other) => other,
            };
            let shot = self.shot(index).map_err(named)?;
            case.shots.push(shot);
        }
    }

    /// Reads the shots that are written in the judge's own way. The solver needs less time for a
    /// shot than reading it word by word would.
    fn skim_shots(&mut self, count: usize, shots: &mut Vec<Shot>) {
        self.lines.skim(|line, bytes| {
            let (shot, length) =
                plain_shot(bytes, &self.color_of).filter(|_| shots.len() < count)?;
            self.shot_places.push((line, 0));
            shots.push(shot);
            Some(length)
        });
    }

    fn shot(&mut self, index: Word) -> Result<Shot> {
        let at = self.number(index, "an index", 0..usize::MAX)?;
        let letter = self.expect("a letter")?;
        match self.lines.current()[letter.clone()] {
            [byte] if self.color_of[usize::from(byte)] != NO_COLOR => {
                Ok(Shot { at, color: self.color_of[usize::from(byte)].into() })
            }
            _ => {
                Err(self.mismatch(letter, &format!("one of the letters {}", self.problem.alphabet)))
            }
        }
    }
}

/// The shot in a line of just digits, a space and a letter, and that line's length.
#[inline]
fn plain_shot(bytes: &[u8], color_of: &[u8; 256]) -> Option<(Shot, usize)> {
    let (mut at, mut digits) = (0, 0);
    while digits < 9 && bytes.get(digits)?.is_ascii_digit() {
        at = 10 * at + usize::from(bytes[digits] - b'0');
        digits += 1;
    }
    let (letter, rest) = match bytes[digits..] {
        [b' ', letter, b'\n', ..] => (letter, 3),
        [b' ', letter, b'\r', b'\n', ..] => (letter, 4),
        _ => return None,
    };
    let color = color_of[usize::from(letter)];
    (digits > 0 && color != NO_COLOR).then_some((Shot { at, color: color.into() }, digits + rest))
}
