//! The little linear algebra that training needs.

use std::ops::{Index, IndexMut};

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

/// Numbers in rows. Each row is padded with zeros to a whole number of tiles.
#[derive(Clone)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    pitch: usize,
    pub numbers: Vec<f32>,
}

/// The rows and the columns of a product that are summed together.
const TILE: (usize, usize) = (4, 32);

impl Matrix {
    pub fn zero(rows: usize, columns: usize) -> Self {
        let pitch = columns.next_multiple_of(TILE.1);
        Self { rows, columns, pitch, numbers: vec![0.0; rows.next_multiple_of(TILE.0) * pitch] }
    }

    /// `self` times `other`.
    pub fn times(&self, other: &Self) -> Self {
        dispatch!(Level::new(), simd => self.product(simd, self.rows, (self.pitch, 1), other))
    }

    /// The transpose of `self`, times `other`.
    pub fn transposed_times(&self, other: &Self) -> Self {
        dispatch!(Level::new(), simd => self.product(simd, self.columns, (1, self.pitch), other))
    }

    pub fn transposed(&self) -> Self {
        let mut result = Self::zero(self.columns, self.rows);
        for row in 0..self.rows {
            (0..self.columns).for_each(|column| result[column][row] = self[row][column]);
        }
        result
    }

    #[inline(always)]
    fn product<S: Simd>(&self, simd: S, rows: usize, steps: (usize, usize), other: &Self) -> Self {
        let mut result = Self::zero(rows, other.columns);
        for row in (0..rows).step_by(TILE.0) {
            for column in (0..other.pitch).step_by(TILE.1) {
                let mut sums = [[f32x16::splat(simd, 0.0); 2]; TILE.0];
                for inner in 0..other.rows {
                    let right = &other.numbers[inner * other.pitch + column..][..TILE.1];
                    let right = [
                        f32x16::from_slice(simd, &right[..16]),
                        f32x16::from_slice(simd, &right[16..]),
                    ];
                    for (offset, sums) in sums.iter_mut().enumerate() {
                        let left = self.numbers[(row + offset) * steps.0 + inner * steps.1];
                        *sums = [sums[0] + right[0] * left, sums[1] + right[1] * left];
                    }
                }
                for (offset, sums) in sums.into_iter().enumerate() {
                    let out = &mut result.numbers[(row + offset) * other.pitch + column..];
                    sums[0].store_slice(&mut out[..16]);
                    sums[1].store_slice(&mut out[16..32]);
                }
            }
        }
        result
    }

    /// The inverse of the Cholesky factor of `self` plus `damping` on the diagonal.
    ///
    /// For the second moments of some inputs, it is the map that makes them uncorrelated.
    pub fn whitener(&self, damping: f64) -> Self {
        let size = self.rows;
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let mut factor = vec![vec![0.0; size]; size];
        for row in 0..size {
            for column in 0..=row {
                let rest =
                    f64::from(self[row][column]) - dot(&factor[row][..column], &factor[column]);
                factor[row][column] = if row == column {
                    (rest.max(0.0) + damping).sqrt()
                } else {
                    rest / factor[column][column]
                };
            }
        }
        let mut inverse = Self::zero(size, size);
        for column in 0..size {
            let mut solved = Vec::new();
            for row in column..size {
                let rest = f64::from(row == column) - dot(&solved, &factor[row][column..]);
                solved.push(rest / factor[row][row]);
                inverse[row][column] = solved[row - column] as f32;
            }
        }
        inverse
    }
}

impl Index<usize> for Matrix {
    type Output = [f32];

    fn index(&self, row: usize) -> &[f32] {
        &self.numbers[row * self.pitch..][..self.columns]
    }
}

impl IndexMut<usize> for Matrix {
    fn index_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.numbers[row * self.pitch..][..self.columns]
    }
}
