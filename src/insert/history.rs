//! What becomes of each prefix of a row when it cascades alone.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use crate::meter::Meter;
use crate::{Color, SolveError};

/// The round of a block that stays. A round removes two blocks or more, so no row gets this far.
pub(super) const NEVER: u32 = (1 << 23) - 1;

/// The last block of a prefix, and its fate when nothing follows it. `T` is a number, or a vector
/// with one end in each lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct End<T = u32> {
    /// The block's color. A wall has a value that nothing else has.
    pub color: T,
    /// The round in which it vanishes, or [`NEVER`].
    pub round: T,
    /// The end that it then uncovers or, if it stays, how many blocks of the prefix stay.
    pub next: T,
}

/// An [`End`] that one load fetches: 24 bits for `next`, 17 for `color` and 23 for `round`.
pub(super) type PackedEnd = u64;

impl End {
    #[inline(always)]
    fn pack(self) -> PackedEnd {
        u64::from(self.round) << 41 | u64::from(self.color) << 24 | u64::from(self.next)
    }
}

impl<T> End<T>
where
    T: Copy + BitOr<Output = T> + BitAnd<u32, Output = T>,
    T: Shl<u32, Output = T> + Shr<u32, Output = T>,
{
    /// Takes the two halves of a [`PackedEnd`].
    #[inline(always)]
    pub fn unpack([low, high]: [T; 2]) -> Self {
        Self { color: low >> 24 | (high & 0x1ff) << 8, round: high >> 9, next: low & 0xff_ffff }
    }
}

/// The rounds from `first` to `last`, both included.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rounds {
    pub first: u32,
    pub last: u32,
}

/// The ends of all prefixes, by length. The empty prefix ends in a wall.
#[derive(Debug, Default)]
pub(super) struct History {
    ends: Vec<PackedEnd>,
}

/// The histories of the row from its left, and of its mirror image.
pub(super) type Sides = [History; 2];

impl History {
    /// Forgets the row and makes room for one of `length` blocks on the given side.
    pub fn restart(
        &mut self,
        side: u32,
        length: usize,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let wall = End { color: (1 << Color::BITS) + side, round: NEVER, next: 0 };
        meter.fill(&mut self.ends, length + 1, wall.pack())
    }

    /// Adds a block to the prefix of `length`. It waits for its color as the prefix wears down.
    #[inline(always)]
    pub fn record(&mut self, length: usize, color: Color) {
        let color = u32::from(color);
        let (mut at, mut round) = (length as u32, 1);
        let end = loop {
            let end = self.end(at);
            if end.color == color {
                break End { color, round, next: self.after(at, round).0 };
            } else if end.round == NEVER {
                break End { color, round: NEVER, next: end.next + 1 };
            }
            (at, round) = (end.next, end.round + 1);
        };
        self.ends[length + 1] = end.pack();
    }

    #[inline]
    pub fn packed(&self) -> &[PackedEnd] {
        &self.ends
    }

    #[inline]
    pub fn end(&self, at: u32) -> End {
        let packed = self.ends[at as usize];
        End::unpack([packed as u32, (packed >> 32) as u32])
    }

    /// The end that is uncovered when the end `at` is matched in `round`, and the rounds for
    /// which that is so. A wall uncovers itself.
    #[inline]
    pub fn after(&self, at: u32, round: u32) -> (u32, Rounds) {
        let end = self.end(at);
        if end.round == round {
            return (end.next, Rounds { first: round, last: round });
        }
        let (at, first) = self.outlasting(at.saturating_sub(1), round);
        (at, Rounds { first, last: end.round.min(self.end(at).round) - 1 })
    }

    /// What the end `at` has become once `round` is over, and the round that uncovered it, or 0.
    #[inline]
    pub fn outlasting(&self, mut at: u32, round: u32) -> (u32, u32) {
        let mut uncovered = 0;
        while self.end(at).round <= round {
            (at, uncovered) = (self.end(at).next, self.end(at).round);
        }
        (at, uncovered)
    }
}
