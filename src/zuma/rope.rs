//! A long row that is cheap to change anywhere, and cheaper still where it last changed.

use std::hint::select_unpredictable as select;
use std::ops::Range;

use fearless_simd::Simd;

use super::index::{Index, Path};
use super::outward::{Leftward, More, Outward, Rightward};

use crate::Color;
use crate::prefetch::prefetch;

/// The blocks in a cache line.
const CACHE_LINE: usize = 32;

/// Where a leaf's blocks are: `..front` and `back..`, with its free room between them.
#[derive(Clone, Copy, Debug)]
struct Hole {
    front: u16,
    back: u16,
}

/// A row cut into leaves of up to `LEAF` blocks.
#[derive(Clone, Debug)]
pub(super) struct Rope<const LEAF: usize> {
    leaves: Vec<[Color; LEAF]>,
    /// Apart from the leaves, so that they stay in the cache.
    holes: Vec<Hole>,
    index: Index,
    length: usize,
    /// The leaf that was last visited.
    open: Path,
    /// How much that leaf has grown since. The index is told when another is opened.
    growth: isize,
}

impl<const LEAF: usize> Rope<LEAF> {
    pub fn new(blocks: &[Color]) -> Self {
        let filled = LEAF - LEAF / 4;
        let count = blocks.len().div_ceil(filled).max(1);
        let mut leaves = vec![[0; LEAF]; count];
        let mut holes = vec![Hole { front: 0, back: LEAF as u16 }; count];
        for ((leaf, hole), piece) in leaves.iter_mut().zip(&mut holes).zip(blocks.chunks(filled)) {
            leaf[..piece.len()].copy_from_slice(piece);
            hole.front = piece.len() as u16;
        }
        let index = Index::new(holes.iter().map(|hole| hole.front.into()));
        let open = index.path(0);
        Self { leaves, holes, index, length: blocks.len(), open, growth: 0 }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline]
    fn size(&self, leaf: usize) -> usize {
        let Hole { front, back } = self.holes[leaf];
        LEAF - usize::from(back - front)
    }

    #[inline]
    fn halves(&self, leaf: usize) -> [&[Color]; 2] {
        let (Hole { front, back }, blocks) = (self.holes[leaf], &self.leaves[leaf]);
        [&blocks[..front.into()], &blocks[back.into()..]]
    }

    /// The stretch of a leaf that holds the block at `place`.
    #[inline(never)]
    fn piece(&self, place: usize) -> &[Color] {
        let (leaf, offset) = match place.checked_sub(self.open.start) {
            Some(offset) if offset < self.size(self.open.leaf) => (self.open.leaf, offset),
            past_open => {
                let place = place.wrapping_add_signed(past_open.map_or(0, |_| -self.growth));
                let path = self.index.path(place + 1);
                (path.leaf, place - path.start)
            }
        };
        let [front, back] = self.halves(leaf);
        if offset < front.len() { front } else { back }
    }

    /// The row in consecutive pieces, none of them empty.
    pub fn slices(&self) -> impl Iterator<Item = &[Color]> {
        let mut place = 0;
        std::iter::from_fn(move || {
            let piece = (place < self.length).then(|| self.piece(place))?;
            place += piece.len();
            Some(piece)
        })
    }

    /// Opens the leaf at `gap`, and moves its hole there. A `guess` may save finding the leaf.
    #[inline(always)]
    pub fn seek<S: Simd>(&mut self, simd: S, gap: usize, guess: &Path) {
        if !self.reaches(self.open.leaf, self.open.start, gap) {
            self.close(simd);
            match self.index.start(guess) {
                Some(start) if self.reaches(guess.leaf, start, gap) => {
                    (self.open, self.open.start) = (*guess, start)
                }
                _ => self.index.find(simd, gap, &mut self.open),
            }
        }
        self.move_hole(gap - self.open.start);
    }

    #[inline(always)]
    fn reaches(&self, leaf: usize, start: usize, gap: usize) -> bool {
        gap.wrapping_sub(start) <= self.size(leaf)
    }

    /// Brings the index up to date.
    #[inline(always)]
    fn close<S: Simd>(&mut self, simd: S) {
        self.index.resize(simd, &self.open, std::mem::take(&mut self.growth));
    }

    /// Guesses which leaf will be at `gap` a few shots from now, and starts loading it.
    #[inline(always)]
    pub fn guess<S: Simd>(&self, simd: S, gap: usize, guess: &mut Path) {
        if !self.reaches(self.open.leaf, self.open.start, gap) {
            let indexed = self.length.wrapping_add_signed(-self.growth);
            self.index.find(simd, gap.min(indexed), guess);
            prefetch(&raw const self.holes[guess.leaf]);
            let leaf = self.leaves[guess.leaf].as_ptr();
            (0..=LEAF).step_by(CACHE_LINE).for_each(|block| prefetch(leaf.wrapping_add(block)));
        }
    }

    #[inline(always)]
    fn move_hole(&mut self, offset: usize) {
        let hole = &mut self.holes[self.open.leaf];
        let (front, back) = (usize::from(hole.front), usize::from(hole.back));
        let (distance, room) = (offset.abs_diff(front), back - front);
        if distance == 0 {
            return;
        }
        *hole = Hole { front: offset as u16, back: (offset + room) as u16 };
        let leaf = &mut self.leaves[self.open.leaf];
        let leftward = offset < front;
        if distance <= 2 {
            // The block at the hole's edge, and the one at `offset`, which may be the same. The
            // wide stores of a general copy would stall the loads that follow.
            let (near, far) = select(
                leftward,
                (front.wrapping_sub(1), offset),
                (back, (offset + room).wrapping_sub(1)),
            );
            let shift = select(leftward, room, room.wrapping_neg());
            leaf[near.wrapping_add(shift)] = leaf[near];
            leaf[far.wrapping_add(shift)] = leaf[far];
        } else {
            let (from, to) = select(leftward, (offset, offset + room), (back, front));
            leaf.copy_within(from..from + distance, to);
        }
    }

    /// The blocks that lead away from the hole, to the left and to the right.
    #[inline(always)]
    pub fn outward<'a>(
        &'a self,
    ) -> (Leftward<'a, Color, impl More<'a, Color>>, Rightward<'a, Color, impl More<'a, Color>>)
    {
        let [before, after] = self.halves(self.open.leaf);
        let (mut start, mut end) = (self.open.start, self.open.start + before.len() + after.len());
        let left = Outward::new(
            before,
            #[inline(always)]
            move || {
                let piece = if start > 0 { self.piece(start - 1) } else { &[] };
                start -= piece.len();
                piece
            },
        );
        let right = Outward::new(
            after,
            #[inline(always)]
            move || {
                let piece = if end < self.length { self.piece(end) } else { &[] };
                end += piece.len();
                piece
            },
        );
        (left, right)
    }

    /// Puts a block into the hole, at its right edge: the next shot at the same place moves nothing.
    #[inline(always)]
    pub fn insert<S: Simd>(&mut self, simd: S, color: Color) {
        // A gap at a leaf's edge may pass to the leaf before, which may be full too.
        while self.size(self.open.leaf) == LEAF {
            self.split(simd);
        }
        let hole = &mut self.holes[self.open.leaf];
        hole.back -= 1;
        self.leaves[self.open.leaf][usize::from(hole.back)] = color;
        self.growth += 1;
        self.length += 1;
    }

    /// Cuts the open leaf, which is full, in two, and seeks the same gap again.
    #[inline(always)]
    fn split<S: Simd>(&mut self, simd: S) {
        let leaf = self.open.leaf;
        let offset = usize::from(self.holes[leaf].front);
        let gap = self.open.start + offset;
        // More shots may follow near this one: they should find themselves in one roomy leaf.
        let cut = if offset <= LEAF / 8 || offset.abs_diff(LEAF / 2) < LEAF / 8 {
            LEAF / 4
        } else {
            LEAF / 2
        };
        self.close(simd);
        self.index.split(&self.open, self.leaves.len(), LEAF - cut);
        self.leaves.extend_from_within(leaf..=leaf);
        self.holes.push(Hole { front: 0, back: cut as u16 });
        self.holes[leaf] = Hole { front: cut as u16, back: LEAF as u16 };
        self.open = self.index.path(gap);
        self.move_hole(gap - self.open.start);
    }

    /// Removes a range of the row that reaches the hole.
    #[inline(always)]
    pub fn remove<S: Simd>(&mut self, simd: S, range: Range<usize>) {
        let gap = self.open.start + usize::from(self.holes[self.open.leaf].front);
        let removed = self.widen_hole(gap - range.start, range.end - gap);
        if removed < range.len() {
            self.remove_beyond(simd, range.start, range.len() - removed);
        }
    }

    /// Removes blocks on each side of the hole, as far as the leaf has them, and tells how many.
    #[inline(always)]
    fn widen_hole(&mut self, before: usize, after: usize) -> usize {
        let hole = &mut self.holes[self.open.leaf];
        let (before, after) =
            (before.min(hole.front.into()), after.min(LEAF - usize::from(hole.back)));
        *hole = Hole { front: hole.front - before as u16, back: hole.back + after as u16 };
        self.growth -= (before + after) as isize;
        self.length -= before + after;
        before + after
    }

    #[inline(always)]
    fn remove_beyond<S: Simd>(&mut self, simd: S, start: usize, mut count: usize) {
        while count > 0 {
            self.close(simd);
            self.index.find(simd, start + count, &mut self.open);
            self.move_hole(start + count - self.open.start);
            count -= self.widen_hole(count, 0);
        }
        // Leaves are never merged. Starting afresh is paid for by the blocks that have gone.
        if (self.leaves.len() - 1) * LEAF / 8 > self.length {
            let fresh = Self::new(&self.slices().collect::<Vec<_>>().concat());
            let old = std::mem::replace(self, fresh);
            self.index.succeed(&old.index);
        }
    }
}
