//! Reads a row that lies in pieces, from a gap outward.

/// Gives the next stretch of blocks, or an empty one at the end of the row.
pub(super) trait More<'a, T: 'a>: FnMut() -> &'a [T] {}

impl<'a, T: 'a, F: FnMut() -> &'a [T]> More<'a, T> for F {}

pub(super) type Leftward<'a, T, M> = Outward<'a, T, M, true>;
pub(super) type Rightward<'a, T, M> = Outward<'a, T, M, false>;

/// The blocks that lead away from a gap, to the left or to the right.
pub(super) struct Outward<'a, T, M, const LEFT: bool> {
    /// The nearest stretch of them.
    near: &'a [T],
    more: M,
}

impl<'a, T: Copy + Eq, M: More<'a, T>, const LEFT: bool> Outward<'a, T, M, LEFT> {
    #[inline(always)]
    pub fn new(near: &'a [T], more: M) -> Self {
        Self { near, more }
    }

    #[inline(always)]
    fn nth(&self, distance: usize) -> T {
        self.near[if LEFT { self.near.len() - 1 - distance } else { distance }]
    }

    #[inline(always)]
    fn skip(&mut self, count: usize) {
        self.near = if LEFT { &self.near[..self.near.len() - count] } else { &self.near[count..] };
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Option<T> {
        if self.near.is_empty() {
            self.near = (self.more)();
        }
        (!self.near.is_empty()).then(|| self.nth(0))
    }

    /// Moves past the blocks of `color` that come next, and counts them.
    #[inline(always)]
    pub fn take_run(&mut self, color: T) -> usize {
        // Nearly every run has at most two blocks, but which is anybody's guess: no branch on it.
        if self.near.len() >= 3 {
            let same = |distance| usize::from(self.nth(distance) == color);
            let count = (same(0) | same(1) << 1 | same(2) << 2).trailing_ones() as usize;
            if count < 3 {
                self.skip(count);
                return count;
            }
        }
        let mut count = 0;
        while self.peek() == Some(color) {
            self.skip(1);
            count += 1;
        }
        count
    }
}
