//! Tries every gap, a batch at a time.

use fearless_simd::Level;

use super::history::Sides;
use super::offer::Offer;
use super::shortcuts::Shortcuts;
use super::trials::{Outcome, Trials};
use crate::budget::check_limit;
use crate::meter::Meter;
use crate::{Budget, Color, Progress, SolveError};

/// The longest row that [`solve`] takes.
pub const MAX_BLOCKS: usize = 16_000_000;

/// The gaps that start together: enough to fill the vectors, few enough for the first-level cache.
const BATCH: usize = 128;
/// The steps that a trial takes between two shortcuts. Most trials on random rows need fewer.
const PASSES: usize = 11;
/// The steps between two reports to the watcher: a few milliseconds.
const STEPS_PER_REPORT: u64 = 1 << 21;
/// The blocks that are recorded between two reports.
const BLOCKS_PER_REPORT: usize = 1 << 14;
/// How many shorter strides make one. On periodic rows 15 takes half as long again, and 5 takes a
/// third more memory. An odd number keeps a walk out of a single cache set.
const FAN: usize = 7;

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
    sides: Sides,
    offer: Offer,
    trials: Trials,
}

impl Solver {
    /// Finds the insertion of an `offered` color that removes the most blocks.
    ///
    /// Ties go to the leftmost gap, then to the earliest color in `offered`. The answer is `None`
    /// only if nothing is offered.
    ///
    /// Most rows take linear time and 16 bytes a block. Periodic rows take `n log n` in both.
    /// Rows with long chains of mirrors can take on the order of `n √n` steps for each color.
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
        self.solve_with::<FAN>(Level::new(), blocks, offered, budget)
    }

    /// A smaller `FAN` brings on the shortcuts sooner, which the tests use.
    pub(super) fn solve_with<const FAN: usize>(
        &mut self,
        level: Level,
        blocks: &[Color],
        offered: &[Color],
        budget: &Budget,
    ) -> Result<Option<Answer>, SolveError> {
        let length = blocks.len();
        check_limit("blocks", length, MAX_BLOCKS)?;
        if offered.is_empty() {
            return Ok(None);
        }
        let mut meter = Meter::new(budget);
        self.record(blocks, &mut meter, budget)?;
        self.offer.restart(offered);
        self.trials.clear();

        let mut shortcuts = Shortcuts::<FAN>::default();
        let mut best = Outcome::WORST;
        let (mut next_gap, mut steps) = (0, 0);
        loop {
            // Once a trial has removed everything, no gap further right can win.
            if next_gap <= length && best.left > 0 && self.trials.len() < BATCH {
                let gaps = next_gap as u32..(next_gap + BATCH).min(length + 1) as u32;
                next_gap = gaps.end as usize;
                steps += self.offer.start(gaps, length as u32, &self.sides, &mut self.trials);
            } else if self.trials.len() == 0 {
                break;
            }
            steps += self.trials.play(level, PASSES, &self.sides, self.offer.ranks(), &mut best);
            // On shorter rows no trial is long enough to repay a shortcut.
            if length >= FAN.pow(3) {
                steps += shortcuts.apply(&mut self.trials, &self.sides, length, &mut meter)?;
            }
            if steps >= STEPS_PER_REPORT {
                steps = 0;
                budget.report(Progress::of(length + 3 * next_gap, 4 * length + 3))?;
            }
        }
        Ok(Some(Answer {
            removed: length + 1 - best.left as usize,
            at: best.at as usize,
            color: self.offer.colors()[best.rank as usize],
        }))
    }

    /// Fills both histories, which counts as the first quarter of the work.
    #[inline(never)] // Its loop needs all the registers.
    fn record(
        &mut self,
        blocks: &[Color],
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<(), SolveError> {
        let [left, right] = &mut self.sides;
        left.restart(0, blocks.len(), meter)?;
        right.restart(1, blocks.len(), meter)?;
        for (done, (&from_left, &from_right)) in blocks.iter().zip(blocks.iter().rev()).enumerate()
        {
            left.record(done, from_left);
            right.record(done, from_right);
            if (done + 1) % BLOCKS_PER_REPORT == 0 {
                budget.report(Progress::of(done, 4 * blocks.len()))?;
            }
        }
        Ok(())
    }
}
