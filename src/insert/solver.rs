//! Tries every gap.

use super::history::{End, History, NEVER};
use crate::{Budget, Color, Progress, SolveError};

/// The longest row that [`solve`] takes.
pub const MAX_BLOCKS: usize = 30_000_000;

/// The best insertion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// The blocks that vanish, the new one included if it goes.
    pub removed: usize,
    /// The gap: the new block's index, from 0 to the row's length.
    pub at: usize,
    /// The new block's color.
    pub color: Color,
}

/// Finds the insertion that removes the most blocks. See [`Solver::solve`].
///
/// # Errors
///
/// Those of [`Solver::solve`].
pub fn solve(
    blocks: &[Color],
    offered: &[Color],
    budget: &Budget,
) -> Result<Option<Answer>, SolveError> {
    Solver::default().solve(blocks, offered, budget)
}

/// Solves row after row, and keeps its tables' memory between them.
#[derive(Debug, Default)]
pub struct Solver {
    left: History,
    right: History,
}

impl Solver {
    /// Finds the insertion of an `offered` color that removes the most blocks.
    ///
    /// Ties go to the leftmost gap, then to the earliest color in `offered`. The answer is `None`
    /// only if nothing is offered.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooLarge`] past [`MAX_BLOCKS`], [`SolveError::TooHard`] if the tables would
    /// outgrow `budget.memory`, and [`SolveError::Stopped`] if the watcher says so.
    pub fn solve(
        &mut self,
        blocks: &[Color],
        offered: &[Color],
        budget: &Budget,
    ) -> Result<Option<Answer>, SolveError> {
        let length = blocks.len();
        if length > MAX_BLOCKS {
            return Err(SolveError::TooLarge { what: "blocks", size: length, limit: MAX_BLOCKS });
        }
        if 2 * (length + 1) * size_of::<End>() > budget.memory {
            return Err(SolveError::TooHard { memory: budget.memory });
        }
        self.left.record(1 << 16, blocks.iter().copied(), budget.memory)?;
        self.right.record(1 << 17, blocks.iter().rev().copied(), budget.memory)?;
        let mut best: Option<Answer> = None;
        for at in 0..=length {
            if at % 4096 == 4095 {
                budget.report(Progress::of(at, length))?;
            }
            for &color in offered {
                let removed = length + 1 - self.trial(at as u32, (length - at) as u32, color);
                if best.is_none_or(|best| removed > best.removed) {
                    best = Some(Answer { removed, at, color });
                }
            }
        }
        Ok(best)
    }

    fn trial(&self, mut left: u32, mut right: u32, color: Color) -> usize {
        let mut between = Some(u32::from(color));
        let mut round = 1;
        loop {
            let (l, r) = (self.left.ends[left as usize], self.right.ends[right as usize]);
            let goes = |end: End, facing: End| end.color == between.unwrap_or(facing.color);
            let (left_goes, right_goes) = (goes(l, r), goes(r, l));
            if left_goes || right_goes {
                between = None;
            } else {
                round = l.round.min(r.round);
                if round == NEVER {
                    return (l.next + r.next) as usize + usize::from(between.is_some());
                }
            }
            let step = |side: &History, at, goes| {
                if goes { side.after(at, round) } else { side.outlasting(at, round) }
            };
            (left, right) =
                (step(&self.left, left, left_goes), step(&self.right, right, right_goes));
            round += 1;
        }
    }
}
