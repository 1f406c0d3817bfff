//! A row under fire.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::index::{MOST_BLOCKS, Path};
use super::rope::Rope;
use super::shot::{IllegalShot, Shot};
use crate::Color;

/// The blocks in a leaf of the row.
const LEAF: usize = 256;

/// A row that is being shot at.
///
/// A shot takes logarithmic time, and constant time next to the last one, plus the blocks that it
/// removes. The row may have up to 2³¹ - 1 blocks, and its methods panic beyond that.
#[derive(Clone, Debug)]
pub struct Game {
    row: Rope<LEAF>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(&[])
    }
}

impl Game {
    /// Starts from a row. Nothing vanishes before the first shot.
    pub fn new(blocks: &[Color]) -> Self {
        assert!(blocks.len() <= MOST_BLOCKS, "the row is too long");
        Self { row: Rope::new(blocks) }
    }

    /// How many blocks the row has.
    #[inline]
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
        self.row.slices()
    }

    /// Plays a shot and tells how many blocks vanish, the new one included.
    ///
    /// # Errors
    ///
    /// [`IllegalShot`] if it is aimed past the end. The row then stays as it was.
    #[inline]
    pub fn shoot(&mut self, shot: Shot) -> Result<usize, IllegalShot> {
        self.shoot_with(shot, |_| ())
    }

    /// Plays shots in order. On a long row this is much faster than one [`Game::shoot`] for each.
    ///
    /// # Errors
    ///
    /// The index of the first shot that is aimed past the end, and why. Those before it are played.
    pub fn shoot_all(&mut self, shots: &[Shot]) -> Result<(), (usize, IllegalShot)> {
        self.row.play_all(Level::new(), shots)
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
        shot: Shot,
        on_collapse: impl FnMut(Range<usize>),
    ) -> Result<usize, IllegalShot> {
        dispatch!(Level::new(), simd => self.row.play(simd, shot, &Path::default(), on_collapse))
    }
}
