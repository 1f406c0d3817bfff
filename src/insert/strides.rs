//! Crosses a mirrored burn in a few long strides.
//!
//! While every round matches, what a side shows depends only on its end and the round. A stride
//! of tier `k` is `FAN` to the power `k` such rounds, and has a name that it shares with exactly
//! the strides that show the same colors. Strides are worked out on demand, and kept.

use std::mem::take;

use super::history::{History, NEVER, Rounds, Sides};
use super::names::Names;
use super::trials::Trial;
use crate::SolveError;
use crate::meter::Meter;
use crate::prefetch::prefetch;

/// A stretch of rounds in which every end of one side is matched.
#[derive(Clone, Copy, Debug)]
struct Stride {
    /// Stands for the colors shown. On tier 0 it is the color.
    name: u32,
    /// The end that is left.
    to: u32,
    /// The rounds in which it may start, for the same result.
    starts: Rounds,
}

impl Stride {
    const UNKNOWN: Self = Self { name: 0, to: 0, starts: Rounds { first: NEVER, last: 0 } };
}

/// The strides of one row.
#[derive(Debug, Default)]
pub(super) struct Strides<const FAN: usize> {
    /// By side, then from tier 1 up, then by the end that they start from.
    tiers: [Vec<Vec<Stride>>; 2],
    names: Names<FAN>,
    /// The highest tier that fitted into the last burn.
    reach: usize,
    /// How often a tier above the highest would have been tried.
    pub wishes: usize,
    /// The strides that were compared.
    compared: u64,
}

impl<const FAN: usize> Strides<FAN> {
    pub fn tiers(&self) -> usize {
        self.tiers[0].len()
    }

    /// The strides that have been read since the last call.
    pub fn take_steps(&mut self) -> u64 {
        take(&mut self.compared) + FAN as u64 * take(&mut self.names.lookups)
    }

    /// Adds a tier of longer strides for a row of `length` blocks.
    pub fn add_tier(&mut self, length: usize, meter: &mut Meter) -> Result<(), SolveError> {
        for tiers in &mut self.tiers {
            let mut strides = Vec::new();
            meter.fill(&mut strides, length + 1, Stride::UNKNOWN)?;
            tiers.push(strides);
        }
        self.wishes = 0;
        Ok(())
    }

    /// Takes a trial whose two ends are there and touch through the rounds that match, all but the last few.
    pub fn burn(
        &mut self,
        sides: &Sides,
        trial: &mut Trial,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        // Each side walks less than twice the shorter side, and names every FAN - 1 rounds once.
        self.names.make_room(4 * trial.left.min(trial.right) as usize / (FAN - 1), meter)?;
        let start = trial.round;
        if !self.follow(sides, 1, 1, trial) {
            return Ok(());
        }
        // Working a stride out costs its length at worst, so one is tried only if this burn or
        // the last was as long. In a periodic row the last is a good guess.
        let mut tier = self.reach.max(1);
        while self.follow(sides, tier, FAN, trial) {
            if tier < self.tiers() {
                tier += 1;
            } else {
                self.wishes += 1;
            }
        }
        for tier in (1..tier).rev() {
            self.follow(sides, tier, FAN, trial);
        }
        self.reach = self.tiers().min((trial.round - start).ilog(FAN as u32) as usize);
        Ok(())
    }

    /// Takes up to `count` strides of one tier, and tells whether all of them matched.
    fn follow(&mut self, sides: &Sides, tier: usize, count: usize, trial: &mut Trial) -> bool {
        let rounds = rounds::<FAN>(tier);
        let [lefts, rights] = &mut self.tiers;
        let mut left_walk = Walk::new(&sides[0], &mut lefts[..tier], 8);
        let mut right_walk = Walk::new(&sides[1], &mut rights[..tier], -8);
        let Trial { mut left, mut right, mut round, .. } = *trial;
        let mut taken = 0;
        // A match takes a block from each side, so a stride that passes this test cannot end
        // in a round as late as NEVER.
        while taken < count && left.min(right) >= rounds {
            let on_left = left_walk.stride(left, round, &mut self.names);
            let on_right = right_walk.stride(right, round, &mut self.names);
            if on_left.name != on_right.name {
                break;
            }
            (left, right, round) = (on_left.to, on_right.to, round + rounds);
            taken += 1;
        }
        *trial = Trial { left, right, round, ..*trial };
        self.compared += 2 * taken as u64 + 2;
        taken == count
    }
}

/// One side's strides of one tier, with all that they are made of.
struct Walk<'a, const FAN: usize> {
    history: &'a History,
    strides: &'a mut [Stride],
    lower: &'a mut [Vec<Stride>],
    /// Where the strides lie that gaps a little further right will ask for.
    drift: isize,
}

impl<'a, const FAN: usize> Walk<'a, FAN> {
    /// Walks the last of the `tiers`.
    #[inline(always)]
    fn new(history: &'a History, tiers: &'a mut [Vec<Stride>], drift: isize) -> Self {
        let (strides, lower) = tiers.split_last_mut().expect("tier 0 is never walked");
        Self { history, strides, lower, drift }
    }

    /// The stride that starts from the end `at` in `round`.
    #[inline(always)]
    fn stride(&mut self, at: u32, round: u32, names: &mut Names<FAN>) -> Stride {
        // The reads form a hundred interleaved streams, too many for the processor to spot.
        // Asking ahead takes a third off the time of a periodic row.
        prefetch(self.strides.as_ptr().wrapping_add(at as usize).wrapping_offset(self.drift));
        let known = &mut self.strides[at as usize];
        if round < known.starts.first || known.starts.last < round {
            Self::work_out(known, self.history, self.lower, self.drift, at, round, names);
        }
        *known
    }

    /// Joins strides of the tier below. This recurses on the tier, of which there are a handful.
    #[inline(never)]
    fn work_out(
        stride: &mut Stride,
        history: &History,
        lower: &mut [Vec<Stride>],
        drift: isize,
        at: u32,
        round: u32,
        names: &mut Names<FAN>,
    ) {
        let part_rounds = rounds::<FAN>(lower.len());
        let (parts, to, starts) = if lower.is_empty() {
            join(at, round, part_rounds, |at, round| {
                let (to, starts) = history.after(at, round);
                Stride { name: history.end(at).color, to, starts }
            })
        } else {
            let mut walk = Walk::new(history, lower, drift);
            join(
                at,
                round,
                part_rounds,
                #[inline(always)]
                |at, round| walk.stride(at, round, names),
            )
        };
        *stride = Stride { name: names.of(&parts), to, starts };
    }
}

/// How many rounds a stride of this tier takes.
#[inline(always)]
fn rounds<const FAN: usize>(tier: usize) -> u32 {
    (FAN as u32).pow(tier as u32)
}

/// Takes `FAN` parts in a row. Tells their names, the end that they leave, and the rounds in which
/// all of them may start.
#[inline(always)]
fn join<const FAN: usize>(
    mut at: u32,
    round: u32,
    part_rounds: u32,
    mut part: impl FnMut(u32, u32) -> Stride,
) -> ([u32; FAN], u32, Rounds) {
    let (mut earlier, mut later, mut now) = (round, NEVER, round);
    let mut names = [0; FAN];
    for name in &mut names {
        let part = part(at, now);
        earlier = earlier.min(now - part.starts.first);
        later = later.min(part.starts.last - now);
        (*name, at, now) = (part.name, part.to, now + part_rounds);
    }
    (names, at, Rounds { first: round - earlier, last: round + later })
}
