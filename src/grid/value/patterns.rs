//! The patterns that are counted on a view.

use fearless_simd::prelude::*;

use super::lanes::Bits;
use super::view::{PLANES, Stack, View, rank_code};

/// Measures the skyline. No column may have been emptied.
#[inline(always)]
pub fn outline<S: Simd, V: Bits<S>>(view: &View<V>) -> [V; 6] {
    let mut sums = [view.zero(); 6];
    for [left, here, right] in view.windows() {
        let [_, second, minor] = here.classes();
        sums[0] += (here.filled ^ right.filled).count_ones();
        sums[1] = sums[1].max(here.filled.count_ones());
        sums[2] += (second | minor).any();
        sums[3] += minor.any();
        sums[4] = sums[4].max(minor.count_ones());
        sums[5] += (here.filled & !(left.filled | right.filled)).count_ones();
    }
    sums
}

/// The blocks of `lower` that share their color with the cell `rows` higher in `upper`.
#[inline(always)]
fn matches<S: Simd, V: Bits<S>>(
    lower: &Stack<V>,
    upper: &Stack<V>,
    rows: u32,
    many_colors: bool,
) -> V {
    let mut same = lower.filled;
    for plane in 0..PLANES {
        if plane < 4 || many_colors {
            same &= !(lower.planes[plane] ^ (upper.planes[plane] >> rows));
        }
    }
    same
}

/// Counts each class's contacts and near misses, and where its blocks lie. No column may have
/// been emptied.
#[inline(always)]
pub fn detail<S: Simd, V: Bits<S>>(view: &View<V>) -> [[V; 3]; 14] {
    let (zero, many_colors) = (view.zero(), view.many_colors);
    let mut sums = [[zero; 3]; 14];
    for [left, here, right] in view.windows() {
        let (main, lone) = (here.planes[0], here.lone);
        let edge = left.filled.min(right.filled).unless(!zero);
        let mut movable = zero;
        for stack in [left, here, right] {
            movable |= stack.filled & !(stack.lone | stack.planes[0]);
        }
        let diagonal = matches(here, left, 1, many_colors) | matches(here, right, 1, many_colors);
        let patterns = [
            here.up,
            here.right,
            here.right & here.up & right.up,
            diagonal & !here.up,
            matches(here, here, 2, many_colors) & !here.up,
            lone & zero.like(3),
            lone & edge,
            lone & main.shadow(),
            lone & movable.beneath(),
            movable.unless(lone),
            edge,
            zero.like(7),
            !(here.filled >> 2),
            main.beneath(),
        ];
        let classes = here.classes();
        for (sums, pattern) in sums.iter_mut().zip(patterns) {
            for (sum, cells) in sums.iter_mut().zip(classes) {
                *sum += (pattern & cells).count_ones();
            }
        }
    }
    sums
}

/// Measures how the color of one rank is spread over the columns, whatever the heights.
#[inline(always)]
pub fn spread<S: Simd, V: Bits<S>>(view: &View<V>, rank: usize) -> [V; 5] {
    let zero = view.zero();
    let mut flips = [zero; PLANES];
    for (plane, flip) in flips.iter_mut().enumerate() {
        *flip = zero.like((rank_code(rank) >> plane & 1).wrapping_sub(1));
    }
    let [mut columns, mut runs, mut longest, mut stranded, mut paired, mut run, mut before] =
        [zero; 7];
    for stack in view.columns() {
        let mut cells = stack.filled;
        for (plane, (&word, &flip)) in stack.planes.iter().zip(&flips).enumerate() {
            if plane < 4 || view.many_colors {
                cells &= word ^ flip;
            }
        }
        let count = cells.count_ones();
        columns += count.any();
        runs += run.unless(count.any());
        paired += count.min(before);
        let next = stack.filled.if_empty(run, count.and_then(run + count));
        stranded += (next | (run ^ zero.like(1))).unless(run);
        (run, before) = (next, stack.filled.if_empty(before, count));
        longest = longest.max(run);
    }
    [columns, runs, longest, stranded + (run ^ zero.like(1)).unless(run), paired]
}

/// One color in one column of some view.
#[derive(Clone, Copy)]
pub struct Trace<V> {
    pub cells: V,
    pub filled: V,
    /// Scratch space.
    pub group: V,
}

/// Measures what is most likely the largest group of each of `N` colors, and the blocks of that
/// color over and under it. Each step waits for the one before, so the colors take turns.
#[inline(always)]
pub fn largest<S: Simd, V: Bits<S>, const N: usize>(
    columns: &mut [[Trace<V>; N]],
    zero: V,
) -> [[V; N]; 5] {
    // Follow chains of touching runs from the left, and note where the heaviest one ends.
    let [mut chain, mut weight, mut heaviest, mut end, mut seed] = [[zero; N]; 5];
    for (x, traces) in columns.iter().enumerate() {
        for (color, &Trace { cells, filled, .. }) in traces.iter().enumerate() {
            let touched = chain[color] & cells;
            let runs = touched.if_empty(cells, touched.runs(cells));
            let grown = touched.and_then(weight[color]) + runs.count_ones();
            let heavier = grown.simd_gt(heaviest[color]);
            heaviest[color] = grown.max(heaviest[color]);
            end[color] = heavier.select(zero.like(x as u64), end[color]);
            seed[color] = heavier.select(runs, seed[color]);
            chain[color] = filled.if_empty(chain[color], runs);
            weight[color] = filled.if_empty(weight[color], grown);
        }
    }
    // Flood from there to the left, and then back to the right.
    let mut front = [zero; N];
    for (x, traces) in columns.iter_mut().enumerate().rev() {
        for (color, Trace { cells, filled, group }) in traces.iter_mut().enumerate() {
            let starts = end[color].simd_eq(zero.like(x as u64));
            *group = starts.select(seed[color].lowest(), front[color]).runs(*cells);
            front[color] = filled.if_empty(front[color], *group);
        }
    }
    let [mut size, mut span, mut over, mut under, mut front] = [[zero; N]; 5];
    for traces in columns.iter() {
        for (color, &Trace { cells, filled, group }) in traces.iter().enumerate() {
            let joined = (front[color] | group).runs(cells);
            let rest = joined.and_then(cells & !joined);
            size[color] += joined.count_ones();
            span[color] += joined.any();
            over[color] += (rest & !joined.beneath()).count_ones();
            under[color] += (rest & joined.beneath()).count_ones();
            front[color] = filled.if_empty(front[color], joined);
        }
    }
    [size, span, over, under, heaviest]
}
