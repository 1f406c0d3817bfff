//! Describes a batch of positions by counts of patterns, now and a few rough steps ahead.

use fearless_simd::prelude::*;

use super::lanes::{Bits, Lanes};
use super::patterns::{Trace, detail, largest, outline, spread};
use super::strip::Strip;
use super::view::View;
use crate::grid::MAX_COLORS;
use crate::grid::bits::{Column, Layout};

/// The positions that are described and valued together.
pub const BATCH: usize = 32;
/// The counts that describe a position, rounded up to whole pairs: its links and each step's, its
/// outline, its detail, three spreads, the largest groups, and the counts of five colors.
pub const FEATURES: usize =
    (5 * (1 + STEPS.len()) + 6 + 42 + 3 * 15 + 5 * TRACES + 15).next_multiple_of(2);

/// A rough step ahead in the game: see [`View::follow`].
struct Step {
    /// It starts from the position itself, and not from the step before.
    afresh: bool,
    gone: [bool; 3],
    popped: [bool; 3],
    /// The classes whose largest group is measured afterwards.
    traced: &'static [usize],
    /// The spread of the colors is measured afterwards.
    spread: bool,
}

const STAY: Step =
    Step { afresh: false, gone: [false; 3], popped: [false; 3], traced: &[], spread: false };
const POP_MINOR: Step = Step { popped: [false, false, true], ..STAY };
const POP_OTHERS: Step = Step { popped: [false, true, true], ..STAY };
const TAKE_MAIN: Step = Step { gone: [true, false, false], ..STAY };

const STEPS: [Step; 18] = [
    // The plan that saves two colors.
    Step { afresh: true, traced: &[0, 1], ..POP_MINOR },
    POP_MINOR,
    Step { traced: &[0, 1], ..POP_MINOR },
    Step { popped: [false, true, false], ..STAY },
    POP_OTHERS,
    Step { traced: &[0], ..POP_OTHERS },
    TAKE_MAIN,
    POP_OTHERS,
    Step { spread: true, ..POP_OTHERS },
    // The plan that saves one.
    Step { afresh: true, ..POP_OTHERS },
    Step { traced: &[0], ..POP_OTHERS },
    TAKE_MAIN,
    Step { spread: true, traced: &[1], ..POP_MINOR },
    // The main color goes first.
    Step { afresh: true, ..TAKE_MAIN },
    POP_MINOR,
    Step { traced: &[1], ..POP_MINOR },
    POP_OTHERS,
    // All the minor colors go.
    Step { afresh: true, gone: [false, false, true], traced: &[0, 1], ..STAY },
];
/// The largest groups that are measured: two in the position itself, and those of the steps.
const TRACES: usize = 12;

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
    traces: Vec<[Trace<Lanes<S, C>>; TRACES]>,
}

impl<S: Simd, C: Column> Describer<S, C> {
    #[inline(always)]
    pub fn new(simd: S, layout: Layout) -> Self {
        let zero = Lanes::<S, C>::of(simd, 0);
        let view = || View::new(zero, layout.stride, layout.colors);
        let traces =
            vec![[Trace { cells: zero, filled: zero, group: zero }; TRACES]; layout.stride];
        Self { layout, strip: Strip::new(simd, layout), views: [view(), view(), view()], traces }
    }

    /// Describes up to [`BATCH`] positions.
    #[inline(always)]
    pub fn describe(&mut self, positions: &[&[C]], sheet: &mut Sheet) {
        let lanes = Lanes::<S, C>::LEN;
        for (strip, positions) in positions.chunks(lanes).enumerate() {
            self.strip.load(positions);
            let mut pen = Pen { sheet, lane: strip * lanes, feature: 0 };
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
        let Self { views: [now, before, after], traces, layout, .. } = self;
        let traces = &mut traces[..now.columns().len()];
        let mut traced = 0;
        let mut trace = |view: &View<Lanes<S, C>>, classes: &[usize]| {
            for &class in classes {
                for (traces, stack) in traces.iter_mut().zip(view.columns()) {
                    (traces[traced].cells, traces[traced].filled) =
                        (stack.planes[class], stack.filled);
                }
                traced += 1;
            }
        };
        pen.write(&now.link());
        pen.write(&outline(now));
        pen.write(detail(now).as_flattened());
        pen.write_spread(now, layout.colors);
        trace(now, &[0, 1]);
        for step in &STEPS {
            after.follow(if step.afresh { now } else { before }, step.gone, step.popped);
            pen.write(&after.link());
            if step.spread {
                pen.write_spread(after, layout.colors);
            }
            trace(after, step.traced);
            std::mem::swap(before, after);
        }
        pen.write(largest(traces, now.zero()).as_flattened());
    }
}
