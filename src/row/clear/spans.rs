//! Remembered unions over many partners, for rows such as `ABAB…` in which none can be skipped.
//!
//! There the partners are long, regular stretches that slide along from run to run. Any such
//! stretch is a logarithmic number of aligned spans, as in a segment tree that is built on demand.

use std::ops::Range;

use super::sets::{Partners, Sets};
use super::table::{Starts, Table};
use super::width::Width;
use crate::meter::Meter;
use crate::row::runs::Runs;
use crate::{Color, SolveError};

/// The runs of one color that end at certain bits of each word in an aligned range of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Span {
    bits: u64,
    first_word: u32,
    /// The span has `1 << level` words.
    level: u8,
    width: Width,
    color: Color,
}

impl Span {
    /// The largest span that ends with `words` and lies within them.
    pub fn largest(color: Color, bits: u64, words: Range<u32>, width: Width) -> Self {
        let level = words.end.trailing_zeros().min(words.len().ilog2());
        Self { bits, first_word: words.end - (1 << level), level: level as u8, width, color }
    }

    pub fn color(self) -> Color {
        self.color
    }

    pub fn words(self) -> Range<u32> {
        self.first_word..self.first_word + (1 << self.level)
    }

    /// The two halves, or the runs of a single word, from right to left.
    pub fn parts(self, runs: &Runs) -> impl Iterator<Item = Partners> {
        let halves = self.level.checked_sub(1).into_iter().flat_map(move |level| {
            [self.first_word + (1 << level), self.first_word]
                .map(|first_word| Partners::Many(Self { first_word, level, ..self }))
        });
        let bits = if self.level == 0 { 0..64 } else { 0..0 };
        let singles = (bits.rev().filter(move |bit| self.bits >> bit & 1 == 1))
            .filter_map(move |bit| self.width.cut(self.first_word, bit).checked_sub(1))
            .filter(move |&run| runs.colors()[run] == self.color);
        halves.chain(singles.map(Partners::One))
    }
}

impl<S: Sets> Table<S> {
    /// The union of the offers of a span's runs. It recurses once for each level of the span.
    #[inline(never)]
    pub(super) fn span_offer(
        &mut self,
        span: Span,
        need: usize,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<Starts<S::Set>, SolveError> {
        if let Some(&offer) = self.span_offers.get(&(span, need)) {
            return Ok(offer);
        }
        if !self.sets.may_hold(span) {
            return Ok(Starts::none());
        }
        let offer = self.unite_offers(span.parts(runs), need, runs, meter)?;
        // A hash table is about half full.
        meter.charge::<((Span, usize), Starts<S::Set>)>(2)?;
        self.span_offers.try_reserve(1).map_err(|_| meter.refused())?;
        self.span_offers.insert((span, need), offer);
        Ok(offer)
    }
}
