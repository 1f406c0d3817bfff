//! Boards up to 64 by 64, where a move works only on the columns that it touches.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::{Column, Group, Layout, Spot, close_columns};
use crate::grid::MAX_SIDE;

impl Column for u32 {
    type Lanes<S: Simd> = S::u32s;

    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word as Self
    }
}

impl Column for u64 {
    type Lanes<S: Simd> = S::u64s;

    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word
    }
}

#[inline(always)]
pub fn groups<C: Column>(
    layout: Layout,
    position: &[C],
    mut visit: impl FnMut(&Group<C>) -> ControlFlow<()>,
) {
    let mut links = Links { up: [0; MAX_SIDE], right: [0; MAX_SIDE], unseen: [0; MAX_SIDE] };
    links.find(layout, position);
    let mut cells = [C::default(); MAX_SIDE];
    for x in 0..layout.stride {
        while links.unseen[x] != 0 {
            let spot = Spot { x: x as u8, y: links.unseen[x].trailing_zeros() as u8 };
            let end = links.flood(spot, &mut cells);
            let mut size = 0;
            for (unseen, &cells) in links.unseen[x..end].iter_mut().zip(&cells[x..end]) {
                *unseen &= !cells.into();
                size += cells.into().count_ones() as usize;
            }
            let group = Group { cells: &cells, columns: x..end, size, spot };
            if size >= layout.min_group && visit(&group).is_break() {
                return;
            }
        }
    }
}

/// The blocks that share their color with a neighbour, by direction.
struct Links {
    up: [u64; MAX_SIDE],
    right: [u64; MAX_SIDE],
    /// Holds the first block of each group that is yet to be visited.
    unseen: [u64; MAX_SIDE],
}

impl Links {
    #[inline(always)]
    fn find<C: Column>(&mut self, layout: Layout, position: &[C]) {
        for plane in position.chunks_exact(layout.stride) {
            for ((filled, differs), &word) in self.unseen.iter_mut().zip(&mut self.up).zip(plane) {
                *filled |= word.into();
                *differs |= word.into() ^ word.into() >> 1;
            }
            for ((differs, &word), &next) in self.right.iter_mut().zip(plane).zip(&plane[1..]) {
                *differs |= word.into() ^ next.into();
            }
        }
        self.right[layout.stride - 1] = u64::MAX;
        for x in 0..layout.stride {
            self.up[x] = self.unseen[x] & !self.up[x];
            self.right[x] = self.unseen[x] & !self.right[x];
            if layout.min_group > 1 {
                self.unseen[x] = self.up[x] | self.right[x];
            }
        }
    }

    /// Writes the columns of the group that starts at `spot`, and returns where they end.
    #[inline(always)]
    fn flood<C: Column>(&self, spot: Spot, cells: &mut [C; MAX_SIDE]) -> usize {
        let first = usize::from(spot.x);
        let (mut x, mut end) = (first, first);
        let mut fresh = 1 << spot.y;
        loop {
            let known = if x < end { cells[x].into() } else { 0 };
            let column = self.fill(x, known | fresh);
            cells[x] = C::truncate(column);
            end = end.max(x + 1);
            // Going back first keeps every column before `x` complete.
            if x > first {
                fresh = column & self.right[x - 1] & !cells[x - 1].into();
                if fresh != 0 {
                    x -= 1;
                    continue;
                }
            }
            fresh = column & self.right[x];
            x += 1;
            if fresh == 0 && x == end {
                return end;
            }
        }
    }

    /// Spreads `cells` along column `x`: upwards by a carry, and downwards step by step.
    #[inline(always)]
    fn fill(&self, x: usize, mut cells: u64) -> u64 {
        let up = self.up[x];
        cells |= up.wrapping_add(cells & up) ^ up;
        loop {
            cells |= cells >> 1 & up;
            if cells >> 1 & up & !cells == 0 {
                return cells;
            }
        }
    }
}

#[inline(always)]
pub fn click<C: Column>(layout: Layout, position: &[C], group: &Group<C>, after: &mut [C]) {
    after.copy_from_slice(position);
    for x in group.columns.clone() {
        let mut cells: u64 = group.cells[x].into();
        while cells != 0 {
            let below = (cells - 1) & !cells;
            for plane in 0..layout.planes {
                let word = &mut after[plane * layout.stride + x];
                *word = C::truncate((*word).into() & below | (*word).into() >> 1 & !below);
            }
            cells = (cells & (cells - 1)) >> 1;
        }
    }
    close_columns(layout, after, group.columns.clone());
}
