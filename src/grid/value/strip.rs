//! Turns positions sideways, so that each takes one lane of a vector, and ranks their colors.

use fearless_simd::prelude::*;

use super::lanes::{Bits, Lanes};
use super::view::{PLANES, View, rank_code};
use crate::grid::MAX_COLORS;
use crate::grid::bits::{Column, Layout, STRIDE_STEP};

/// As many positions as a vector has lanes.
pub struct Strip<S, C> {
    simd: S,
    layout: Layout,
    /// Each word in all the lanes, before the next word.
    words: Vec<C>,
}

impl<S: Simd, C: Column> Strip<S, C> {
    const LANES: usize = Lanes::<S, C>::LEN;

    pub fn new(simd: S, layout: Layout) -> Self {
        Self { simd, layout, words: vec![C::default(); layout.words() * Self::LANES] }
    }

    /// Puts `positions` in the first lanes. The others keep what they had.
    #[inline(always)]
    pub fn load(&mut self, positions: &[&[C]]) {
        for (lane, position) in positions.iter().enumerate().take(Self::LANES) {
            // Copying several words in each turn of the loop is three times as fast.
            let rows = self.words.chunks_exact_mut(STRIDE_STEP * Self::LANES);
            for (rows, words) in rows.zip(position.as_chunks::<STRIDE_STEP>().0) {
                for (row, &word) in words.iter().enumerate() {
                    rows[row * Self::LANES + lane] = word;
                }
            }
        }
    }

    /// The cells of column `x` that hold each lane's `code`.
    #[inline(always)]
    fn find(&self, code: Lanes<S, C>, x: usize) -> Lanes<S, C> {
        let mut cells = !code.like(0);
        for plane in 0..5 {
            if plane < 3 || self.layout.planes > 3 {
                let start = (plane * self.layout.stride + x) * Self::LANES;
                let words =
                    Lanes::<S, C>::from_slice(self.simd, &self.words[start..][..Self::LANES]);
                cells &= words ^ (((code >> plane as u32) & code.like(1)) - code.like(1));
            }
        }
        cells
    }

    /// Fills `view`, and returns each color's blocks times 32 plus its code, from the most down.
    #[inline(always)]
    pub fn rank_colors(&self, view: &mut View<Lanes<S, C>>) -> [Lanes<S, C>; MAX_COLORS] {
        let zero = view.zero();
        let mut width = self.layout.stride;
        while width > 0 && self.find(zero, width - 1).simd_eq(!zero).all_true() {
            width -= 1;
        }
        let mut ranking = [zero; MAX_COLORS];
        for code in 1..=self.layout.colors {
            let (mut key, mut count) = (zero.like(code as u64), zero);
            for x in 0..width {
                count += self.find(key, x).count_ones();
            }
            key |= count << 5;
            for higher in &mut ranking[..code] {
                (*higher, key) = (key.max(*higher), key.min(*higher));
            }
        }
        let stacks = view.reset(width);
        for (x, stack) in stacks.iter_mut().enumerate() {
            (stack.filled, stack.planes) = (!self.find(zero, x), [zero; PLANES]);
        }
        for (rank, &key) in ranking[..self.layout.colors].iter().enumerate() {
            for plane in (0..PLANES).filter(|plane| rank_code(rank) >> plane & 1 == 1) {
                for (x, stack) in stacks.iter_mut().enumerate() {
                    stack.planes[plane] |= self.find(key, x);
                }
            }
        }
        ranking
    }
}
