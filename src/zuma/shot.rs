//! The rules of a shot.

use std::ops::Range;

use super::outward::{Leftward, More, Rightward};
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

/// The blocks of the old row that vanish along with a block of `color` shot into gap `at`. The
/// range is empty if the new block stays.
///
/// `on_collapse` gets each run that vanishes, as a range of the row as it then stands.
#[inline(always)]
pub(super) fn chain_reaction<'a, T: Copy + Eq>(
    at: usize,
    mut color: T,
    mut left: Leftward<'a, T, impl More<'a, T>>,
    mut right: Rightward<'a, T, impl More<'a, T>>,
    mut on_collapse: impl FnMut(Range<usize>),
) -> Range<usize> {
    let mut gone = at..at;
    let mut new_blocks = 1;
    loop {
        let (on_left, on_right) = (left.take_run(color), right.take_run(color));
        let run = on_left + new_blocks + on_right;
        if run < MIN_RUN {
            return gone;
        }
        gone = gone.start - on_left..gone.end + on_right;
        on_collapse(gone.start..gone.start + run);
        match (left.peek(), right.peek()) {
            (Some(next), Some(facing)) if next == facing => (color, new_blocks) = (next, 0),
            _ => return gone,
        }
    }
}
