//! Counts the search's work against the budget.

use std::time::Duration;

use web_time::Instant;

use crate::{Budget, Progress};

/// The positions between two looks at the clock. One takes a millisecond at most.
const WORK_PER_LOOK: u64 = 32;
const REPORT_EVERY: Duration = Duration::from_millis(20);

/// Why a run of the search was cut short.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// It has had its share of the work.
    TurnOver,
    /// The budget is spent, or the watcher said stop.
    Spent,
}

pub(super) struct Meter<'a> {
    budget: Budget<'a>,
    started: Instant,
    next_report: Duration,
    turn_ends: u64,
    /// The positions that have been visited.
    pub work: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &Budget<'a>) -> Self {
        let started = Instant::now();
        Self { budget: *budget, started, next_report: Duration::ZERO, turn_ends: 0, work: 0 }
    }

    pub fn start_turn(&mut self, work: u64) {
        self.turn_ends = self.work.saturating_add(work);
    }

    /// Counts one position.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Halt> {
        if self.budget.work.is_some_and(|most| self.work >= most) {
            return Err(Halt::Spent);
        } else if self.work >= self.turn_ends {
            return Err(Halt::TurnOver);
        }
        self.work += 1;
        if self.work.is_multiple_of(WORK_PER_LOOK) { self.look() } else { Ok(()) }
    }

    fn look(&mut self) -> Result<(), Halt> {
        let elapsed = self.started.elapsed();
        if self.budget.time.is_some_and(|most| elapsed >= most) {
            return Err(Halt::Spent);
        } else if elapsed < self.next_report {
            return Ok(());
        }
        self.next_report = elapsed + REPORT_EVERY;
        let progress =
            Progress { done: self.budget.spent(elapsed, self.work), ..Progress::default() };
        self.budget.report(progress).map_err(|_| Halt::Spent)
    }
}
