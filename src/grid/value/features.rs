//! Describes a batch of positions by counts of patterns, now and a few rough steps ahead.

use fearless_simd::prelude::*;

use super::groups::{Trace, largest, nearly_joined, trace};
use super::lanes::{Bits, Lanes};
use super::patterns::{detail, outline, pieces, spread};
use super::steps::{self, Measures, NOW, STEPS};
use super::strip::Strip;
use super::view::{Removal, View};
use crate::grid::MAX_COLORS;
use crate::grid::bits::{Column, Layout};

/// The positions that are described and valued together.
pub const BATCH: usize = 32;
/// The counts that describe a position, rounded up to whole pairs: its outline, its detail, the
/// counts of five colors, and what each step measures.
pub const FEATURES: usize = (12 + 42 + 15 + steps::TOTALS.counts).next_multiple_of(2);
const TRACES: usize = steps::TOTALS.traces;

/// What is known of a batch, with a position in each column of these tables.
pub struct Sheet {
    pub features: [[u16; BATCH]; FEATURES],
    /// Each color's blocks times 32 plus its code, from the commonest color down.
    pub ranking: [[u32; BATCH]; MAX_COLORS],
}

impl Sheet {
    pub fn new() -> Box<Self> {
        Box::new(Self { features: [[0; BATCH]; FEATURES], ranking: [[0; BATCH]; MAX_COLORS] })
    }

    /// The blocks of the color with this rank.
    #[inline(always)]
    pub fn count(&self, rank: usize, lane: usize) -> usize {
        self.ranking[rank][lane] as usize / 32
    }

    /// The two commonest colors, with their counts rounded down to fours and to eights.
    #[inline(always)]
    pub fn leaders(&self, lane: usize) -> u32 {
        (self.ranking[0][lane] & !(3 * 32)) << 16 | self.ranking[1][lane] & !(7 * 32)
    }

    /// The blocks with no neighbour of their color.
    #[inline(always)]
    pub fn lone(&self, lane: usize) -> usize {
        self.features[..3].iter().map(|class| usize::from(class[lane])).sum()
    }
}

/// Writes the features of some lanes, one after the other.
struct Pen<'a> {
    sheet: &'a mut Sheet,
    lane: usize,
    feature: usize,
    /// The traces that are in use.
    traced: usize,
}

impl Pen<'_> {
    #[inline(always)]
    fn write<S: Simd, V: Bits<S>>(&mut self, features: &[V]) {
        for counts in features {
            let row = &mut self.sheet.features[self.feature][self.lane..][..V::LEN];
            for (slot, &count) in row.iter_mut().zip(counts.as_slice()) {
                *slot = Into::<u64>::into(count) as u16;
            }
            self.feature += 1;
        }
    }

    /// Links a view and measures it. Its largest groups are left in `traces`, for later.
    #[inline(always)]
    fn measure<S: Simd, V: Bits<S>>(
        &mut self,
        view: &mut View<V>,
        measures: &Measures,
        colors: usize,
        traces: &mut [[Trace<V>; TRACES]],
    ) {
        self.write(&view.link());
        if measures.pieces {
            self.write(pieces(view).as_flattened());
        }
        if measures.spread {
            self.write_spread(view, colors);
        }
        for &rank in measures.nearly_joined {
            self.write(&nearly_joined(view, rank));
        }
        for &rank in measures.largest {
            trace(view, rank, traces, self.traced);
            self.traced += 1;
        }
    }

    /// Writes the spread of the main color, of the second, and the sum of the minor colors'.
    #[inline(always)]
    fn write_spread<S: Simd, V: Bits<S>>(&mut self, view: &View<V>, colors: usize) {
        let mut sums = [[view.zero(); 5]; 3];
        for rank in 0..colors {
            for (sum, count) in sums[rank.min(2)].iter_mut().zip(spread(view, rank)) {
                *sum += count;
            }
        }
        self.write(sums.as_flattened());
    }
}

/// Fills in sheets, and keeps its buffers from one to the next.
pub struct Describer<S: Simd, C: Column> {
    layout: Layout,
    strip: Strip<S, C>,
    /// The positions themselves, and two steps ahead.
    views: [View<Lanes<S, C>>; 3],
    /// The colors whose largest groups are measured together at the end, and one for a removal.
    traces: Vec<[Trace<Lanes<S, C>>; TRACES]>,
    single: Vec<[Trace<Lanes<S, C>>; 1]>,
}

impl<S: Simd, C: Column> Describer<S, C> {
    #[inline(always)]
    pub fn new(simd: S, layout: Layout) -> Self {
        let zero = Lanes::<S, C>::of(simd, 0);
        let view = || View::new(zero, layout.stride, layout.colors);
        Self {
            layout,
            strip: Strip::new(simd, layout),
            views: [view(), view(), view()],
            traces: vec![[Trace::empty(zero); TRACES]; layout.stride],
            single: vec![[Trace::empty(zero)]; layout.stride],
        }
    }

    /// Describes up to [`BATCH`] positions.
    #[inline(always)]
    pub fn describe(&mut self, positions: &[&[C]], sheet: &mut Sheet) {
        let lanes = Lanes::<S, C>::LEN;
        for (strip, positions) in positions.chunks(lanes).enumerate() {
            self.strip.load(positions);
            let mut pen = Pen { sheet, lane: strip * lanes, feature: 0, traced: 0 };
            let ranking = self.strip.rank_colors(&mut self.views[0]);
            self.count_patterns(&mut pen);
            for (row, keys) in pen.sheet.ranking.iter_mut().zip(&ranking).take(self.layout.colors) {
                for (slot, &key) in row[pen.lane..][..lanes].iter_mut().zip(keys.as_slice()) {
                    *slot = key.into() as u32;
                }
            }
            for key in &ranking[..5] {
                let count = *key >> 5;
                pen.write(&[count, count.min(key.like(2)), count.min(key.like(4))]);
            }
            debug_assert_eq!(pen.feature.next_multiple_of(2), FEATURES);
        }
    }

    #[inline(always)]
    fn count_patterns(&mut self, pen: &mut Pen) {
        let Self { views: [now, before, after], traces, single, layout, .. } = self;
        let (width, zero) = (now.columns().len(), now.zero());
        let (traces, single) = (&mut traces[..width], &mut single[..width]);
        pen.measure(now, &NOW, layout.colors, traces);
        pen.write(&outline(now));
        pen.write(detail(now).as_flattened());
        for step in STEPS {
            let source = if step.afresh { &mut *now } else { &mut *before };
            if let Removal::Largest(rank) = step.removal {
                trace(source, rank, single, 0);
                pen.write(largest(single, zero).as_flattened());
                for (stack, [trace]) in source.columns_mut().iter_mut().zip(&*single) {
                    stack.marked = trace.group;
                }
            }
            after.follow(source, step.removal);
            pen.measure(after, &step.measures, layout.colors, traces);
            std::mem::swap(before, after);
        }
        pen.write(largest(traces, zero).as_flattened());
    }
}
