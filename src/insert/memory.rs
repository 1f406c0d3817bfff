//! Keeps the tables within the caller's budget.

use crate::SolveError;

/// The bytes that one row's tables may still take.
#[derive(Debug)]
pub(super) struct Memory {
    budget: usize,
    free: usize,
}

impl Memory {
    pub fn new(budget: usize) -> Self {
        Self { budget, free: budget }
    }

    /// The error for when the system has less to give than the budget allows.
    pub fn refused(&self) -> SolveError {
        SolveError::TooHard { memory: self.budget - self.free }
    }

    /// Counts `bytes` as taken.
    pub fn take(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.free =
            self.free.checked_sub(bytes).ok_or(SolveError::TooHard { memory: self.budget })?;
        Ok(())
    }

    /// Makes `table` hold `length` copies of `value`, without aborting if the system refuses.
    pub fn fill<T: Clone>(
        &mut self,
        table: &mut Vec<T>,
        length: usize,
        value: T,
    ) -> Result<(), SolveError> {
        self.take(length.saturating_mul(size_of::<T>()))?;
        table.clear();
        table.try_reserve_exact(length).map_err(|_| self.refused())?;
        table.resize(length, value);
        Ok(())
    }
}
