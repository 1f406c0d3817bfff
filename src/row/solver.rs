//! Checks a row against its goal's limit and hands it to that goal's solver.

use super::answer::{Answer, Recorder, Waiting};
use super::clear::Clearer;
use super::clicks::Clicker;
use super::runs::Runs;
use super::score::Scorer;
use crate::budget::check_limit;
use crate::meter::Meter;
use crate::{Budget, Color, Goal, Rules, SolveError};

/// The longest row for [`Goal::Clear`], and so for any goal.
pub const MAX_BLOCKS: usize = 100_000_000;

/// The longest row that `goal` takes.
pub const fn max_blocks(goal: Goal) -> usize {
    match goal {
        Goal::Clear => MAX_BLOCKS,
        Goal::Clicks | Goal::Score => 10_000,
    }
}

/// Finds the best clicks for one row. A [`Solver`] is quicker for many, and tells the costs.
///
/// ```
/// use matchfall::{Budget, Goal, Rules, row};
///
/// let answer = row::solve(&[0, 1, 1, 0, 2], Goal::Clear, Rules::default(), &Budget::default())?;
/// assert_eq!((answer.solvable, answer.left, answer.clicks), (false, 1, vec![1, 0]));
/// # Ok::<(), matchfall::SolveError>(())
/// ```
///
/// # Errors
///
/// As for [`Solver::solve`].
pub fn solve(
    blocks: &[Color],
    goal: Goal,
    rules: Rules,
    budget: &Budget,
) -> Result<Answer, SolveError> {
    Solver::default().solve(blocks, goal, rules, budget)
}

/// Solves rows exactly, and keeps its buffers from one to the next.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    runs: Runs,
    clearer: Clearer,
    clicker: Clicker,
    scorer: Scorer,
    waiting: Vec<Waiting>,
}

impl Solver {
    /// Whether the row can be emptied, at the cost of [`Goal::Clear`].
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn is_solvable(
        &mut self,
        blocks: &[Color],
        min_group: usize,
        budget: &Budget,
    ) -> Result<bool, SolveError> {
        let meter = &mut Meter::new(budget);
        self.read(blocks, Goal::Clear, meter)?;
        Ok(self.clearer.fewest_left(&self.runs, min_group.max(1), None, meter)? == 0)
    }

    /// Finds the best clicks for `goal`.
    ///
    /// [`Goal::Clear`] takes close to linear time and memory on most rows, and at worst cubic time
    /// and quadratic memory, both divided by 64. [`Goal::Clicks`] takes quadratic memory and at
    /// worst cubic time. [`Goal::Score`] takes about cubic time and quadratic memory, and at worst
    /// one more factor of the length. A `min_group` above 2 may multiply the first two by itself.
    ///
    /// # Errors
    ///
    /// - [`SolveError::TooLarge`], at once, if the row is longer than [`max_blocks`].
    /// - [`SolveError::TooHard`] if the tables would outgrow `budget.memory` or the system's.
    /// - [`SolveError::Stopped`] if `budget.watcher` asks to stop.
    pub fn solve(
        &mut self,
        blocks: &[Color],
        goal: Goal,
        rules: Rules,
        budget: &Budget,
    ) -> Result<Answer, SolveError> {
        let rules = rules.with_min_group(rules.min_group.max(1));
        let meter = &mut Meter::new(budget);
        self.read(blocks, goal, meter)?;
        if goal != Goal::Clear {
            self.runs.link(meter)?;
        }
        let (runs, min_group) = (&self.runs, rules.min_group);
        let mut recorder = Recorder::new(runs, rules, &mut self.waiting, meter)?;
        let solvable = match goal {
            Goal::Score => self.scorer.play(runs, rules, &mut recorder, meter)?,
            Goal::Clicks if self.clearer.fewest_left(runs, min_group, None, meter)? == 0 => {
                self.clicker.play(runs, min_group, &mut recorder, meter)?;
                true
            }
            Goal::Clear | Goal::Clicks => {
                self.clearer.fewest_left(runs, min_group, Some(&mut recorder), meter)? == 0
            }
        };
        Ok(recorder.finish(solvable))
    }

    fn read(&mut self, blocks: &[Color], goal: Goal, meter: &mut Meter) -> Result<(), SolveError> {
        let what = if goal == Goal::Clear { "blocks" } else { "blocks for this goal" };
        check_limit(what, blocks.len(), max_blocks(goal))?;
        self.runs.read(blocks, meter)
    }
}
