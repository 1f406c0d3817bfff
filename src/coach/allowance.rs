//! Sharing one budget among the many positions of a hint or a check.

use std::cell::Cell;
use std::ops::ControlFlow;

use web_time::Instant;

use super::{Outlook, Position};
use crate::{Budget, Progress, SolveError};

const FIRST_SHARE: u64 = 4000;

/// Gives every position the same share of work, which grows round by round. Easy positions are
/// then settled first, and a hard one cannot starve the rest.
pub(super) struct Allowance<'a> {
    budget: &'a Budget<'a>,
    started: Instant,
    share: u64,
    spent: u64,
    stopped: Cell<bool>,
}

impl<'a> Allowance<'a> {
    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        Self {
            budget,
            started: Instant::now(),
            share: FIRST_SHARE,
            spent: 0,
            stopped: Cell::new(false),
        }
    }

    /// Looks at a position. A row is solved exactly even when the budget is spent.
    pub(super) fn outlook(
        &mut self,
        position: &impl Position,
        settled: Progress,
    ) -> Result<Outlook, SolveError> {
        let watcher = |_| {
            let done = if self.share == FIRST_SHARE { settled.done } else { self.used() };
            let report = self.budget.report(Progress { done, ..Progress::default() });
            self.stopped.set(self.stopped.get() || report.is_err());
            if self.stopped.get() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        // A short row's solver never reports, so the watcher hears from us too.
        if watcher(settled).is_break() {
            return Err(SolveError::Stopped);
        }
        let work = self
            .budget
            .work
            .map_or(self.share, |work| self.share.min(work.saturating_sub(self.spent)));
        let time = self.budget.time.map(|time| time.saturating_sub(self.started.elapsed()));
        let outlook = position.outlook(&Budget {
            time,
            work: Some(work),
            watcher: Some(&watcher),
            ..*self.budget
        });
        self.spent = self.spent.saturating_add(work);
        outlook
    }

    /// Starts a round with larger shares, if any budget is left.
    pub(super) fn next_round(&mut self) -> bool {
        self.share = self.share.saturating_mul(3);
        !self.is_spent()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.stopped.get() || self.used() >= 1.0
    }

    fn used(&self) -> f64 {
        self.budget.spent(self.started.elapsed(), self.spent)
    }
}
