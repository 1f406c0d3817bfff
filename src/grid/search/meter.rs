//! Tracks a search's budget, talks to its watcher, and shares out its work among threads.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::{Budget, Progress};

/// How often the watcher hears from the search.
const REPORT_EVERY: Duration = Duration::from_millis(10);

/// The budget is spent, or the watcher has asked to stop.
pub struct Stop;

/// Lives on the caller's thread.
pub struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    start: Instant,
    next_report: Cell<Duration>,
    work: Cell<u64>,
    /// The score and the blocks left of the best game so far.
    best: Cell<(u64, usize)>,
    /// Started by the first job that is worth sharing.
    #[cfg(feature = "parallel")]
    helpers: std::cell::OnceCell<Option<rayon::ThreadPool>>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self {
            budget,
            start: Instant::now(),
            next_report: Cell::default(),
            work: Cell::default(),
            best: Cell::default(),
            #[cfg(feature = "parallel")]
            helpers: std::cell::OnceCell::new(),
        }
    }

    pub fn add_work(&self, positions: usize) {
        self.work.set(self.work.get() + positions as u64);
    }

    pub fn set_best(&self, score: u64, left: usize) {
        self.best.set((score, left));
    }

    /// The share of the budget that is spent. It stays 0 if there is no limit.
    pub fn spent(&self) -> f64 {
        let share = |used: f64, limit: f64| if used < limit { used / limit } else { 1.0 };
        let time = |time: Duration| share(self.start.elapsed().as_secs_f64(), time.as_secs_f64());
        let work = |work: u64| share(self.work.get() as f64, work as f64);
        self.budget.time.map_or(0.0, time).max(self.budget.work.map_or(0.0, work))
    }

    /// Checks the budget, and reports if it is time to.
    pub fn check(&self) -> Result<(), Stop> {
        let done = self.spent();
        if self.budget.watcher.is_some() && self.start.elapsed() >= self.next_report.get() {
            self.next_report.set(self.start.elapsed() + REPORT_EVERY);
            let (score, left) = self.best.get();
            let progress = Progress { done, score: Some(score), left: Some(left) };
            self.budget.report(progress).map_err(|_| Stop)?;
        }
        if done < 1.0 { Ok(()) } else { Err(Stop) }
    }

    /// Does `work` on all the `tasks`, which must be short: the budget is checked between them.
    pub fn share<T: Send>(
        &self,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) -> Result<(), Stop> {
        let count = tasks.len();
        let queue = Mutex::new(tasks);
        let stopped = AtomicBool::new(false);
        let next = || queue.lock().ok().filter(|_| !stopped.load(Relaxed))?.next();
        let lead = || {
            let checked = std::iter::from_fn(next).try_for_each(|task| {
                work(task);
                self.check()
            });
            stopped.store(checked.is_err(), Relaxed);
            checked
        };
        self.with_help(count, &lead, &|| std::iter::from_fn(next).for_each(&work))
    }

    /// Runs `lead` here, and `help` on as many other threads as `tasks` tasks can use.
    #[cfg(feature = "parallel")]
    fn with_help<R>(&self, tasks: usize, lead: &dyn Fn() -> R, help: &(dyn Fn() + Sync)) -> R {
        let helpers = self.budget.threads.min(super::MAX_SHARDS).saturating_sub(1);
        let start = || rayon::ThreadPoolBuilder::new().num_threads(helpers).build().ok();
        match (tasks > 1 && helpers > 0).then(|| self.helpers.get_or_init(start)) {
            Some(Some(pool)) => pool.in_place_scope(|scope| {
                (0..helpers.min(tasks - 1)).for_each(|_| scope.spawn(|_| help()));
                lead()
            }),
            _ => lead(),
        }
    }

    #[cfg(not(feature = "parallel"))]
    fn with_help<R>(&self, _: usize, lead: &dyn Fn() -> R, _: &(dyn Fn() + Sync)) -> R {
        lead()
    }
}
