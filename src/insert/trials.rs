//! Plays many insertions at once, one in each lane of a vector.
//!
//! What happens next in a trial is as good as random, so branches would cost more than the work.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::history::{End, NEVER, PackedEnd, Sides};

/// The lanes of the widest vector: the columns keep this much slack.
const MOST_LANES: usize = 16;
/// Added to a trial's color once the new block has vanished.
const GONE: u32 = 1 << 31;

/// An insertion whose cascade is under way, seen where its two sides meet. `T` is a number, a
/// vector or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Trial<T = u32> {
    /// The gap.
    pub at: T,
    /// The new block's color, and [`GONE`].
    pub color: T,
    /// The left side's end. It may have vanished already, and then the next step passes it.
    pub left: T,
    /// The same for the right side, counted from the far end of the row.
    pub right: T,
    /// The round that is about to be played.
    pub round: T,
}

impl<T> Trial<T> {
    #[inline(always)]
    fn from_fields([at, color, left, right, round]: [T; 5]) -> Self {
        Self { at, color, left, right, round }
    }

    #[inline(always)]
    fn fields(self) -> [T; 5] {
        [self.at, self.color, self.left, self.right, self.round]
    }
}

impl Trial {
    /// The new block's color, while it still stands between the two sides.
    pub fn between(&self) -> Option<u32> {
        (self.color < GONE).then_some(self.color)
    }
}

/// How a trial ended. The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    /// The blocks that stay.
    pub left: u32,
    /// The gap.
    pub at: u32,
    /// The color's place among those on offer.
    pub rank: u32,
}

impl Outcome {
    pub const WORST: Self = Self { left: u32::MAX, at: 0, rank: 0 };
}

/// The trials under way, in no order.
#[derive(Debug, Default)]
pub(super) struct Trials {
    columns: [Vec<u32>; 5],
    length: usize,
    /// Each trial's two ends, fetched for the step in progress.
    ends: [Vec<PackedEnd>; 2],
}

impl Trials {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Makes room for `count` more trials, and tells where they go.
    #[inline]
    fn grow(&mut self, count: usize) -> Range<usize> {
        let start = self.length;
        self.length += count;
        if self.columns[0].len() < self.length + MOST_LANES {
            let room = 2 * (self.length + MOST_LANES);
            self.columns.iter_mut().for_each(|column| column.resize(room, 0));
            self.ends.iter_mut().for_each(|ends| ends.resize(room, 0));
        }
        start..self.length
    }

    #[inline]
    fn set(&mut self, index: usize, trial: Trial) {
        for (column, field) in self.columns.iter_mut().zip(trial.fields()) {
            column[index] = field;
        }
    }

    #[inline]
    pub fn push(&mut self, trial: Trial) {
        let index = self.grow(1).start;
        self.set(index, trial);
    }

    /// Starts a trial of `color` in each of the `gaps` of a row of `blocks`.
    pub fn push_gaps(&mut self, gaps: Range<u32>, color: u32, blocks: u32) {
        let places = self.grow(gaps.len());
        let [at, colors, left, right, round] = &mut self.columns;
        for (slot, gap) in at[places.clone()].iter_mut().zip(gaps.clone()) {
            *slot = gap;
        }
        for (slot, gap) in right[places.clone()].iter_mut().zip(gaps) {
            *slot = blocks - gap;
        }
        left[places.clone()].copy_from_slice(&at[places.clone()]);
        colors[places.clone()].fill(color);
        round[places].fill(1);
    }

    /// Lets `keep` change each trial, and drops those for which it says no.
    pub fn retain<E>(
        &mut self,
        mut keep: impl FnMut(&mut Trial) -> Result<bool, E>,
    ) -> Result<(), E> {
        for index in 0..std::mem::take(&mut self.length) {
            let mut trial = Trial::from_fields(from_fn(|field| self.columns[field][index]));
            if keep(&mut trial)? {
                self.set(self.length, trial);
                self.length += 1;
            }
        }
        Ok(())
    }

    /// Takes every trial through up to `passes` steps, and tells how many steps that made.
    /// Those that end compete for `best`, with `ranks` to break ties between colors.
    pub fn play(
        &mut self,
        level: Level,
        passes: usize,
        sides: &Sides,
        ranks: &[u32],
        best: &mut Outcome,
    ) -> u64 {
        dispatch!(level, simd => {
            let mut steps = 0;
            for _ in 0..passes {
                if self.length == 0 {
                    break;
                }
                steps += self.length as u64;
                self.fetch_ends(sides);
                self.pass(simd, ranks, best);
            }
            steps
        })
    }

    /// In a loop of its own, so that the stores have landed by the time that a vector loads them.
    #[inline(always)]
    fn fetch_ends(&mut self, sides: &Sides) {
        let [_, _, left, right, _] = &self.columns;
        let [left_ends, right_ends] = &mut self.ends;
        let (lefts, rights) = (sides[0].packed(), sides[1].packed());
        let slots = left_ends.iter_mut().zip(right_ends);
        for ((left_end, right_end), (&left, &right)) in
            slots.zip(left[..self.length].iter().zip(right))
        {
            (*left_end, *right_end) = (lefts[left as usize], rights[right as usize]);
        }
    }

    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, ranks: &[u32], best: &mut Outcome) {
        let lanes = S::u32s::LEN;
        let lane_numbers = S::u32s::from_fn(simd, |lane| lane as u32);
        let count = self.length;
        let [at, color, left, right, round] = &mut self.columns;
        let room = count + lanes;
        let mut columns = [
            &mut at[..room],
            &mut color[..room],
            &mut left[..room],
            &mut right[..room],
            &mut round[..room],
        ];
        let mut kept = 0;
        for start in (0..count).step_by(lanes) {
            let mut fields = [lane_numbers; 5];
            for (field, column) in fields.iter_mut().zip(&columns) {
                *field = S::u32s::from_slice(simd, &column[start..][..lanes]);
            }
            let mut trial = Trial::from_fields(fields);
            let left = load_ends(simd, &self.ends[0][start..][..lanes]);
            let right = load_ends(simd, &self.ends[1][start..][..lanes]);
            // A block that follows its own color makes the same row one gap further left.
            let repeats = trial.round.simd_eq(1) & left.color.simd_eq(trial.color);
            let wanted = lane_numbers.simd_lt((count - start) as u32) & !repeats;

            let staying = step::<S>(&mut trial, left, right);
            let over = trial.round.simd_gt(NEVER);
            let ties = staying.simd_eq(best.left) & trial.at.simd_le(best.at);
            let mut contenders = (wanted & over & (staying.simd_lt(best.left) | ties)).to_bitmask();
            while contenders != 0 {
                let lane = contenders.trailing_zeros() as usize;
                let rank = ranks[(trial.color[lane] & !GONE) as usize];
                *best = Outcome { left: staying[lane], at: trial.at[lane], rank }.min(*best);
                contenders &= contenders - 1;
            }

            let live = wanted & !over;
            for (field, column) in trial.fields().into_iter().zip(&mut columns) {
                field.compress(live).store_slice(&mut column[kept..][..lanes]);
            }
            kept += live.to_bitmask().count_ones() as usize;
        }
        self.length = kept;
    }
}

#[inline(always)]
fn load_ends<S: Simd>(simd: S, ends: &[PackedEnd]) -> End<S::u32s> {
    let (first, second) = bytemuck::cast_slice::<_, u32>(ends).split_at(S::u32s::LEN);
    let (even, odd) =
        S::u32s::from_slice(simd, first).deinterleave(S::u32s::from_slice(simd, second));
    End::unpack(if cfg!(target_endian = "little") { [even, odd] } else { [odd, even] })
}

/// Moves a trial on to the next change at either of its ends.
///
/// If there is none, the round passes [`NEVER`] and the result is how many blocks stay.
#[inline(always)]
fn step<S: Simd>(trial: &mut Trial<S::u32s>, left: End<S::u32s>, right: End<S::u32s>) -> S::u32s {
    let soonest = left.round.min(right.round);
    let both_there = soonest.simd_ge(trial.round);
    let touching = trial.color.simd_ge(GONE);
    let left_matches = both_there & left.color.simd_eq(touching.select(right.color, trial.color));
    let right_matches = both_there & right.color.simd_eq(touching.select(left.color, trial.color));
    let matched = left_matches | right_matches;

    trial.color = matched.select(trial.color | GONE, trial.color);
    trial.round = matched.select(trial.round + 1, trial.round.max(soonest + 1));
    let behind_left = left_matches.select(trial.left - 1, trial.left);
    let behind_right = right_matches.select(trial.right - 1, trial.right);
    trial.left = left.round.simd_lt(trial.round).select(left.next, behind_left);
    trial.right = right.round.simd_lt(trial.round).select(right.next, behind_right);

    let staying = left.next + right.next;
    touching.select(staying, staying + 1)
}
