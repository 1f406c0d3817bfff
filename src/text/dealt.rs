//! The JSON shapes of dealt puzzles.

use serde::{Deserialize, Serialize};

use super::{Grid, Row};
use crate::generate::{Dealer, DealtBoard, GridRequest, RandomPlay, RowRequest};
use crate::grid::Cell;
use crate::{Budget, Color, Goal, Rules, SolveError, row};

/// A dealt row, with its best play and its difficulty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowLevel {
    /// The row, as text.
    pub row: String,
    /// Whether it can be emptied.
    pub solvable: bool,
    /// The fewest blocks that can be left.
    pub left: usize,
    /// Clicks that leave that many.
    pub clicks: Vec<usize>,
    /// How random play fares.
    #[serde(flatten)]
    pub random_play: RandomPlay,
}

impl Dealer<RowRequest> {
    /// A dealt row as text: all of one dealer's in letters or, past 26 colors, all in numbers.
    pub fn spell(&self, blocks: Vec<Color>) -> String {
        if self.request().colors > 26 {
            let number = |&color: &Color| usize::from(color) + 1;
            return format!("{:?}", blocks.iter().map(number).collect::<Vec<_>>());
        }
        Row::standard(blocks).to_string()
    }
}

impl RowLevel {
    /// Solves and measures a row that `dealer` dealt.
    ///
    /// # Errors
    ///
    /// Those of [`row::solve`].
    pub fn new(
        dealer: &Dealer<RowRequest>,
        blocks: Vec<Color>,
        budget: &Budget,
    ) -> Result<Self, SolveError> {
        let row::Answer { solvable, left, clicks, .. } =
            row::solve(&blocks, Goal::Clear, Rules::default(), budget)?;
        let random_play = dealer.measure(&blocks);
        Ok(Self { row: dealer.spell(blocks), solvable, left, clicks, random_play })
    }
}

/// A dealt board, with its solution and its difficulty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridLevel {
    /// The board, as text with a row a line.
    pub board: String,
    /// Its Tatham game ID, if it has at most nine colors.
    pub id: Option<String>,
    /// Clicks that empty it, if it was dealt as solvable.
    pub clicks: Option<Vec<Cell>>,
    /// How random play fares.
    #[serde(flatten)]
    pub random_play: RandomPlay,
}

impl GridLevel {
    /// Measures a board that `dealer` dealt.
    pub fn new(dealer: &Dealer<GridRequest>, dealt: DealtBoard) -> Self {
        let random_play = dealer.measure(&dealt);
        let grid = Grid::standard(dealt.board);
        Self { board: grid.to_string(), id: grid.tatham_id(), clicks: dealt.solution, random_play }
    }
}
