//! Empties a solvable row in the fewest clicks.
//!
//! This is the recurrence of [`clear`](super::clear) with a count of clicks for each cut in place
//! of a bit, so a union becomes a minimum. A group's click is counted at its first run.

use super::answer::Recorder;
use super::runs::Runs;
use crate::SolveError;
use crate::meter::Meter;

type Count = i16;

/// The count of a stretch that cannot be cleared. Adding any real count to it does not overflow.
const NEVER: Count = Count::MAX / 2;

/// For each run and need, the clicks that clear the row from each cut up to the run's end.
#[derive(Clone, Debug, Default)]
pub(super) struct Clicker {
    /// Run by run, the offer for a need that the run meets alone, then those for needs of 1, 2
    /// and so on beyond its size, up to the first that has no count.
    counts: Vec<Count>,
    /// Where each run's offers start.
    starts: Vec<usize>,
    /// The partners that the current run did not skip, and the clicks that reach them.
    partners: Vec<(usize, Count)>,
    joined: Vec<Count>,
    min_group: usize,
}

/// Lowers each of `counts` to what is offered, plus `clicks`.
#[inline]
fn lower(counts: &mut [Count], offer: &[Count], clicks: Count) {
    for (count, offered) in counts.iter_mut().zip(offer) {
        *count = (*count).min(offered + clicks);
    }
}

impl Clicker {
    /// Clicks a best game. The row must be solvable.
    pub fn play(
        &mut self,
        runs: &Runs,
        min_group: usize,
        recorder: &mut Recorder,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        self.min_group = min_group;
        self.counts.clear();
        meter.fill(&mut self.starts, runs.len() + 1, 0)?;
        for run in 0..runs.len() {
            self.fill(run, runs, meter)?;
            meter.report(run * run, runs.len() * runs.len())?;
        }
        self.trace(runs, recorder)
    }

    /// A count for each cut up to `run`, or none at all.
    #[inline]
    fn offer(&self, run: usize, need: usize, runs: &Runs) -> &[Count] {
        let offers = &self.counts[self.starts[run]..self.starts[run + 1]];
        offers.chunks_exact(run + 1).nth(need.saturating_sub(runs.size(run))).unwrap_or_default()
    }

    /// The counts of the stretches that end at `cut`.
    #[inline]
    fn before(&self, cut: usize, runs: &Runs) -> &[Count] {
        cut.checked_sub(1).map_or(&[], |run| self.offer(run, self.min_group, runs))
    }

    fn fill(&mut self, run: usize, runs: &Runs, meter: &mut Meter) -> Result<(), SolveError> {
        let (mut joined, mut partners) =
            (std::mem::take(&mut self.joined), std::mem::take(&mut self.partners));
        joined.clear();
        joined.resize(run + 1, NEVER);
        partners.clear();
        let before = self.before(run, runs);
        for partner in runs.earlier_of_color(run).filter(|_| !before.is_empty()) {
            // The group gets here as cheaply by way of a nearer partner, and with more blocks.
            let between = before[partner + 1];
            if between < NEVER && joined[partner + 1] > between + 1 {
                lower(&mut joined, self.offer(partner, 1, runs), between);
                partners.push((partner, between));
            }
        }

        let start = self.counts.len();
        let before_start = start - before.len();
        meter.reserve(&mut self.counts, run + 1)?;
        self.counts.extend_from_slice(&joined);
        // A whole group's offer is the last that a run stores.
        let (earlier, met) = self.counts.split_at_mut(start);
        lower(met, &earlier[before_start..], 1);
        met[run] = 1;

        for lack in 1..=self.min_group.saturating_sub(runs.size(run)) {
            meter.spend((partners.len() + 1) * (run / 8 + 1));
            if lack > 1 {
                joined.fill(NEVER);
                for &(partner, between) in &partners {
                    lower(&mut joined, self.offer(partner, lack, runs), between);
                }
            }
            if joined.iter().all(|&count| count == NEVER) {
                break;
            }
            meter.reserve(&mut self.counts, run + 1)?;
            self.counts.extend_from_slice(&joined);
        }
        meter.spend((partners.len() + 8) * (run / 8 + 1));
        self.starts[run + 1] = self.counts.len();
        (self.joined, self.partners) = (joined, partners);
        Ok(())
    }

    /// No two groups of one color come to touch, since one click would then do for both.
    fn trace(&self, runs: &Runs, recorder: &mut Recorder) -> Result<(), SolveError> {
        let at = |counts: &[Count], cut: usize| counts.get(cut).copied().unwrap_or(NEVER);
        recorder.walk(0..runs.len(), |run, size, target| {
            let need = self.min_group.saturating_sub(size - runs.size(run));
            let best = at(self.offer(run, need, runs), target);
            let before = self.before(run, runs);
            if size >= self.min_group && (run == target || at(before, target) + 1 == best) {
                return Ok(None);
            }
            let need = self.min_group.saturating_sub(size);
            let clicks = |run| at(before, run + 1) + at(self.offer(run, need, runs), target);
            let partner = runs.earlier_of_color(run).find(|&partner| clicks(partner) == best);
            Ok(Some(partner.expect("a partner gave this count")))
        })
    }
}
