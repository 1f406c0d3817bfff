//! Holds one exact solve of a row to its budget.

use crate::{Budget, Progress, SolveError};

/// Steps of a few nanoseconds between two reports.
const STEPS_PER_REPORT: usize = 1 << 22;

/// Counts a solve's memory and work.
pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    bytes: usize,
    steps: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, bytes: 0, steps: 0 }
    }

    /// Takes the memory for `count` more items of type `T` from the budget.
    #[inline]
    pub fn charge<T>(&mut self, count: usize) -> Result<(), SolveError> {
        self.bytes = self.bytes.saturating_add(count.saturating_mul(size_of::<T>()));
        if self.bytes > self.budget.memory {
            return Err(SolveError::TooHard { memory: self.budget.memory });
        }
        Ok(())
    }

    /// The error for when the system has less to give than the budget allows.
    pub fn refused(&self) -> SolveError {
        SolveError::TooHard { memory: self.bytes }
    }

    /// Makes room for `count` more items.
    ///
    /// The items are charged, not the capacity, so that no verdict depends on earlier rows.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, count: usize) -> Result<(), SolveError> {
        self.charge::<T>(count)?;
        self.make_room(items, count)
    }

    /// Makes room for up to `count` more items, which the caller charges once it knows how many.
    #[inline]
    pub fn make_room<T>(&self, items: &mut Vec<T>, count: usize) -> Result<(), SolveError> {
        if items.capacity() - items.len() < count {
            // Doubling a large table could ask for far more than the budget.
            let growth = count.max(items.len() / 4).max(64);
            items.try_reserve_exact(growth).map_err(|_| self.refused())?;
        }
        Ok(())
    }

    /// Makes `items` hold `count` copies of `item`.
    #[inline]
    pub fn fill<T: Clone>(
        &mut self,
        items: &mut Vec<T>,
        count: usize,
        item: T,
    ) -> Result<(), SolveError> {
        items.clear();
        self.reserve(items, count)?;
        items.resize(count, item);
        Ok(())
    }

    /// Makes `items` hold at least `count` items, which the caller will overwrite.
    #[inline]
    pub fn extend_to<T: Clone + Default>(
        &mut self,
        items: &mut Vec<T>,
        count: usize,
    ) -> Result<(), SolveError> {
        self.charge::<T>(count)?;
        if let Some(lack @ 1..) = count.checked_sub(items.len()) {
            self.make_room(items, lack)?;
            items.resize(count, T::default());
        }
        Ok(())
    }

    /// Counts work that has been done.
    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.steps = self.steps.saturating_add(steps);
    }

    /// Tells the watcher how far the solve is, if enough work was done since it last heard.
    #[inline]
    pub fn report(&mut self, done: usize, total: usize) -> Result<(), SolveError> {
        if self.steps < STEPS_PER_REPORT {
            return Ok(());
        }
        self.steps = 0;
        self.budget.report(Progress::of(done, total))
    }
}
