//! Tracks a search's budget, talks to its watcher, and shares out its passes among threads.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

use super::pace::Allowance;
use crate::{Budget, Progress};

/// How often the watcher hears from the search.
const REPORT_EVERY: Duration = Duration::from_millis(10);
/// The positions that a pass handles between two checks.
pub const BETWEEN_CHECKS: usize = 512;

/// The budget is spent, or the watcher has asked to stop.
pub struct Stop;

/// Tells a pass whether it may go on. It is cheap enough to call every few microseconds.
pub type Check<'a> = &'a dyn Fn() -> Result<(), Stop>;

/// Lives on the caller's thread.
pub struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    start: Instant,
    next_report: Cell<Duration>,
    stopped: Cell<bool>,
    /// The positions visited by the passes that have ended.
    pub work: u64,
    /// The score and the blocks left of the best game so far.
    pub best: (u64, usize),
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        let (next_report, stopped) = Default::default();
        Self { budget, start: Instant::now(), next_report, stopped, work: 0, best: (0, 0) }
    }

    /// The share of the budget that is spent. It stays 0 if there is no limit.
    pub fn spent(&self) -> f64 {
        self.budget.spent(self.start.elapsed(), self.work)
    }

    /// What is left for each of `count` passes that run side by side.
    pub fn allowance(&self, count: usize) -> Allowance {
        Allowance {
            time: self.budget.time.map(|time| time.saturating_sub(self.start.elapsed())),
            work: self.budget.work.map(|work| work.saturating_sub(self.work) / count as u64),
        }
    }

    /// Checks the budget, and reports if it is time to.
    pub fn check(&self) -> Result<(), Stop> {
        let done = self.spent();
        let due = |_: &_| !self.stopped.get() && self.start.elapsed() >= self.next_report.get();
        if let Some(watcher) = self.budget.watcher.filter(due) {
            let progress = Progress { done, score: Some(self.best.0), left: Some(self.best.1) };
            self.stopped.set(watcher(progress).is_break());
            self.next_report.set(self.start.elapsed() + REPORT_EVERY);
        }
        if done < 1.0 && !self.stopped.get() { Ok(()) } else { Err(Stop) }
    }

    /// The threads that the search can use.
    pub fn threads(&self) -> usize {
        if cfg!(feature = "parallel") { self.budget.threads.clamp(1, 256) } else { 1 }
    }

    /// Runs jobs `0..count`, and returns their results in that order.
    ///
    /// Once a result is `enough`, the jobs after it are stopped, and so, if only the clock counts,
    /// are those before it.
    pub fn share<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize, Check) -> T + Sync,
        enough: impl Fn(&T) -> bool,
    ) -> Vec<T> {
        let mut results = Vec::new();
        #[cfg(feature = "parallel")]
        if count.min(self.threads()) > 1 {
            results = self.share_among_threads(count, &job, &enough);
        }
        while results.len() < count && !results.iter().any(&enough) {
            results.push(job(results.len(), &|| self.check()));
        }
        results
    }

    /// This thread only watches. It gets no results if the system has no threads to give.
    #[cfg(feature = "parallel")]
    fn share_among_threads<T: Send>(
        &self,
        count: usize,
        job: &(impl Fn(usize, Check) -> T + Sync),
        enough: &impl Fn(&T) -> bool,
    ) -> Vec<T> {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        use std::sync::mpsc::{RecvTimeoutError, channel};

        let (next, wanted) = (&AtomicUsize::new(0), &AtomicUsize::new(count));
        let mut results = std::collections::BTreeMap::new();
        std::thread::scope(|scope| {
            let (sender, receiver) = channel();
            for sender in std::iter::repeat_n(sender, count.min(self.threads())) {
                let work = move || {
                    while let Some(index) =
                        Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count)
                    {
                        let check =
                            || if index < wanted.load(Relaxed) { Ok(()) } else { Err(Stop) };
                        sender.send((index, job(index, &check))).ok();
                    }
                };
                std::thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            loop {
                match receiver.recv_timeout(REPORT_EVERY / 2) {
                    Ok((index, result)) => {
                        if enough(&result) {
                            wanted.fetch_min(
                                if self.budget.time.is_some() { 0 } else { index },
                                Relaxed,
                            );
                        }
                        results.insert(index, result);
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if self.check().is_err() {
                    wanted.store(0, Relaxed);
                }
            }
        });
        let last = results.values().position(enough).unwrap_or(count);
        results.into_values().take(last + 1).collect()
    }
}
