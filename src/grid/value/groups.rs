//! Measures how large a group each color has, or nearly has.

use fearless_simd::prelude::*;

use super::lanes::Bits;
use super::view::{Strand, View};

/// Squares stop growing at this size, so that they fit their lanes and suit boards of every size.
const LARGE: u64 = 100;

/// One color in one column of some view, and its part of that color's largest group.
#[derive(Clone, Copy)]
pub struct Trace<V> {
    pub strand: Strand<V>,
    pub group: V,
}

impl<V: Copy> Trace<V> {
    pub fn empty(zero: V) -> Self {
        Self { strand: Strand { cells: zero, filled: zero }, group: zero }
    }
}

/// Copies the color with this rank into one `slot` of each column's traces.
#[inline(always)]
pub fn trace<S: Simd, V: Bits<S>, const N: usize>(
    view: &View<V>,
    rank: usize,
    columns: &mut [[Trace<V>; N]],
    slot: usize,
) {
    let sieve = view.color(rank);
    for (traces, stack) in columns.iter_mut().zip(view.columns()) {
        traces[slot].strand = sieve.strand(stack);
    }
}

/// Runs of blocks that touch from column to column, as far as they have been followed.
#[derive(Clone, Copy)]
struct Chain<V> {
    /// Its cells in the latest column.
    tip: V,
    blocks: V,
}

impl<V> Chain<V> {
    /// Goes on into the runs of `reach` that it touches, or else starts anew with all of them.
    /// Returns the blocks that it gains.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, Strand { cells, filled }: Strand<V>, reach: V) -> V
    where
        V: Bits<S>,
    {
        let touched = self.tip & reach;
        let runs = touched.if_empty(reach, touched.runs(reach));
        let gained = (runs & cells).count_ones();
        self.tip = filled.if_empty(self.tip, runs);
        self.blocks = filled.if_empty(self.blocks, touched.and_then(self.blocks) + gained);
        gained
    }
}

/// Finds what is most likely the largest group of each of `N` colors, and measures it and the
/// blocks of that color over and under it. Each step waits for the one before, so the colors take
/// turns.
#[inline(always)]
pub fn largest<S: Simd, V: Bits<S>, const N: usize>(
    columns: &mut [[Trace<V>; N]],
    zero: V,
) -> [[V; N]; 7] {
    // Follow chains from the left, and note where the heaviest one ends.
    let mut chains = [Chain { tip: zero, blocks: zero }; N];
    let [mut heaviest, mut end, mut seed, mut chain_squares] = [[zero; N]; 4];
    for (x, traces) in columns.iter().enumerate() {
        for (color, (chain, &Trace { strand, .. })) in chains.iter_mut().zip(traces).enumerate() {
            let gained = chain.extend(strand, strand.cells);
            let heavier = chain.blocks.simd_gt(heaviest[color]);
            heaviest[color] = chain.blocks.max(heaviest[color]);
            end[color] = heavier.select(zero.like(x as u64), end[color]);
            seed[color] = heavier.select(chain.tip, seed[color]);
            chain_squares[color] += gained * chain.blocks.min(zero.like(LARGE));
        }
    }
    // Flood from there to the left, and then back to the right.
    let mut front = [zero; N];
    for (x, traces) in columns.iter_mut().enumerate().rev() {
        for (color, Trace { strand, group }) in traces.iter_mut().enumerate() {
            let starts = end[color].simd_eq(zero.like(x as u64));
            *group = starts.select(seed[color].lowest(), front[color]).runs(strand.cells);
            front[color] = strand.filled.if_empty(front[color], *group);
        }
    }
    let [mut size, mut span, mut over, mut under, mut front] = [[zero; N]; 5];
    for traces in columns {
        for (color, Trace { strand, group }) in traces.iter_mut().enumerate() {
            *group = (front[color] | *group).runs(strand.cells);
            let rest = group.and_then(strand.cells & !*group);
            size[color] += group.count_ones();
            span[color] += group.any();
            over[color] += (rest & !group.beneath()).count_ones();
            under[color] += (rest & group.beneath()).count_ones();
            front[color] = strand.filled.if_empty(front[color], *group);
        }
    }
    let mut square = size;
    for (square, chain_squares) in square.iter_mut().zip(&mut chain_squares) {
        *square = (*square * square.min(zero.like(LARGE))) >> 6;
        *chain_squares >>= 4;
    }
    [size, span, over, under, heaviest, chain_squares, square]
}

/// Measures how much of a color would join if a few blocks fell.
///
/// The first three figures are the heaviest stretches of columns that touch, or miss by one or two
/// rows. Then come the heaviest chains with such gaps, and the other blocks between the color's own.
#[inline(always)]
pub fn nearly_joined<S: Simd, V: Bits<S>>(view: &View<V>, rank: usize) -> [V; 6] {
    let zero = view.zero();
    let (mut figures, mut stretches, mut before) = ([zero; 6], [zero; 3], zero);
    let mut chains = [Chain { tip: zero, blocks: zero }; 2];
    let sieve = view.color(rank);
    for stack in view.columns() {
        let strand @ Strand { cells, filled } = sieve.strand(stack);
        let mut reach = before;
        for (stretch, heaviest) in stretches.iter_mut().zip(&mut figures) {
            let longer = (reach & cells).and_then(*stretch) + cells.count_ones();
            *stretch = filled.if_empty(*stretch, longer);
            *heaviest = heaviest.max(*stretch);
            reach |= (reach << 1) | (reach >> 1);
        }
        before = filled.if_empty(before, cells);
        let mut reach = cells;
        for (chain, heaviest) in chains.iter_mut().zip(&mut figures[3..]) {
            reach |= reach << 1;
            chain.extend(strand, reach);
            *heaviest = heaviest.max(chain.blocks);
        }
        figures[5] += (cells.shadow() & !(cells | cells.beneath())).count_ones();
    }
    figures
}
