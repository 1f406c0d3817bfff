//! Dealing boards.

use rand::RngExt;

use super::dealer::within;
use super::{DealError, Family, Random, Request, backwards};
use crate::grid::{self, Board, Cell, MAX_COLORS, MAX_SIDE};
use crate::{Budget, Color, Goal, Progress, Rules};

/// Random boards to search before one is built instead.
const RANDOM_TRIES: usize = 3;
/// With more colors than this, a short search seldom empties a random board.
const MOST_RANDOM_COLORS: usize = 5;
/// A larger board takes far longer to search than to build.
const MOST_RANDOM_BLOCKS: usize = 300;
/// The work of each search, for each block of the board.
const WORK_A_BLOCK: u64 = 600;
const MOST_TRIES: usize = 200;

/// The boards to deal. Solvable means by clicks on groups of two or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridRequest {
    /// The columns.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// The colors to draw from.
    pub colors: usize,
    /// Only boards that can be emptied.
    pub solvable: bool,
}

/// A full board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealtBoard {
    /// The board.
    pub board: Board,
    /// Clicks that empty it, if it was dealt as solvable.
    pub solution: Option<Vec<Cell>>,
}

impl Request for GridRequest {
    type Puzzle = DealtBoard;

    fn deal(&self, random: &mut Random, budget: &Budget) -> Result<DealtBoard, DealError> {
        within("width", self.width, 1..=MAX_SIDE)?;
        within("height", self.height, 1..=MAX_SIDE)?;
        within("number of colors", self.colors, 1..=MAX_COLORS)?;
        let (blocks, colors) = (self.blocks(), self.colors as Color);
        if !self.solvable {
            return Ok(DealtBoard {
                board: self.board(Family::Random.row(blocks, colors, random)),
                solution: None,
            });
        }
        if blocks == 1 {
            return Err(DealError::Impossible("a board of one block is never solvable".to_owned()));
        }
        // Nothing looks as random as a random board, but with many colors few can be emptied.
        // Building one takes over then. It needs spare colors, and more than one row.
        let search = Budget {
            time: None,
            work: Some(WORK_A_BLOCK * blocks as u64),
            seed: random.random(),
            watcher: budget.watcher,
            ..Budget::default()
        };
        let is_worth_a_search =
            self.colors <= 3 || (self.colors <= MOST_RANDOM_COLORS && blocks <= MOST_RANDOM_BLOCKS);
        let random_tries = if is_worth_a_search { RANDOM_TRIES } else { 0 };
        for tries in 0..MOST_TRIES {
            budget.report(Progress::of(tries, MOST_TRIES))?;
            let builds = tries >= random_tries;
            if builds && let Some(built) = backwards::build(self, random) {
                return Ok(built);
            }
            if !builds || self.colors <= 3 || self.height == 1 {
                let family =
                    if builds && self.height == 1 { Family::Grammar } else { Family::Random };
                let board = self.board(family.row(blocks, colors, random));
                let answer = grid::solve(&board, Goal::Clear, Rules::default(), &search)?;
                if answer.left == 0 {
                    return Ok(DealtBoard { board, solution: Some(answer.clicks) });
                }
            }
        }
        Err(DealError::NotFound("solvable board of this size".to_owned()))
    }

    fn blocks(&self) -> usize {
        self.width * self.height
    }

    fn random_games(puzzle: &DealtBoard, count: usize, random: &mut Random) -> Vec<usize> {
        grid::random_games(&puzzle.board, Rules::default(), count, random)
    }
}

impl GridRequest {
    /// A full board of this size, from its colors row by row.
    pub(super) fn board(&self, colors: impl IntoIterator<Item = Color>) -> Board {
        let cells = colors.into_iter().map(Some).collect();
        Board::new(self.width, self.height, cells).expect("a full board within the limits is valid")
    }
}
