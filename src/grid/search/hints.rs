//! Remembers what each move did to the estimate, so that poor moves need not be made again.
//!
//! The positions in a beam differ in a few columns, so most of a position's moves were already
//! tried in another, among the very same neighbouring columns.

use std::ops::ControlFlow;

use super::pools::Parent;
use crate::grid::MAX_SIDE;
use crate::grid::bits::{Column, Group, Layout, hash_columns, mix};
use crate::grid::playout::Mover;

/// A new move is taken to gain or lose up to this much, so that new moves do not all tie.
const NEW_MOVE_SPREAD: f32 = 8.0;
/// The moves that are made for each parent, besides a few in a hundred of all its moves.
const MOVES: usize = 6;

/// A table that forgets a move when another takes its slot.
pub struct Hints {
    slots: Vec<(u32, f32)>,
}

impl Hints {
    /// Makes about `wanted` slots, in at most `memory` bytes.
    pub fn new(wanted: usize, memory: usize) -> Self {
        let slots = wanted.min(memory / size_of::<(u32, f32)>()).clamp(1, 1 << 20);
        Self { slots: vec![(0, 0.0); 1 << slots.ilog2()] }
    }

    /// The change in the estimated total that this move last made. A new move is given a chance.
    #[inline(always)]
    pub fn gain(&self, key: u32) -> f32 {
        let (known, gain) = self.slots[key as usize & (self.slots.len() - 1)];
        std::hint::select_unpredictable(
            known == key,
            gain,
            f32::from((key >> 16) as i16) * (NEW_MOVE_SPREAD / 32768.0),
        )
    }

    pub fn note(&mut self, key: u32, gain: f32) {
        let slot = key as usize & (self.slots.len() - 1);
        self.slots[slot] = (key, gain);
    }

    /// The hinted merit that the better moves of `parents` reach, judged by a sample.
    pub fn floor<C: Column>(&self, mover: Mover, parents: &[Parent<C>]) -> f32 {
        let sample = parents.iter().step_by((parents.len() / 32).max(12) | 1);
        let sampled = sample.len();
        let mut surroundings = Surroundings::default();
        let mut merits = Vec::new();
        for parent in sample {
            surroundings.read(mover.layout, parent.position);
            mover.groups(parent.position, &mut |group| {
                merits.push(parent.merit + self.gain(surroundings.key(group)));
                ControlFlow::Continue(())
            });
        }
        let wanted = (merits.len() * 3 / 100).min(4 * sampled) + MOVES * sampled;
        if wanted >= merits.len() {
            return f32::MIN;
        }
        *merits.select_nth_unstable_by(wanted, |a, b| b.total_cmp(a)).1
    }
}

/// Running sums of a position's hashed columns, from which any stretch's hash follows.
pub struct Surroundings {
    /// The sum for the columns before `x` is at `x + 1`.
    sums: [u32; MAX_SIDE + 3],
}

impl Default for Surroundings {
    fn default() -> Self {
        Self { sums: [0; MAX_SIDE + 3] }
    }
}

impl Surroundings {
    #[inline(always)]
    pub fn read<C: Column>(&mut self, layout: Layout, position: &[C]) {
        let stride = C::stride(layout.stride);
        let hashes = &mut self.sums[2..][..stride];
        hash_columns(layout, position, hashes);
        let mut sum = 0;
        for (x, hash) in (0..).zip(hashes) {
            sum ^= hash.wrapping_mul(2 * x + 1);
            *hash = sum;
        }
        self.sums[stride + 2] = sum;
    }

    /// Names a move by its spot, its columns and the column on each side.
    #[inline(always)]
    pub fn key<C>(&self, group: &Group<C>) -> u32 {
        let stretch = self.sums[group.columns.start] ^ self.sums[group.columns.end + 2];
        mix(stretch.into(), u64::from(group.spot.x) << 8 | u64::from(group.spot.y)) as u32
    }
}
