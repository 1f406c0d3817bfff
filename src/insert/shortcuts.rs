//! Cuts long trials short: drops those that repeat an earlier one, and strides through burns.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::history::Sides;
use super::strides::Strides;
use super::trials::{Trial, Trials};
use crate::SolveError;
use crate::meter::Meter;

/// The most trials that are remembered. Those that repeat each other mostly start close together.
const MOST_REMEMBERED: usize = 1 << 14;

/// What long trials have learned about one row.
#[derive(Debug, Default)]
pub(super) struct Shortcuts<const FAN: usize> {
    /// States that trials have been in, by hash, each with the leftmost gap that led to it.
    remembered: Vec<Trial>,
    strides: Strides<FAN>,
    /// The times that a trial may have been in a burn, and there were no strides.
    unaided: usize,
}

impl<const FAN: usize> Shortcuts<FAN> {
    /// Drops or advances each of the trials on a row of `length` blocks, and tells the steps made.
    pub fn apply(
        &mut self,
        trials: &mut Trials,
        sides: &Sides,
        length: usize,
        meter: &mut Meter,
    ) -> Result<u64, SolveError> {
        if self.remembered.is_empty() {
            let slots = length.next_power_of_two().min(MOST_REMEMBERED);
            meter.fill(&mut self.remembered, slots, Trial::default())?;
        }
        // A tier is paid for only once its lack has cost about as much.
        let wishes = if self.strides.tiers() == 0 { self.unaided / 4 } else { self.strides.wishes };
        if wishes > length {
            self.strides.add_tier(length, meter)?;
        }
        trials.retain(|trial| {
            if self.repeats(*trial) {
                return Ok(false);
            }
            if Self::may_burn(sides, trial) {
                if self.strides.tiers() == 0 {
                    self.unaided += 1;
                } else {
                    self.strides.burn(sides, trial, meter)?;
                }
            }
            Ok(true)
        })?;
        Ok(self.strides.take_steps())
    }

    /// Passes the ends that have vanished, and tells whether a long burn could start here.
    fn may_burn(sides: &Sides, trial: &mut Trial) -> bool {
        trial.left = sides[0].outlasting(trial.left, trial.round - 1).0;
        trial.right = sides[1].outlasting(trial.right, trial.round - 1).0;
        let (left, right) = (sides[0].end(trial.left), sides[1].end(trial.right));
        trial.between().is_none()
            && left.color == right.color
            && left.round.min(right.round) > trial.round + FAN as u32
    }

    /// Whether a trial from further left was in this state. That one ends alike and wins the tie.
    fn repeats(&mut self, trial: Trial) -> bool {
        let state = |trial: Trial| (trial.left, trial.right, trial.round, trial.between());
        let hash = FxBuildHasher.hash_one(state(trial)) as usize;
        let mask = self.remembered.len() - 1;
        let slot = &mut self.remembered[hash & mask];
        let repeats = state(*slot) == state(trial) && slot.at < trial.at;
        if !repeats {
            *slot = trial;
        }
        repeats
    }
}
