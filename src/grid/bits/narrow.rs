//! Boards up to 16 by 16, where a plane is one 256-bit vector.

use std::ops::ControlFlow;

use fearless_simd::{prelude::*, u16x16};

use super::{Column, Group, Layout, Spot, close_columns};

impl Column for u16 {
    type Lanes<S: Simd> = S::u16s;

    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word as Self
    }

    fn stride(_: usize) -> usize {
        16
    }

    #[inline(always)]
    fn groups<S: Simd>(
        simd: S,
        layout: Layout,
        position: &[Self],
        mut visit: impl FnMut(&Group<Self>) -> ControlFlow<()>,
    ) {
        let links = Links::new(simd, position);
        let candidates = if layout.min_group > 1 { links.up | links.right } else { links.filled };
        // A group starts at a corner. Going by corners lets one flood overlap with the next.
        let corners = (candidates & !(links.left | (links.up << 1))).to_array();
        let halves: [[u16; 8]; 2] = bytemuck::cast(corners);
        let mut seen = u16x16::splat(simd, 0);
        for (half, columns) in halves.into_iter().enumerate() {
            let mut corners =
                columns.iter().rev().fold(0, |bits, &word| bits << 16 | u128::from(word));
            while corners != 0 {
                let bit = 128 * half + corners.trailing_zeros() as usize;
                corners &= corners - 1;
                let (x, y) = (bit / 16, bit % 16);
                let seed = u16x16::from_slice(simd, &ONE_LANE[15 - x..][..16]) & (1 << y);
                if (seed & seen).simd_ne(0).any_true() {
                    continue;
                }
                let cells = links.flood(seed);
                seen |= cells;
                let size = usize::from(cells.count_ones().reduce_sum());
                let end = (cells.simd_ne(0).to_bitmask() | 1).ilog2() as usize + 1;
                let spot = Spot { x: x as u8, y: y as u8 };
                let group = Group { cells: cells.as_array(), columns: x..end, size, spot };
                if size >= layout.min_group && visit(&group).is_break() {
                    return;
                }
            }
        }
    }

    #[inline(always)]
    fn click<S: Simd>(
        simd: S,
        layout: Layout,
        position: &[Self],
        group: &Group<Self>,
        after: &mut [Self],
    ) {
        let cells = u16x16::from_slice(simd, group.cells);
        let filled = match layout.planes {
            3 => fall::<S, 3>(simd, position, cells, after),
            _ => fall::<S, 5>(simd, position, cells, after),
        };
        if (filled.simd_eq(0) & cells.simd_ne(0)).any_true() {
            close_columns(layout, after, group.columns.clone());
        }
    }
}

/// Any 16 words in a row are the mask of one lane.
static ONE_LANE: [u16; 31] = {
    let mut words = [0; 31];
    words[15] = u16::MAX;
    words
};

/// The blocks that share their color with a neighbour, by direction.
struct Links<S: Simd> {
    filled: u16x16<S>,
    up: u16x16<S>,
    right: u16x16<S>,
    left: u16x16<S>,
}

impl<S: Simd> Links<S> {
    #[inline(always)]
    fn new(simd: S, position: &[u16]) -> Self {
        let [mut filled, mut differs_up, mut differs_right] = [u16x16::splat(simd, 0); 3];
        for plane in position.as_chunks::<16>().0 {
            let plane = u16x16::load_array_ref(simd, plane);
            filled |= plane;
            differs_up |= plane ^ (plane >> 1);
            differs_right |= plane ^ plane.shift_elements_left::<1>(0);
        }
        let (up, right) = (filled & !differs_up, filled & !differs_right);
        Self { filled, up, right, left: right.shift_elements_right::<1>(0) }
    }

    #[inline(always)]
    fn grow(&self, cells: u16x16<S>) -> u16x16<S> {
        let vertical = ((cells & self.up) << 1) | ((cells >> 1) & self.up);
        let from_left = cells.shift_elements_right::<1>(0) & self.left;
        cells | vertical | from_left | (cells.shift_elements_left::<1>(0) & self.right)
    }

    /// Most groups are whole after three steps, so the branch is predicted.
    #[inline(always)]
    fn flood(&self, mut cells: u16x16<S>) -> u16x16<S> {
        loop {
            let before = self.grow(self.grow(self.grow(cells)));
            cells = self.grow(before);
            if cells.simd_eq(before).all_true() {
                return cells;
            }
        }
    }
}

/// Takes the lowest of `cells` out of every column until none is left. Returns the filled cells.
#[inline(always)]
fn fall<S: Simd, const PLANES: usize>(
    simd: S,
    position: &[u16],
    mut cells: u16x16<S>,
    after: &mut [u16],
) -> u16x16<S> {
    let mut planes = [cells; PLANES];
    for (plane, words) in planes.iter_mut().zip(&position.as_chunks::<16>().0[..PLANES]) {
        *plane = u16x16::load_array_ref(simd, words);
    }
    loop {
        for _ in 0..2 {
            let below = (cells - 1) & !cells;
            for plane in &mut planes {
                *plane = (*plane & below) | ((*plane >> 1) & !below);
            }
            cells = (cells & (cells - 1)) >> 1;
        }
        if cells.simd_eq(0).all_true() {
            break;
        }
    }
    let mut filled = cells;
    for (plane, words) in planes.into_iter().zip(&mut after.as_chunks_mut::<16>().0[..PLANES]) {
        plane.store_array(words);
        filled |= plane;
    }
    filled
}
