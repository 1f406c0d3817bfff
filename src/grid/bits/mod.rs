//! The rules on bitboards.
//!
//! A position is a few bit planes, one after the other. A plane is a word for each column, with
//! the bottom row in bit 0. A cell's bits across the planes spell its code: 0 for empty, and
//! from 1 up for the colors.

mod narrow;
mod wide;

use std::ops::{ControlFlow, Range};

use fearless_simd::{Simd, SimdInt, SimdIntElement};

use super::{Board, Cell, MAX_COLORS};

/// The words in a plane are a multiple of this.
pub const STRIDE_STEP: usize = 4;

/// The word that holds a column, and the moves on boards made of it.
pub trait Column: SimdIntElement + bytemuck::Pod + Into<u64> + Send + Sync {
    /// The most rows, and the most columns.
    const SIDE: usize = 8 * size_of::<Self>();
    /// One column from each of several positions.
    type Lanes<S: Simd>: SimdInt<S, Element = Self>;

    /// The low bits of `word`.
    fn truncate(word: u64) -> Self;

    /// The words in a plane of a board that is `width` wide.
    fn stride(width: usize) -> usize {
        width.max(1).next_multiple_of(STRIDE_STEP)
    }

    /// Visits each group that may be clicked, in the order of their spots.
    #[inline(always)]
    fn groups<S: Simd>(
        _: S,
        layout: Layout,
        position: &[Self],
        visit: impl FnMut(&Group<Self>) -> ControlFlow<()>,
    ) {
        wide::groups(layout, position, visit);
    }

    /// Writes to `after` what is left of `position` once `group` is clicked.
    #[inline(always)]
    fn click<S: Simd>(
        _: S,
        layout: Layout,
        position: &[Self],
        group: &Group<Self>,
        after: &mut [Self],
    ) {
        wide::click(layout, position, group, after);
    }
}

/// Evaluates `$body` with `$column` as the narrowest [`Column`] that holds `$board`.
macro_rules! with_column {
    ($board:expr, $column:ident => $body:expr) => {
        match $board.width().max($board.height()) {
            ..=16 => {
                type $column = u16;
                $body
            }
            17..=32 => {
                type $column = u32;
                $body
            }
            _ => {
                type $column = u64;
                $body
            }
        }
    };
}
pub(super) use with_column;

/// What all the positions of one game share.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// 3 for up to 7 colors, else 5.
    pub planes: usize,
    /// The words in a plane.
    pub stride: usize,
    /// The highest code.
    pub colors: usize,
    pub min_group: usize,
}

impl Layout {
    /// The words in a position.
    pub fn words(self) -> usize {
        self.planes * self.stride
    }

    /// The code of the block at `spot`.
    pub fn code<C: Column>(self, position: &[C], spot: Spot) -> usize {
        let bit =
            |plane: usize| position[plane * self.stride + usize::from(spot.x)].into() >> spot.y;
        (0..self.planes).map(|plane| (bit(plane) as usize & 1) << plane).sum()
    }

    /// The number of blocks with each code.
    pub fn census<C: Column>(self, position: &[C]) -> [usize; MAX_COLORS + 1] {
        let mut counts = [0; MAX_COLORS + 1];
        for x in 0..self.stride {
            for y in 0..self.filled(position, x).count_ones() {
                counts[self.code(position, Spot { x: x as u8, y: y as u8 })] += 1;
            }
        }
        counts
    }

    /// The cells of column `x` that hold a block.
    #[inline(always)]
    fn filled<C: Column>(self, position: &[C], x: usize) -> u64 {
        (0..self.planes).fold(0, |filled, plane| filled | position[plane * self.stride + x].into())
    }
}

/// A cell, counted from the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    pub fn at(cell: Cell, board: &Board) -> Self {
        Self { x: cell.col as u8, y: (board.height() - 1 - cell.row) as u8 }
    }

    pub fn cell(self, board: &Board) -> Cell {
        Cell { row: board.height() - 1 - usize::from(self.y), col: self.x.into() }
    }
}

/// Blocks that one click takes.
pub struct Group<'a, C> {
    /// A plane of the group's cells. On wide boards, only its own columns are meaningful.
    cells: &'a [C],
    pub columns: Range<usize>,
    pub size: usize,
    /// The lowest block of the first column.
    pub spot: Spot,
}

/// Turns a board into bit planes.
pub fn pack<C: Column>(board: &Board, min_group: usize) -> (Layout, Vec<C>) {
    let mut codes = [0; MAX_COLORS];
    let mut colors = 0;
    for (_, color) in board.filled() {
        if codes[usize::from(color)] == 0 {
            colors += 1;
            codes[usize::from(color)] = colors;
        }
    }
    let planes = if colors < 8 { 3 } else { 5 };
    let stride = C::stride(board.width());
    let layout = Layout { planes, stride, colors, min_group: min_group.max(1) };
    let mut position = vec![C::default(); layout.words()];
    for (Cell { row, col }, color) in board.filled() {
        for plane in 0..planes {
            let bit = codes[usize::from(color)] as u64 >> plane & 1;
            position[plane * stride + col] |= C::truncate(bit << (board.height() - 1 - row));
        }
    }
    (layout, position)
}

/// Closes the empty ones among `columns`.
fn close_columns<C: Column>(layout: Layout, position: &mut [C], columns: Range<usize>) {
    for x in columns.rev() {
        if layout.filled(position, x) == 0 {
            for plane in position.chunks_exact_mut(layout.stride) {
                plane.copy_within(x + 1.., x);
                plane[layout.stride - 1] = C::default();
            }
        }
    }
}

/// Multiplies, and folds the product's halves together.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9E37_79B9_7F4A_7C15) * u128::from(b ^ 0xD1B5_4A32_D192_ED03);
    product as u64 ^ (product >> 64) as u64
}

/// A hash that is the same on every platform.
#[inline(always)]
pub fn hash<C: Column>(position: &[C]) -> u64 {
    let (words, _) = bytemuck::cast_slice::<C, u8>(position).as_chunks::<8>();
    let (pairs, odd) = words.as_chunks::<2>();
    let mut sum = odd.first().map_or(0, |&word| u64::from_le_bytes(word));
    let mut salt = 0_u64;
    for &[a, b] in pairs {
        salt = salt.wrapping_add(0xA076_1D64_78BD_642F);
        sum ^= mix(u64::from_le_bytes(a) ^ salt, u64::from_le_bytes(b) ^ salt.rotate_left(29));
    }
    mix(sum, 0)
}

/// Writes a hash of each column, which is 0 for an empty one.
#[inline(always)]
pub fn hash_columns<C: Column>(layout: Layout, position: &[C], hashes: &mut [u32]) {
    let stride = C::stride(layout.stride);
    let hashes = &mut hashes[..stride];
    hashes.fill(0);
    for plane in 0..layout.planes {
        for (hash, &word) in hashes.iter_mut().zip(&position[plane * stride..][..stride]) {
            let word: u64 = word.into();
            let folded = word as u32 ^ ((word >> 32) as u32).wrapping_mul(0x85EB_CA6B);
            *hash = (*hash ^ folded).wrapping_mul(0x9E37_79B1).rotate_left(15);
        }
    }
}
