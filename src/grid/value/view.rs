//! Several positions side by side, as they are or as they would be with some blocks gone.

use fearless_simd::prelude::*;

use super::lanes::{Bits, Fall};

/// The planes of a view: the *main* or commonest color, the *second*, and then the *minor*
/// colors, numbered from 1 in two planes or, if there are more than three, in four.
pub const PLANES: usize = 6;

/// The planes that the color of this rank is in, as bits.
pub fn rank_code(rank: usize) -> u64 {
    if rank < 2 { 1 << rank } else { (rank as u64 - 1) << 2 }
}

/// One column of a view.
#[derive(Clone, Copy)]
pub struct Stack<V> {
    pub planes: [V; PLANES],
    pub filled: V,
    /// The blocks that share their color with the one above, and with the one to the right.
    pub up: V,
    pub right: V,
    /// The blocks with no neighbour of their color.
    pub lone: V,
}

impl<V: Copy> Stack<V> {
    pub fn empty(zero: V) -> Self {
        Self { planes: [zero; PLANES], filled: zero, up: zero, right: zero, lone: zero }
    }

    /// The cells of the main color, of the second, and of the minor ones.
    #[inline(always)]
    pub fn classes<S: Simd>(&self) -> [V; 3]
    where
        V: Bits<S>,
    {
        let [main, second, ..] = self.planes;
        [main, second, self.filled & !(main | second)]
    }
}

/// Columns between two empty ones. Columns that were emptied stay in place, and links cross them.
pub struct View<V> {
    stacks: Vec<Stack<V>>,
    /// The columns in use, in any lane.
    width: usize,
    /// The last two planes are in use.
    pub many_colors: bool,
}

impl<V: Copy> View<V> {
    pub fn new(zero: V, columns: usize, colors: usize) -> Self {
        Self { stacks: vec![Stack::empty(zero); columns + 2], width: 0, many_colors: colors > 5 }
    }

    /// Makes room for `width` columns, and hands them out to be filled in.
    #[inline(always)]
    pub fn reset(&mut self, width: usize) -> &mut [Stack<V>] {
        (self.width, self.stacks[width + 1]) = (width, self.stacks[0]);
        &mut self.stacks[1..=width]
    }

    #[inline(always)]
    pub fn zero(&self) -> V {
        self.stacks[0].filled
    }

    #[inline(always)]
    pub fn columns(&self) -> &[Stack<V>] {
        &self.stacks[1..=self.width]
    }

    /// Each column between its two neighbours.
    #[inline(always)]
    pub fn windows(&self) -> impl Iterator<Item = &[Stack<V>; 3]> {
        self.stacks[..self.width + 2].array_windows()
    }

    /// Becomes what is left of `source` when the classes that are `gone` lose all their blocks,
    /// and those that are `popped` lose all their groups at the same moment.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, source: &Self, gone: [bool; 3], popped: [bool; 3])
    where
        V: Bits<S>,
    {
        let zero = source.zero();
        let masks = [zero, !zero];
        let [gone, popped] = [gone, popped].map(|flags| flags.map(|flag| masks[usize::from(flag)]));
        let many_colors = self.many_colors;
        for (stack, source) in self.reset(source.width).iter_mut().zip(source.columns()) {
            let [main, second, minor] = source.classes();
            let gone = (main & gone[0]) | (second & gone[1]) | (minor & gone[2]);
            let popped = (main & popped[0]) | (second & popped[1]) | (minor & popped[2]);
            let fall = Fall::new(source.filled & !gone & (source.lone | !popped));
            stack.filled = fall.filled;
            for plane in 0..PLANES {
                if plane < 4 || many_colors {
                    stack.planes[plane] = fall.apply(source.planes[plane]);
                }
            }
        }
    }

    /// Finds the links and the lone blocks. Counts each class's lone blocks, and then all the
    /// blocks of the second and the minor colors.
    #[inline(always)]
    pub fn link<S: Simd>(&mut self) -> [V; 5]
    where
        V: Bits<S>,
    {
        let (zero, many_colors) = (self.zero(), self.many_colors);
        let stacks = &mut self.stacks[1..=self.width];
        let mut next = [zero; PLANES];
        for stack in stacks.iter_mut().rev() {
            let (mut differs_up, mut differs_right) = (zero, zero);
            for (plane, (next, &cells)) in next.iter_mut().zip(&stack.planes).enumerate() {
                if plane < 4 || many_colors {
                    differs_up |= cells ^ (cells >> 1);
                    differs_right |= cells ^ *next;
                    *next = stack.filled.if_empty(*next, cells);
                }
            }
            (stack.up, stack.right) = (stack.filled & !differs_up, stack.filled & !differs_right);
        }
        let (mut sums, mut left) = ([zero; 5], zero);
        for stack in stacks {
            stack.lone = stack.filled & !(stack.up | (stack.up << 1) | stack.right | left);
            left = stack.filled.if_empty(left, stack.right);
            let ([main, second, minor], lone) = (stack.classes(), stack.lone);
            for (sum, cells) in
                sums.iter_mut().zip([main & lone, second & lone, minor & lone, second, minor])
            {
                *sum += cells.count_ones();
            }
        }
        sums
    }
}
