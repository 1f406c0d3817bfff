//! The rules on a plain array: the oracle for the fast boards, and what answers are replayed on.

use std::fmt;

use crate::{Color, Rules};

/// The most columns, and the most rows, that a board may have.
pub const MAX_SIDE: usize = 64;
/// A board's colors are the numbers below this.
pub const MAX_COLORS: usize = 16;

/// A place on a board.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left.
    pub col: usize,
}

/// Writes `row,col`, as a click is typed.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{},{}", self.row, self.col))
    }
}

/// Why some cells are not a board. The fields count from 0 and the messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A side is longer than [`MAX_SIDE`].
    #[error("{width} columns by {height} rows are more than the limit of {MAX_SIDE} by {MAX_SIDE}")]
    TooLarge {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// The cells do not fill the board exactly.
    #[error("the board has {expected} cells, but {found} were given")]
    WrongLength {
        /// Width times height.
        expected: usize,
        /// The cells given.
        found: usize,
    },
    /// A color is not below [`MAX_COLORS`].
    #[error("the block in row {}, column {} is past the limit of {MAX_COLORS} colors",
        .row + 1, .col + 1)]
    TooManyColors {
        /// The block's row.
        row: usize,
        /// The block's column.
        col: usize,
    },
    /// A block has an empty cell under it.
    #[error("the block in row {}, column {} floats above an empty cell", .row + 1, .col + 1)]
    Floating {
        /// The block's row.
        row: usize,
        /// The block's column.
        col: usize,
    },
    /// An empty column has blocks to its right.
    #[error("column {} is empty, but there are blocks to its right", .col + 1)]
    EmptyColumn {
        /// The empty column.
        col: usize,
    },
}

/// Why a click is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalClick {
    /// The cell is not on the board.
    #[error("the cell is outside the board of {width} columns and {height} rows")]
    Outside {
        /// The board's columns.
        width: usize,
        /// The board's rows.
        height: usize,
    },
    /// The cell holds no block.
    #[error("the cell is empty")]
    Empty,
    /// The cell's group is below [`Rules::min_group`].
    #[error("the group has {size} of the {min_group} blocks that a click needs")]
    TooSmall {
        /// The blocks in the group.
        size: usize,
        /// The blocks that a click needs.
        min_group: usize,
    },
}

/// A position: no block floats, and no empty column has blocks to its right.
///
/// Its width and height never change in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    cells: Vec<Option<Color>>,
}

impl Board {
    /// Makes a board from its cells, row by row from the top left.
    ///
    /// # Errors
    ///
    /// A [`BoardError`] that names the first place at fault.
    pub fn new(width: usize, height: usize, cells: Vec<Option<Color>>) -> Result<Self, BoardError> {
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(BoardError::TooLarge { width, height });
        }
        if cells.len() != width * height {
            return Err(BoardError::WrongLength { expected: width * height, found: cells.len() });
        }
        let board = Self { width, height, cells };
        for (Cell { row, col }, color) in board.filled() {
            if usize::from(color) >= MAX_COLORS {
                return Err(BoardError::TooManyColors { row, col });
            }
            if row + 1 < height && board.get(Cell { row: row + 1, col }).is_none() {
                return Err(BoardError::Floating { row, col });
            }
        }
        let is_empty = |col: usize| board.column(col).next().is_none();
        match (0..width).find(|&col| is_empty(col)) {
            Some(col) if !(col..width).all(is_empty) => Err(BoardError::EmptyColumn { col }),
            _ => Ok(board),
        }
    }

    /// The number of columns, empty ones included.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows, empty ones included.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The cells, row by row from the top left, as [`Board::new`] takes them.
    pub fn cells(&self) -> &[Option<Color>] {
        &self.cells
    }

    /// The color in a cell, or `None` if the cell is empty or outside the board.
    pub fn get(&self, Cell { row, col }: Cell) -> Option<Color> {
        (row < self.height && col < self.width).then(|| self.cells[row * self.width + col])?
    }

    /// The number of blocks.
    pub fn blocks(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// The blocks of one color that edges join to `cell`, which comes first. Empty if `cell` is.
    pub fn group(&self, cell: Cell) -> Vec<Cell> {
        self.unseen_group(cell, &mut vec![false; self.cells.len()])
    }

    /// The first cell, in reading order, of each group that may be clicked.
    pub fn legal_moves(&self, rules: Rules) -> Vec<Cell> {
        let mut seen = vec![false; self.cells.len()];
        let cells = self.filled().map(|(cell, _)| cell);
        let min_group = rules.min_group.max(1);
        cells.filter(|&cell| self.unseen_group(cell, &mut seen).len() >= min_group).collect()
    }

    /// Clicks a cell and returns the number of blocks removed.
    ///
    /// # Errors
    ///
    /// [`IllegalClick`], with the board unchanged.
    pub fn play(&mut self, cell: Cell, rules: Rules) -> Result<usize, IllegalClick> {
        if cell.row >= self.height || cell.col >= self.width {
            return Err(IllegalClick::Outside { width: self.width, height: self.height });
        }
        let group = self.group(cell);
        if group.is_empty() {
            return Err(IllegalClick::Empty);
        }
        if group.len() < rules.min_group {
            return Err(IllegalClick::TooSmall { size: group.len(), min_group: rules.min_group });
        }
        for Cell { row, col } in &group {
            self.cells[row * self.width + col] = None;
        }
        self.settle();
        Ok(group.len())
    }

    /// Every block with its cell, in reading order.
    pub(super) fn filled(&self) -> impl Iterator<Item = (Cell, Color)> {
        self.cells.iter().enumerate().filter_map(|(index, &color)| {
            Some((Cell { row: index / self.width, col: index % self.width }, color?))
        })
    }

    /// A column's blocks, from the bottom up.
    fn column(&self, col: usize) -> impl Iterator<Item = Color> {
        (0..self.height).rev().filter_map(move |row| self.get(Cell { row, col }))
    }

    fn unseen_group(&self, start: Cell, seen: &mut [bool]) -> Vec<Cell> {
        let Some(color) = self.get(start) else { return Vec::new() };
        let mut joins = |cell: Cell| {
            self.get(cell) == Some(color)
                && !std::mem::replace(&mut seen[cell.row * self.width + cell.col], true)
        };
        let mut group = Vec::from_iter(joins(start).then_some(start));
        let mut explored = 0;
        while let Some(&Cell { row, col }) = group.get(explored) {
            explored += 1;
            // A step off the top or the left wraps to a cell outside the board.
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let around = [(up, col), (row + 1, col), (row, left), (row, col + 1)];
            let cells = around.into_iter().map(|(row, col)| Cell { row, col });
            group.extend(cells.filter(|&cell| joins(cell)));
        }
        group
    }

    /// Lets blocks fall and closes empty columns.
    fn settle(&mut self) {
        let mut cells = vec![None; self.cells.len()];
        let kept = (0..self.width).filter(|&col| self.column(col).next().is_some());
        for (to, from) in kept.enumerate() {
            for (row, color) in (0..self.height).rev().zip(self.column(from)) {
                cells[row * self.width + to] = Some(color);
            }
        }
        self.cells = cells;
    }
}
