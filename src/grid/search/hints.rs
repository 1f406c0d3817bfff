//! Remembers what each move did to the estimate, so that poor moves need not be made again.
//!
//! The positions in a beam differ in a few columns, so most of a position's moves were already
//! tried in another, among the very same neighbouring columns.

use std::ops::ControlFlow;

use super::pools::Parent;
use crate::grid::MAX_SIDE;
use crate::grid::bits::{Column, Group, Layout, mix};
use crate::grid::playout::Mover;

/// A new move is taken to gain or lose up to this much, so that new moves do not all tie.
const NEW_MOVE_SPREAD: f32 = 8.0;

/// A table that forgets a move when another takes its slot.
pub struct Hints {
    slots: Vec<(u32, f32)>,
}

impl Hints {
    /// Makes about `wanted` slots, in at most `memory` bytes.
    pub fn new(wanted: usize, memory: usize) -> Self {
        let slots = wanted.min(memory / size_of::<(u32, f32)>()).clamp(1, 1 << 16);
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

    /// The hinted total that the better moves of `parents` reach, judged by a sample.
    pub fn floor<C: Column>(&self, mover: Mover, parents: &[Parent<C>]) -> f32 {
        let sample = parents.iter().step_by((parents.len() / 32).max(12) | 1);
        let sampled = sample.len();
        let mut surroundings = Surroundings::default();
        let mut totals = Vec::new();
        for parent in sample {
            surroundings.read(mover.layout, parent.position);
            mover.groups(parent.position, &mut |group| {
                totals.push(parent.total + self.gain(surroundings.key(group)));
                ControlFlow::Continue(())
            });
        }
        // About two moves a parent were best at equal time. Small samples get a margin.
        let wanted = (totals.len() * 3 / 100).min(4 * sampled) + sampled * 13 / 10 + 6;
        if wanted >= totals.len() {
            return f32::MIN;
        }
        *totals.select_nth_unstable_by(wanted, |a, b| b.total_cmp(a)).1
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
        (0..).zip(&mut *hashes).for_each(|(x, hash): (u32, _)| *hash = x << 24);
        for plane in 0..layout.planes {
            for (hash, &word) in hashes.iter_mut().zip(&position[plane * stride..][..stride]) {
                let word: u64 = word.into();
                let folded = word as u32 ^ ((word >> 32) as u32).wrapping_mul(0x85EB_CA6B);
                *hash = (*hash ^ folded).wrapping_mul(0x9E37_79B1).rotate_left(15);
            }
        }
        let mut sum = 0;
        for hash in hashes {
            sum ^= *hash;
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
