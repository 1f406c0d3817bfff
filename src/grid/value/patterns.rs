//! The patterns that are counted on a view.

use fearless_simd::prelude::*;

use super::lanes::Bits;
use super::view::{PLANES, Stack, Strand, View};

/// Measures the skyline. No column may have been emptied.
#[inline(always)]
pub fn outline<S: Simd, V: Bits<S>>(view: &View<V>) -> [V; 12] {
    let mut sums = [view.zero(); 12];
    for [left, here, right] in view.windows() {
        let [main, second, minor] = here.classes();
        sums[0] += (here.filled ^ right.filled).count_ones();
        sums[1] = sums[1].max(here.filled.count_ones());
        sums[2] += (second | minor).any();
        sums[3] += minor.any();
        sums[4] = sums[4].max(minor.count_ones());
        sums[5] += (here.filled & !(left.filled | right.filled)).count_ones();
        sums[6] += here.filled.any();
        sums[7] += (here.filled >> 3).any();
        for (sum, cells) in sums[8..].iter_mut().zip([here.filled, main, second, minor]) {
            let count = cells.count_ones();
            *sum += count * count.min(count.like(16));
        }
    }
    // The squares are brought to the size of the other counts.
    for (sum, shift) in sums[8..].iter_mut().zip([4, 2, 2, 2]) {
        *sum >>= shift;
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
    let [mut columns, mut runs, mut longest, mut stranded, mut paired, mut run, mut before] =
        [zero; 7];
    let sieve = view.color(rank);
    for stack in view.columns() {
        let Strand { cells, filled } = sieve.strand(stack);
        let count = cells.count_ones();
        columns += count.any();
        runs += run.unless(count.any());
        paired += count.min(before);
        let next = filled.if_empty(run, count.and_then(run + count));
        stranded += (next | (run ^ zero.like(1))).unless(run);
        (run, before) = (next, filled.if_empty(before, count));
        longest = longest.max(run);
    }
    [columns, runs, longest, stranded + (run ^ zero.like(1)).unless(run), paired]
}

/// Counts each class's pieces, less its rings, and the columns where it touches the next one.
#[inline(always)]
pub fn pieces<S: Simd, V: Bits<S>>(view: &View<V>) -> [[V; 3]; 2] {
    let [mut runs, mut joins, mut columns] = [[view.zero(); 3]; 3];
    for stack in view.columns() {
        let starts_run = !(stack.up << 1);
        let starts_join = stack.right & !((stack.right & stack.up) << 1);
        for (class, cells) in stack.classes().into_iter().enumerate() {
            runs[class] += (cells & starts_run).count_ones();
            joins[class] += (cells & starts_join).count_ones();
            columns[class] += (cells & stack.right).any();
        }
    }
    for (runs, joins) in runs.iter_mut().zip(joins) {
        *runs -= joins.min(*runs);
    }
    [runs, columns]
}
