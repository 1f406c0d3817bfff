//! The rules of a shot.

use std::ops::Range;

use crate::Color;

/// The fewest equal blocks that vanish together.
pub(super) const MIN_RUN: usize = 3;

/// One block shot into the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// The new block's index, from 0 to the row's length.
    pub at: usize,
    /// The new block's color.
    pub color: Color,
}

/// A shot aimed past the end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("index {at} is past the end of the row, whose gaps are 0 to {length}")]
pub struct IllegalShot {
    /// Where the shot was aimed.
    pub at: usize,
    /// How many blocks the row had.
    pub length: usize,
}

/// A row that is being shot at.
#[derive(Clone, Debug, Default)]
pub struct Game {
    row: Vec<Color>,
}

impl Game {
    /// Starts from a row. Nothing vanishes before the first shot.
    pub fn new(blocks: &[Color]) -> Self {
        Self { row: blocks.to_vec() }
    }

    /// How many blocks the row has.
    pub fn len(&self) -> usize {
        self.row.len()
    }

    /// Whether the row has been emptied.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The row, from left to right.
    pub fn blocks(&self) -> impl Iterator<Item = Color> {
        self.slices().flatten().copied()
    }

    /// The row in consecutive pieces, which is faster to copy than [`Game::blocks`].
    pub fn slices(&self) -> impl Iterator<Item = &[Color]> {
        std::iter::once(&self.row[..])
    }

    /// Plays a shot and tells how many blocks vanish, the new one included.
    ///
    /// # Errors
    ///
    /// [`IllegalShot`] if it is aimed past the end. The row then stays as it was.
    pub fn shoot(&mut self, shot: Shot) -> Result<usize, IllegalShot> {
        self.shoot_with(shot, |_| ())
    }

    /// Like [`Game::shoot`], and hands `on_collapse` each run that vanishes, in order.
    ///
    /// A range is into the row as it then stands: with the new block, and without the earlier runs.
    ///
    /// # Errors
    ///
    /// [`IllegalShot`] if it is aimed past the end. The row then stays as it was.
    pub fn shoot_with(
        &mut self,
        Shot { at, color }: Shot,
        mut on_collapse: impl FnMut(Range<usize>),
    ) -> Result<usize, IllegalShot> {
        let length = self.len();
        if at > length {
            return Err(IllegalShot { at, length });
        }
        self.row.insert(at, color);
        let mut at = at;
        loop {
            let color = self.row[at];
            let start = at - self.row[..at].iter().rev().take_while(|&&c| c == color).count();
            let end = at + self.row[at..].iter().take_while(|&&c| c == color).count();
            if end - start < MIN_RUN {
                break;
            }
            on_collapse(start..end);
            self.row.drain(start..end);
            at = start;
            if at == 0 || self.row.get(at) != Some(&self.row[at - 1]) {
                break;
            }
        }
        Ok(length + 1 - self.len())
    }
}
