//! Bit tricks on columns, for as many positions at once as a vector has lanes.

use fearless_simd::prelude::*;

use crate::grid::bits::Column;

/// The same column of several positions.
pub type Lanes<S, C> = <C as Column>::Lanes<S>;

/// What the features need of a vector of columns, beyond arithmetic.
pub trait Bits<S: Simd>: SimdInt<S, Element: Column> {
    #[inline(always)]
    fn of(simd: S, word: u64) -> Self {
        Self::splat(simd, Column::truncate(word))
    }

    /// `word` in every lane.
    #[inline(always)]
    fn like(self, word: u64) -> Self {
        Self::of(self.token(), word)
    }

    /// `empty` in the lanes that are 0, and `other` in the rest.
    #[inline(always)]
    fn if_empty(self, empty: Self, other: Self) -> Self {
        self.simd_eq(self.like(0)).select(empty, other)
    }

    /// `then` in the lanes that are not 0.
    #[inline(always)]
    fn and_then(self, then: Self) -> Self {
        self.if_empty(self.like(0), then)
    }

    /// `then` in the lanes that are 0.
    #[inline(always)]
    fn unless(self, then: Self) -> Self {
        self.if_empty(then, self.like(0))
    }

    /// 1 in the lanes that are not 0.
    #[inline(always)]
    fn any(self) -> Self {
        self.min(self.like(1))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & !(self - self.like(1))
    }

    /// The cells under the lowest of these, or all if there is none.
    #[inline(always)]
    fn beneath(self) -> Self {
        (self - self.like(1)) & !self
    }

    /// These cells and all that lie under one of them.
    #[inline(always)]
    fn shadow(mut self) -> Self {
        for step in 0..Self::Element::SIDE.ilog2() {
            self |= self >> (1 << step);
        }
        self
    }

    /// The runs of `within` that hold one of these cells, to at most 7 rows below it.
    #[inline(always)]
    fn runs(self, within: Self) -> Self {
        let mut cells = self & within;
        cells |= within & !(within + cells);
        let mut open = within;
        for step in 0..3 {
            cells |= open & (cells >> (1 << step));
            open &= open >> (1 << step);
        }
        cells
    }
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Bits<S> for V {}

/// How the blocks of a column fall when only some stay: a parallel bit extraction.
pub struct Fall<V> {
    /// The cells that hold a block afterwards.
    pub filled: V,
    /// Where the blocks land that fall 1, 2, 4 and more rows, each in its turn.
    landings: [V; 6],
}

impl<V> Fall<V> {
    #[inline(always)]
    pub fn new<S: Simd>(kept: V) -> Self
    where
        V: Bits<S>,
    {
        let steps = V::Element::SIDE.ilog2();
        let mut landings = [kept; 6];
        let (mut filled, mut gaps) = (kept, !kept << 1);
        for step in 0..steps {
            let mut odd_gaps_below = gaps;
            for span in 0..steps {
                odd_gaps_below ^= odd_gaps_below << (1 << span);
            }
            landings[step as usize] = (odd_gaps_below & filled) >> (1 << step);
            filled = (filled & !odd_gaps_below) | landings[step as usize];
            gaps &= !odd_gaps_below;
        }
        Self { filled, landings }
    }

    /// Where the kept ones of `cells` end up.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, mut cells: V) -> V
    where
        V: Bits<S>,
    {
        for step in 0..V::Element::SIDE.ilog2() {
            let landing = self.landings[step as usize];
            cells = (cells & !landing) | ((cells >> (1 << step)) & landing);
        }
        cells & self.filled
    }
}
