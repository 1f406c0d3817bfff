//! Finds the leaf that holds a place in the row: a B-tree of running totals.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

/// The most children of a node.
const FAN: usize = 2 * LANES;
const LANES: usize = 16;
/// The most levels. Nodes are half full or more, so this is room for 2²⁸ leaves.
const MOST_LEVELS: usize = 7;

/// A count of blocks. Signed, because every x86 compares those in vectors.
type Count = i32;

/// The most blocks that an index can count.
pub(super) const MOST_BLOCKS: usize = Count::MAX as usize;

#[derive(Clone, Debug)]
#[repr(C, align(64))]
struct Node {
    /// The blocks in each child and those before it. Unused slots repeat the total.
    ends: [Count; FAN],
    /// Leaves on the lowest level, and nodes above it.
    children: [u32; FAN],
    count: usize,
}

impl Node {
    /// Takes children with their sizes.
    fn new(children: &[(u32, Count)]) -> Self {
        let child = |slot| children.get(slot).copied().unwrap_or_default();
        let mut total = 0;
        let ends = from_fn(|slot| {
            total += child(slot).1;
            total
        });
        Self { ends, children: from_fn(|slot| child(slot).0), count: children.len() }
    }

    #[inline(always)]
    fn start(&self, slot: usize) -> Count {
        let before = self.ends[slot.wrapping_sub(1) % FAN];
        std::hint::select_unpredictable(slot == 0, 0, before)
    }

    fn total(&self) -> Count {
        self.ends[FAN - 1]
    }

    /// The children with their sizes.
    fn sized(&self) -> impl Iterator<Item = (u32, Count)> {
        (0..self.count).map(|slot| (self.children[slot], self.ends[slot] - self.start(slot)))
    }
}

/// The way to a leaf.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path {
    pub leaf: usize,
    /// The blocks before the leaf.
    pub start: usize,
    /// The node and its slot on each level, from the root down.
    turns: [(u32, u32); MOST_LEVELS],
    /// The index's `splits` when it was found.
    splits: u64,
}

/// The order and sizes of the leaves.
#[derive(Clone, Debug)]
pub(super) struct Index {
    nodes: Vec<Node>,
    root: u32,
    levels: usize,
    /// Goes up whenever leaves change their places. Never 0, so a default path never holds.
    splits: u64,
}

impl Index {
    /// Takes the sizes of the leaves 0, 1, 2 and so on, of which there is at least one.
    pub fn new(sizes: impl Iterator<Item = usize>) -> Self {
        let mut index = Self { nodes: Vec::new(), root: 0, levels: 0, splits: 1 };
        let mut level: Vec<_> = (0..).zip(sizes.map(|size| size as Count)).collect();
        while index.levels == 0 || level.len() > 1 {
            level = level.chunks(FAN).map(|children| index.add_node(children)).collect();
            index.levels += 1;
        }
        Self { root: level[0].0, ..index }
    }

    /// Makes sure that no path from the `old` index holds in this one.
    pub fn succeed(&mut self, old: &Self) {
        self.splits = old.splits + 1;
    }

    fn add_node(&mut self, children: &[(u32, Count)]) -> (u32, Count) {
        let node = Node::new(children);
        let sized = (self.nodes.len() as u32, node.total());
        self.nodes.push(node);
        sized
    }

    /// Finds the first leaf that ends at `gap` or later. Unless `gap` is 0, that leaf holds the
    /// block before the gap.
    #[inline(always)]
    pub fn find<S: Simd>(&self, simd: S, gap: usize, path: &mut Path) {
        let (mut child, mut rest) = (self.root, gap as Count);
        for turn in &mut path.turns[..self.levels] {
            let node = &self.nodes[child as usize];
            let mut slot = 0;
            for ends in node.ends.chunks_exact(LANES) {
                slot += i32x16::from_slice(simd, ends).simd_lt(rest).to_bitmask().count_ones();
            }
            *turn = (child, slot);
            rest -= node.start(slot as usize);
            child = node.children[slot as usize % FAN];
        }
        (path.leaf, path.start, path.splits) = (child as usize, gap - rest as usize, self.splits);
    }

    /// Counts anew the blocks before a leaf that was found earlier, if its path still holds.
    #[inline(always)]
    pub fn start(&self, path: &Path) -> Option<usize> {
        let start = |&(node, slot): &(u32, u32)| self.nodes[node as usize].start(slot as usize);
        let turns = &path.turns[..self.levels];
        (path.splits == self.splits).then(|| turns.iter().map(start).sum::<Count>() as usize)
    }

    /// [`Index::find`] for callers that are in no hurry.
    pub fn path(&self, gap: usize) -> Path {
        let mut path = Path::default();
        dispatch!(Level::new(), simd => self.find(simd, gap, &mut path));
        path
    }

    /// Notes that a leaf has grown by `change`, which may be negative.
    #[inline(always)]
    pub fn resize<S: Simd>(&mut self, simd: S, path: &Path, change: isize) {
        let change = i32x16::splat(simd, change as Count);
        for &(node, slot) in &path.turns[..self.levels] {
            let mut slots = i32x16::from_fn(simd, |lane| lane as Count);
            for ends in self.nodes[node as usize].ends.chunks_exact_mut(LANES) {
                let old = i32x16::from_slice(simd, ends);
                slots.simd_lt(slot as Count).select(old, old + change).store_slice(ends);
                slots += LANES as Count;
            }
        }
    }

    /// Notes that the last `size` blocks of a leaf have moved to the new `leaf`.
    pub fn split(&mut self, path: &Path, leaf: usize, size: usize) {
        self.splits += 1;
        let mut sibling = (leaf as u32, size as Count);
        for level in (0..self.levels).rev() {
            let (node, slot) = (path.turns[level].0 as usize, path.turns[level].1 as usize);
            let mut children = [(0, 0); FAN + 1];
            let count = self.nodes[node].count + 1;
            children.iter_mut().zip(self.nodes[node].sized()).for_each(|(to, child)| *to = child);
            children[slot].1 -= sibling.1;
            children[slot + 1..].rotate_right(1);
            children[slot + 1] = sibling;
            if count <= FAN {
                self.nodes[node] = Node::new(&children[..count]);
                return;
            }
            self.nodes[node] = Node::new(&children[..count / 2]);
            sibling = self.add_node(&children[count / 2..]);
        }
        let old_root = (self.root, self.nodes[self.root as usize].total());
        self.root = self.add_node(&[old_root, sibling]).0;
        self.levels += 1;
    }
}
