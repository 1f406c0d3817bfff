//! Sets of a few words, which stay in registers.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::sets::{Partners, Sets};
use crate::meter::Meter;
use crate::row::runs::Runs;
use crate::{Color, SolveError};

/// One bit for each of `64 * N` cuts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Words<const N: usize>([u64; N]);

impl<const N: usize> Default for Words<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> Words<N> {
    /// The set of each single cut. Loading one is quicker than shifting across words.
    const SINGLE: [Self; 256] = {
        let mut sets = [Self([0; N]); 256];
        let mut cut = 0;
        while cut < 64 * N {
            sets[cut].0[cut / 64] = 1 << (cut % 64);
            cut += 1;
        }
        sets
    };

    #[inline(always)]
    fn single(cut: usize) -> Self {
        let sets: &[Self; 256] = &Self::SINGLE;
        sets[cut % 256]
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|word| combine(self.0[word], other.0[word])))
    }

    #[inline(always)]
    fn highest(self) -> Option<usize> {
        let (mut bits, mut base) = (self.0[0], 0);
        for word in 1..N {
            let empty = self.0[word] == 0;
            bits = select_unpredictable(empty, bits, self.0[word]);
            base = select_unpredictable(empty, base, 64 * word);
        }
        Some(base + bits.checked_ilog2()? as usize)
    }
}

/// The sets of a row with at most `64 * N` cuts, for `N` up to 4.
#[derive(Clone, Debug, Default)]
pub(super) struct Short<const N: usize> {
    /// For each color, the cuts at which its runs end.
    ends: Vec<Words<N>>,
}

impl<const N: usize> Sets for Short<N> {
    const REPORTS: bool = false;

    type Set = Words<N>;
    type Union = Words<N>;
    type Search = Words<N>;

    #[inline(always)]
    fn prepare(&mut self, runs: &Runs, meter: &mut Meter) -> Result<(), SolveError> {
        let bound = runs.color_bound();
        if bound <= runs.len() || bound > self.ends.len() {
            meter.fill(&mut self.ends, bound, Words::default())?;
        } else {
            for &color in runs.colors() {
                self.ends[usize::from(color)] = Words::default();
            }
        }
        let (ends, mut bit) = (&mut self.ends[..], 1u64);
        let (first, later) = runs.colors().split_at(runs.len().min(63));
        for (word, colors) in (0..N).zip(std::iter::once(first).chain(later.chunks(64))) {
            for &color in colors {
                bit = bit.rotate_left(1);
                ends[usize::from(color)].0[word] |= bit;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn contains(&self, set: Words<N>, cut: usize) -> bool {
        set.zip(Words::single(cut), |a, b| a & b).0 != [0; N]
    }

    #[inline(always)]
    fn open(&mut self) -> Words<N> {
        Words::default()
    }

    #[inline(always)]
    fn add(&mut self, union: &mut Words<N>, set: Words<N>, _: &mut Meter) {
        *union = union.zip(set, |a, b| a | b);
    }

    #[inline(always)]
    fn close(&mut self, union: Words<N>, _: bool, _: &mut Meter) -> Result<Words<N>, SolveError> {
        Ok(union)
    }

    #[inline(always)]
    fn extended(
        &mut self,
        union: &Words<N>,
        set: Words<N>,
        cut: usize,
        _: &mut Meter,
    ) -> Result<Words<N>, SolveError> {
        Ok(set.zip(Words::single(cut), |a, b| a | b).zip(*union, |a, b| a | b))
    }

    #[inline(always)]
    fn single(&mut self, cut: usize, _: &mut Meter) -> Result<Words<N>, SolveError> {
        Ok(Words::single(cut))
    }

    #[inline(always)]
    fn search(&mut self, cuts: Words<N>, _: usize, color: Color) -> Words<N> {
        cuts.zip(self.ends[usize::from(color)], |a, b| a & b)
    }

    #[inline(always)]
    fn next(&mut self, search: &mut Words<N>, covered: &Words<N>) -> Option<Partners> {
        let fresh = search.zip(*covered, |a, b| a & !b);
        let cut = fresh.highest()?;
        *search = fresh.zip(Words::single(cut), |a, b| a ^ b);
        Some(Partners::One(cut - 1))
    }
}
