//! What becomes of each prefix of a row when it cascades alone.

use crate::{Color, SolveError};

/// The round in which a block that stays "vanishes".
pub(super) const NEVER: u32 = u32::MAX;

/// The last block of a prefix, and its fate when nothing follows it.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    /// The block's color. Walls have values that no color has.
    pub color: u32,
    /// The round in which it vanishes.
    pub round: u32,
    /// The end that it uncovers or, if it never vanishes, how many blocks of the prefix stay.
    pub next: u32,
}

/// The ends of all prefixes, by length.
#[derive(Debug, Default)]
pub(super) struct History {
    pub ends: Vec<End>,
}

impl History {
    pub fn record(
        &mut self,
        wall: u32,
        blocks: impl ExactSizeIterator<Item = Color>,
        memory: usize,
    ) -> Result<(), SolveError> {
        self.ends.clear();
        self.ends.try_reserve(blocks.len() + 1).map_err(|_| SolveError::TooHard { memory })?;
        self.ends.push(End { color: wall, round: NEVER, next: 0 });
        for (mut at, color) in (0..).zip(blocks.map(u32::from)) {
            let mut round = 1;
            let end = loop {
                let end = self.ends[at as usize];
                if end.color == color {
                    break End { color, round, next: self.after(at, round) };
                } else if end.round == NEVER {
                    break End { color, round: NEVER, next: end.next + 1 };
                }
                (at, round) = (end.next, end.round + 1);
            };
            self.ends.push(end);
        }
        Ok(())
    }

    /// The end that is uncovered when the end `at` is removed in `round`.
    pub fn after(&self, at: u32, round: u32) -> u32 {
        let end = self.ends[at as usize];
        if end.round == round { end.next } else { self.outlasting(at - 1, round) }
    }

    /// What the end `at` has become once `round` is over.
    pub fn outlasting(&self, mut at: u32, round: u32) -> u32 {
        while self.ends[at as usize].round <= round {
            at = self.ends[at as usize].next;
        }
        at
    }
}
