//! Narrows a pass that is on course to outlast the budget, as half a game is of little use.

use std::time::Duration;

use web_time::Instant;

use super::meter::Stop;
use crate::Budget;

/// A pass may be this share of its allowance behind at first, and aims to leave as much unspent.
const SLACK: f64 = 0.04;

/// What is left of the budget for one pass.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub work: Option<u64>,
}

/// What a pass over the layers from `blocks` down costs, in no particular unit.
pub fn cost(blocks: usize) -> f64 {
    ((blocks + 1) * (blocks + 80)) as f64
}

pub struct Pace {
    budget: Budget<'static>,
    start: Instant,
    /// The cost of the whole pass.
    cost: f64,
    widest: f64,
    width: f64,
}

impl Pace {
    /// For a pass from `blocks` blocks that should keep `width` positions in each layer.
    pub fn new(Allowance { time, work }: Allowance, blocks: usize, width: usize) -> Self {
        let (budget, width) = (Budget { time, work, ..Budget::default() }, width as f64);
        Self { budget, start: Instant::now(), cost: cost(blocks), widest: width, width }
    }

    /// The width for the layer of `blocks` blocks, once `work` is done.
    pub fn width(&mut self, blocks: usize, work: u64) -> Result<usize, Stop> {
        let spent = self.budget.spent(self.start.elapsed(), work);
        let due = 1.0 - SLACK - (1.0 - 2.0 * SLACK) * cost(blocks) / self.cost;
        let change = if spent > due { 0.85 } else { 1.1 };
        self.width = (self.width * change).clamp(1.0, self.widest);
        if spent < 1.0 { Ok(self.width as usize) } else { Err(Stop) }
    }
}

#[cfg(test)]
mod tests {
    use super::{Allowance, Pace, cost};

    /// The width of each layer in a pass of width 100 that would take `needed` work.
    fn widths(needed: f64, allowed: u64) -> Vec<usize> {
        let mut pace = Pace::new(Allowance { time: None, work: Some(allowed) }, 200, 100);
        let mut work = 0.0;
        let layers = (1..=200).rev().map_while(|blocks| {
            let width = pace.width(blocks, work as u64).ok()?;
            work += needed * (cost(blocks) - cost(blocks - 1)) / cost(200) * width as f64 / 100.0;
            Some(width)
        });
        layers.collect()
    }

    #[test]
    fn a_pass_narrows_only_if_it_must_to_reach_the_end() {
        assert_eq!(widths(9e5, 1_000_000), [100; 200]);
        let hurried = widths(3e6, 1_000_000);
        assert_eq!(hurried.len(), 200);
        assert!((25..40).contains(&(hurried.iter().sum::<usize>() / 200)));
        assert!(widths(1e6, 0).is_empty());
    }
}
