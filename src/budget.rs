//! What a caller allows a solver to spend, and how a solver reports back.

use std::ops::ControlFlow;
use std::time::Duration;

/// Hears a solver's progress, and may stop it by returning [`ControlFlow::Break`].
///
/// Solvers call it on the caller's thread only, many times a second while they work.
pub type Watcher<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

/// What a solver may spend on one puzzle.
///
/// The exact solvers for rows heed `memory` and `watcher`. The searches for grids and Zuma
/// heed all the fields, and stop at `time` or `work`, whichever comes first.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most bytes that the solver's tables may take.
    pub memory: usize,
    /// The wall time that a search may take.
    pub time: Option<Duration>,
    /// The positions that a search may visit. With no `time`, the answer is the same on every run.
    pub work: Option<u64>,
    /// The threads that a search may use, with the `parallel` feature.
    pub threads: usize,
    /// Seeds a search's random choices.
    pub seed: u64,
    /// Hears progress and may stop the solver.
    pub watcher: Option<Watcher<'a>>,
}

impl Budget<'_> {
    /// The default for [`Budget::memory`]: 1 GiB.
    pub const DEFAULT_MEMORY: usize = 1 << 30;
    /// The default for [`Budget::time`].
    pub const DEFAULT_TIME: Duration = Duration::from_secs(3);

    /// The share that is spent after `elapsed` and `work`, from 0 to 1. With no limit it stays 0.
    pub(crate) fn spent(&self, elapsed: Duration, work: u64) -> f64 {
        let share = |used: f64, limit: f64| if used < limit { used / limit } else { 1.0 };
        let of_time = self.time.map(|time| share(elapsed.as_secs_f64(), time.as_secs_f64()));
        let of_work = self.work.map(|most| share(work as f64, most as f64));
        of_time.unwrap_or(0.0).max(of_work.unwrap_or(0.0))
    }

    /// Tells the watcher how far the work is.
    ///
    /// # Errors
    ///
    /// [`SolveError::Stopped`] if the watcher asks to stop.
    pub fn report(&self, progress: Progress) -> Result<(), SolveError> {
        match self.watcher.map(|watcher| watcher(progress)) {
            Some(ControlFlow::Break(())) => Err(SolveError::Stopped),
            _ => Ok(()),
        }
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self {
            memory: Self::DEFAULT_MEMORY,
            time: Some(Self::DEFAULT_TIME),
            work: None,
            threads: 1,
            seed: 0,
            watcher: None,
        }
    }
}

/// How far a solver is.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Progress {
    /// The share of the work or of the budget that is spent, from 0 to 1.
    pub done: f64,
    /// The score of the best game so far, if the solver keeps one.
    pub score: Option<u64>,
    /// The blocks that this game leaves.
    pub left: Option<usize>,
}

impl Progress {
    /// `done` steps out of `total`, with no best game yet.
    pub fn of(done: usize, total: usize) -> Self {
        Self { done: done as f64 / total.max(1) as f64, ..Self::default() }
    }
}

/// Why a solver gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The puzzle is past a stated limit.
    #[error("{size} {what} are more than the limit of {limit}")]
    TooLarge {
        /// What was counted, such as "blocks".
        what: &'static str,
        /// How many there are.
        size: usize,
        /// How many there may be.
        limit: usize,
    },
    /// The solver's table would outgrow [`Budget::memory`], or the system has no more to give.
    #[error("solving this needs more than the {} MiB of memory at hand", .memory.div_ceil(1 << 20))]
    TooHard {
        /// The bytes that were not enough.
        memory: usize,
    },
    /// The watcher stopped the solver before it had an answer.
    #[error("stopped before there was an answer")]
    Stopped,
}

/// Refuses a puzzle with more than `limit` of `what`.
#[inline]
pub(crate) fn check_limit(what: &'static str, size: usize, limit: usize) -> Result<(), SolveError> {
    if size > limit { Err(SolveError::TooLarge { what, size, limit }) } else { Ok(()) }
}
