//! A row as its runs. No click splits a run, so the solvers never look inside one.

use super::meter::Meter;
use crate::{Color, SolveError};

/// The runs of a row. Cut `i` is the place before run `i`, and the last cut is the row's end.
#[derive(Clone, Debug, Default)]
pub(super) struct Runs {
    colors: Vec<Color>,
    /// The blocks before each cut.
    cuts: Vec<u32>,
    /// Each run's previous run of the same color, once `link` has found them.
    previous: Vec<Option<usize>>,
}

impl Runs {
    pub fn read(&mut self, blocks: &[Color], meter: &mut Meter) -> Result<(), SolveError> {
        let changes = blocks.iter().zip(blocks.iter().skip(1)).map(|(a, b)| u32::from(a != b));
        let count = changes.sum::<u32>() as usize + usize::from(!blocks.is_empty());
        meter.fill(&mut self.colors, count, 0)?;
        meter.fill(&mut self.cuts, count + 1, 0)?;
        let (colors, ends) = (&mut self.colors[..count], &mut self.cuts[1..][..count]);
        let (mut run, mut previous) = (0, blocks.first().copied().unwrap_or(0));
        // Every block writes its run, because a branch here would be a coin toss.
        for (&color, end) in blocks.iter().zip(1..) {
            run += usize::from(color != previous);
            colors[run] = color;
            ends[run] = end;
            previous = color;
        }
        Ok(())
    }

    /// Prepares `earlier_of_color`, in time that is the runs times the colors.
    pub fn link(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        meter.fill(&mut self.previous, self.colors.len(), None)?;
        for (run, color) in self.colors.iter().enumerate() {
            self.previous[run] = self.colors[..run].iter().rposition(|other| other == color);
        }
        Ok(())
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
