//! What a solver returns.

use std::hint::select_unpredictable;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::runs::Runs;
use crate::meter::Meter;
use crate::{Rules, SolveError};

/// The best game for a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Whether the row can be emptied, whatever the goal.
    pub solvable: bool,
    /// The blocks that the clicks leave.
    pub left: usize,
    /// The first index of each clicked run, in the row as it stands at that click.
    pub clicks: Vec<usize>,
    /// What the clicks earn, the end bonus included.
    pub score: u64,
}

/// A group that awaits its next run.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Waiting {
    size: u32,
    /// The target to return to.
    target: u32,
}

/// Turns a solver's choice of groups into clicks.
///
/// Groups are clicked in falling order of their first runs. Nothing to the left of such a click
/// has moved, so its index is the one in the starting row. A click takes its whole run, so the
/// solver must not let two groups of one color come to touch.
pub(super) struct Recorder<'a> {
    runs: &'a Runs,
    rules: Rules,
    waiting: &'a mut [Waiting],
    answer: Answer,
}

impl<'a> Recorder<'a> {
    pub fn new(
        runs: &'a Runs,
        rules: Rules,
        waiting: &'a mut Vec<Waiting>,
        meter: &mut Meter,
    ) -> Result<Self, SolveError> {
        let left = runs.blocks_before(runs.len());
        let mut answer = Answer { left, ..Answer::default() };
        meter.reserve(&mut answer.clicks, runs.len().min(left / rules.min_group))?;
        // Each waiting group has a run on either side of the current one. Place 0 stays unused.
        meter.extend_to(waiting, runs.len() / 2 + 2)?;
        Ok(Self { runs, rules, waiting, answer })
    }

    /// Clicks a group of `size` blocks whose first run is `run`.
    #[inline(always)]
    pub fn click(&mut self, run: usize, size: usize) {
        self.answer.clicks.push(self.runs.blocks_before(run));
        self.answer.left -= size;
        self.answer.score += self.rules.points(size);
    }

    /// Clears a stretch of runs, to the left of all stretches so far.
    ///
    /// For each run, from right to left, `choose(run, size, target)` names the next run of its
    /// group, or none to click it. The group has `size` blocks so far, and all from the cut
    /// `target` up to the run must go before an enclosing group gets its next run.
    #[inline(always)]
    pub fn walk(
        &mut self,
        stretch: Range<usize>,
        mut choose: impl FnMut(usize, usize, usize) -> Result<Option<usize>, SolveError>,
    ) -> Result<(), SolveError> {
        let (mut target, mut depth) = (stretch.start, 0);
        for run in stretch.rev() {
            let (awaited, group) = (run < target, self.waiting[depth]);
            let size = self.runs.size(run) + select_unpredictable(awaited, group.size as usize, 0);
            target = select_unpredictable(awaited, group.target as usize, target);
            depth -= usize::from(awaited);
            if let Some(partner) = choose(run, size, target)? {
                depth += 1;
                self.waiting[depth] = Waiting { size: size as u32, target: target as u32 };
                target = partner + 1;
            } else {
                self.click(run, size);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn finish(self, solvable: bool) -> Answer {
        let score = self.answer.score + self.rules.bonus(self.answer.left);
        Answer { solvable, score, ..self.answer }
    }
}
