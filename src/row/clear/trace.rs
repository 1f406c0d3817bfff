//! Reads a best game out of a filled table, from right to left.

use std::ops::Range;

use super::sets::{Partners, Sets};
use super::table::Table;
use crate::SolveError;
use crate::meter::Meter;
use crate::row::answer::Recorder;
use crate::row::runs::Runs;

impl<S: Sets> Table<S> {
    /// Clicks the groups of a game that leaves the fewest blocks. It costs at most what `fill` did.
    pub fn trace(
        &mut self,
        runs: &Runs,
        recorder: &mut Recorder,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let mut end = runs.len();
        while let Some(last) = end.checked_sub(1) {
            let entry = &self.entries[last];
            if entry.cleared().fewest != entry.left {
                end = last;
                continue;
            }
            let is_best = |cut: usize| {
                self.entries[cut - 1].left == entry.left
                    && self.sets.contains(entry.cleared().cuts, cut)
            };
            let start = if entry.left == 0 { None } else { (1..end).rfind(|&cut| is_best(cut)) };
            let start = start.unwrap_or(0);
            self.trace_stretch(start..end, runs, recorder, meter)?;
            end = start;
        }
        Ok(())
    }

    #[inline(always)]
    fn trace_stretch(
        &mut self,
        stretch: Range<usize>,
        runs: &Runs,
        recorder: &mut Recorder,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        recorder.walk(stretch, |run, size, target| {
            if S::REPORTS {
                meter.report(runs.len(), runs.len())?;
            }
            let need = self.min_group.saturating_sub(size);
            let before = self.entries[run.saturating_sub(1)].cleared().cuts;
            // One branch in place of three, since each is a coin toss.
            let lacks = need | usize::from((run != target) & !self.sets.contains(before, target));
            if lacks == 0 {
                return Ok(None);
            }
            self.nearest_partner(run, need.max(1), target, runs, meter).map(Some)
        })
    }

    /// The nearest partner whose offer holds `target`.
    ///
    /// No group in between can come to touch this one and share its color, because that group's
    /// last run would be a nearer choice.
    #[inline(always)]
    fn nearest_partner(
        &mut self,
        run: usize,
        need: usize,
        target: usize,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<usize, SolveError> {
        let mut covered = self.sets.open();
        let before = self.entries[run - 1].cleared().cuts;
        let mut search = self.sets.search(before, run, runs.colors()[run]);
        let mut found = loop {
            let partners = self.sets.next(&mut search, &covered).expect("a partner offers it");
            if self.offers(partners, need, target, runs, meter)? {
                break partners;
            }
            let offer = self.offer(partners, 1, runs, meter)?;
            self.sets.add(&mut covered, offer.cuts, meter);
        };
        self.sets.close(covered, false, meter)?;
        loop {
            let span = match found {
                Partners::One(partner) => return Ok(partner),
                Partners::Many(span) => span,
            };
            for part in span.parts(runs) {
                found = part;
                if self.offers(part, need, target, runs, meter)? {
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn offers(
        &mut self,
        partners: Partners,
        need: usize,
        target: usize,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<bool, SolveError> {
        let offer = self.offer(partners, need, runs, meter)?;
        Ok(self.sets.contains(offer.cuts, target))
    }
}
