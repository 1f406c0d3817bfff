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
    /// The blocks that [`Removal::Largest`] takes.
    pub marked: V,
}

impl<V: Copy> Stack<V> {
    pub fn empty(zero: V) -> Self {
        Self {
            planes: [zero; PLANES],
            filled: zero,
            up: zero,
            right: zero,
            lone: zero,
            marked: zero,
        }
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

/// One color in one column of a view.
#[derive(Clone, Copy)]
pub struct Strand<V> {
    pub cells: V,
    /// The cells of all the colors.
    pub filled: V,
}

/// Picks one color out of stacks. It is no iterator, since an adapter that the compiler does not
/// inline loses the vector instructions.
pub struct Sieve<V> {
    /// All ones for each plane that the color is not in.
    flips: [V; PLANES],
    many_colors: bool,
}

impl<V> Sieve<V> {
    #[inline(always)]
    pub fn strand<S: Simd>(&self, stack: &Stack<V>) -> Strand<V>
    where
        V: Bits<S>,
    {
        let mut cells = stack.filled;
        for plane in 0..PLANES {
            if plane < 4 || self.many_colors {
                cells &= stack.planes[plane] ^ self.flips[plane];
            }
        }
        Strand { cells, filled: stack.filled }
    }
}

/// The blocks that a rough step takes away, all at the same moment.
#[derive(Clone, Copy)]
pub enum Removal {
    /// All the blocks of the chosen classes.
    Blocks([bool; 3]),
    /// All their groups.
    Groups([bool; 3]),
    /// The largest group of the color with this rank, which must be [`Stack::marked`].
    Largest(usize),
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

    #[inline(always)]
    pub fn columns_mut(&mut self) -> &mut [Stack<V>] {
        &mut self.stacks[1..=self.width]
    }

    /// What picks out the color with this rank.
    #[inline(always)]
    pub fn color<S: Simd>(&self, rank: usize) -> Sieve<V>
    where
        V: Bits<S>,
    {
        let mut flips = [self.zero(); PLANES];
        for (plane, flip) in flips.iter_mut().enumerate() {
            *flip = flip.like((rank_code(rank) >> plane & 1).wrapping_sub(1));
        }
        Sieve { flips, many_colors: self.many_colors }
    }

    /// Each column between its two neighbours.
    #[inline(always)]
    pub fn windows(&self) -> impl Iterator<Item = &[Stack<V>; 3]> {
        self.stacks[..self.width + 2].array_windows()
    }

    /// Becomes what is left of `source` after a removal.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, source: &Self, removal: Removal)
    where
        V: Bits<S>,
    {
        let zero = source.zero();
        let masks = [zero, !zero];
        let mask = |flag: bool| masks[usize::from(flag)];
        let ([main, second, minor], spares_lone, takes_marked) = match removal {
            Removal::Blocks(classes) => (classes, false, false),
            Removal::Groups(classes) => (classes, true, false),
            Removal::Largest(_) => ([false; 3], false, true),
        };
        let classes = [mask(main), mask(second), mask(minor)];
        let (spares_lone, takes_marked) = (mask(spares_lone), mask(takes_marked));
        let many_colors = self.many_colors;
        for (stack, source) in self.reset(source.width).iter_mut().zip(source.columns()) {
            let [main, second, minor] = source.classes();
            let chosen = (main & classes[0]) | (second & classes[1]) | (minor & classes[2]);
            let gone = (chosen & !(source.lone & spares_lone)) | (source.marked & takes_marked);
            let fall = Fall::new(source.filled & !gone);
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
