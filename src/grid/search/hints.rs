//! Remembers what each move did to the estimate, so that poor moves need not be made again.
//!
//! The positions in a beam differ in a few columns, so most of a position's moves were already
//! tried in another, among the very same neighboring columns.

use crate::grid::MAX_SIDE;
use crate::grid::bits::{Column, Group, Layout, mix};

/// A table that forgets a move when another takes its slot.
pub struct Hints {
    slots: Vec<(u32, f32)>,
    unknown: f32,
}

impl Hints {
    pub fn new(slots: usize) -> Self {
        Self {
            slots: vec![(0, 0.0); slots.next_power_of_two()],
            unknown: crate::grid::workshop::knob("UNKNOWN", 0.0),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// The change in the estimated total that this move last made. A new move is given a chance.
    #[inline(always)]
    pub fn gain(&self, key: u32) -> f32 {
        let (known, gain) = self.slots[key as usize & (self.slots.len() - 1)];
        std::hint::select_unpredictable(known == key, gain, self.unknown)
    }

    pub fn note(&mut self, key: u32, gain: f32) {
        let slot = key as usize & (self.slots.len() - 1);
        self.slots[slot] = (key, gain);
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
