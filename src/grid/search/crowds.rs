//! Keeps a beam varied, by counting how many better positions share each part of a position.
//!
//! Positions with the same columns meet the same luck there. So one more of them adds little to
//! the beam, however good it looks, and one with columns of its own adds much.

use super::layer::{Claim, Layer};
use super::meter::{BETWEEN_CHECKS, Check, Stop};
use crate::grid::MAX_SIDE;
use crate::grid::bits::{Column, Layout, hash_columns};

/// What it costs a position when its crowds double: on average over its pairs of columns, for its
/// rarest pair, and for its two commonest colors. Half of any one of them plays about as well.
const AVERAGE_COST: f32 = 0.38;
const RAREST_COST: f32 = 0.2;
const COLORS_COST: f32 = 0.16;
/// The share of a crowd that still counts in the next layer. Without this, neighbouring layers
/// hold the same games a click apart, and a pass ends about 75 points lower.
const MEMORY: f32 = 0.5;

pub struct Crowds {
    layout: Layout,
    width: f32,
    /// One more than the size of each crowd, by a hash of what its positions share.
    sizes: Vec<f32>,
    /// A position's columns, and an empty one after them.
    hashes: [u32; MAX_SIDE + 1],
}

impl Crowds {
    /// For a beam of `width` positions, in at most `memory` bytes.
    pub fn new(layout: Layout, width: usize, memory: usize) -> Self {
        let slots = (16 * width + 4096).min(memory / size_of::<f32>()).clamp(1, 1 << 24);
        let sizes = vec![1.0; 1 << slots.ilog2()];
        Self { layout, width: width as f32, sizes, hashes: [0; MAX_SIDE + 1] }
    }

    /// Lowers each claim of the next layer by what the better ones that are like it cost, in `unit`s.
    pub fn charge<C: Column>(
        &mut self,
        claims: &mut [Claim],
        layer: &Layer<C>,
        unit: f32,
        check: Check,
    ) -> Result<(), Stop> {
        self.sizes.iter_mut().for_each(|size| *size = MEMORY * *size + (1.0 - MEMORY));
        claims.sort_unstable();
        for (place, claim) in claims.iter_mut().enumerate() {
            if place % BETWEEN_CHECKS == 0 {
                check()?;
            }
            // The best positions weigh the most, as they are the likeliest to have the last word.
            let weight = (0.8 * self.width / ((place + 1) as f32 + 0.02 * self.width)).sqrt();
            let index = claim.index();
            let cost = self.join(layer.positions[index], layer.estimates[index].leaders, weight);
            *claim = Claim::new(claim.merit() - unit * cost, index);
        }
        Ok(())
    }

    /// Adds `weight` to a position's crowds, and returns what they cost it before.
    fn join<C: Column>(&mut self, position: &[C], leaders: u32, weight: f32) -> f32 {
        let hashes = &mut self.hashes[..=C::stride(self.layout.stride)];
        hash_columns(self.layout, position, hashes);
        let mut join = |key: u32| {
            let slot = (key.wrapping_mul(0x9E37_79B1) >> 8) as usize & (self.sizes.len() - 1);
            let doublings = doublings(self.sizes[slot]);
            self.sizes[slot] += weight;
            doublings
        };
        let (mut sum, mut least, mut pairs) = (0, u32::MAX, 0_u8);
        for &[left, right] in hashes.array_windows().take_while(|pair| pair[0] != 0) {
            let doublings = join(left ^ right.rotate_left(7));
            (sum, least, pairs) = (sum + doublings, least.min(doublings), pairs + 1);
        }
        let cost = AVERAGE_COST * sum as f32 / f32::from(pairs.max(1))
            + RAREST_COST * least.min(sum) as f32
            + COLORS_COST * join(leaders) as f32;
        cost / 256.0
    }
}

/// About 256 times the binary logarithm, read off the number's bits so that platforms agree.
fn doublings(size: f32) -> u32 {
    size.to_bits().saturating_sub(1_f32.to_bits()) >> 15
}
