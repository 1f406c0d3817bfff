//! A row as its runs. No click splits a run, so the solvers never look inside one.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x16, u16x16, u32x16};

use crate::meter::Meter;
use crate::{Color, SolveError};

/// The blocks that one vector step reads.
const LANES: usize = 16;

/// The runs of a row. Cut `i` is the place before run `i`, and the last cut is the row's end.
#[derive(Clone, Debug, Default)]
pub(super) struct Runs {
    colors: Vec<Color>,
    /// The blocks before each cut.
    cuts: Vec<u32>,
    /// Each run's previous run of the same color, once `link` has found them.
    previous: Vec<Option<usize>>,
    /// By color, once `link` has counted them.
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    blocks: u32,
    last_run: u32,
}

impl Runs {
    pub fn read(&mut self, blocks: &[Color], meter: &mut Meter) -> Result<(), SolveError> {
        dispatch!(Level::new(), simd => self.read_with(simd, blocks, meter))
    }

    /// Free of branches on the colors, each of which would be a coin toss.
    #[inline(always)]
    fn read_with<S: Simd>(
        &mut self,
        simd: S,
        blocks: &[Color],
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let later = blocks.get(1..).unwrap_or_default();
        let (next_steps, _) = later.as_chunks::<LANES>();
        let steps = || blocks.as_chunks::<LANES>().0.iter().zip(next_steps);
        let ends_run = |(here, next): (&[Color; LANES], &[Color; LANES])| {
            !u16x16::from_slice(simd, here).simd_eq(u16x16::from_slice(simd, next))
        };
        // The last blocks make at most one step's worth of runs.
        let mut room = LANES;
        for step in steps() {
            room += ends_run(step).to_bitmask().count_ones() as usize;
        }
        meter.extend_to(&mut self.colors, room)?;
        meter.extend_to(&mut self.cuts, room + 1)?;
        let (colors, ends) = (&mut self.colors[..room], &mut self.cuts[1..][..room]);

        let mut count = 0;
        let mut places = u32x16::from_fn(simd, |lane| lane as u32 + 1);
        for step in steps() {
            let mask = ends_run(step);
            let wide_mask = mask32x16::from_bitmask(simd, mask.to_bitmask());
            let kept = simd.compress_u16x16(u16x16::from_slice(simd, step.0), mask);
            kept.store_slice(&mut colors[count..][..LANES]);
            simd.compress_u32x16(places, wide_mask).store_slice(&mut ends[count..][..LANES]);
            places += LANES as u32;
            count += mask.to_bitmask().count_ones() as usize;
        }
        for (place, &color) in blocks.iter().enumerate().skip(LANES * next_steps.len()) {
            (colors[count], ends[count]) = (color, place as u32 + 1);
            count += usize::from(later.get(place) != Some(&color));
        }
        self.colors.truncate(count);
        self.cuts.truncate(count + 1);
        Ok(())
    }

    /// Prepares `earlier_of_color` and `blocks_of_color`.
    pub fn link(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        let bound = self.color_bound();
        meter.fill(&mut self.tallies, bound, Tally::default())?;
        meter.fill(&mut self.previous, self.colors.len(), None)?;
        for run in 0..self.len() {
            let size = self.size(run) as u32;
            let tally = &mut self.tallies[usize::from(self.colors[run])];
            self.previous[run] = (tally.blocks > 0).then_some(tally.last_run as usize);
            *tally = Tally { blocks: tally.blocks + size, last_run: run as u32 };
        }
        Ok(())
    }

    /// The whole row's blocks of a run's color.
    #[inline]
    pub fn blocks_of_color(&self, run: usize) -> usize {
        self.tallies[usize::from(self.colors[run])].blocks as usize
    }

    /// The earlier runs of a run's color, from right to left.
    #[inline]
    pub fn earlier_of_color(&self, run: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.previous[run], |&run| self.previous[run])
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.colors.len()
    }

    #[inline]
    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// A number above every color.
    pub fn color_bound(&self) -> usize {
        usize::from(self.colors.iter().copied().fold(0, Color::max)) + 1
    }

    /// The blocks before `cut`.
    #[inline]
    pub fn blocks_before(&self, cut: usize) -> usize {
        self.cuts[cut] as usize
    }

    #[inline]
    pub fn size(&self, run: usize) -> usize {
        (self.cuts[run + 1] - self.cuts[run]) as usize
    }

    /// Each run's color and size.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Color, usize)> {
        let sizes = self.cuts.array_windows().map(|[start, end]| (end - start) as usize);
        self.colors.iter().copied().zip(sizes)
    }
}
