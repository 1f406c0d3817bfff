//! What rows and grids in play have in common.

use serde::{Deserialize, Serialize};

use crate::grid::{self, Board, Cell};
use crate::{Budget, Goal, Rules, SolveError, row};

/// Whether a position can be emptied. The better verdict is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It can: a game that empties it was found.
    Winning,
    /// The search ran out of budget. Only grids get this verdict.
    Unknown,
    /// It is proved that it cannot.
    Losing,
}

impl Verdict {
    /// The word for it, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Winning => "winning",
            Self::Unknown => "unknown",
            Self::Losing => "losing",
        }
    }
}

/// What a solver makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// Whether it can be emptied.
    pub verdict: Verdict,
    /// The blocks left by the best game found.
    pub left: usize,
}

/// A puzzle in play, with its rules.
pub trait Position: Clone {
    /// Where a click lands.
    type Click: Copy;
    /// Why a click is refused.
    type Illegal: std::error::Error;

    /// One click for each group that may be taken.
    fn legal_moves(&self) -> Vec<Self::Click>;

    /// Clicks, and returns the number of blocks removed.
    ///
    /// # Errors
    ///
    /// If the click is against the rules. The position is then unchanged.
    fn play(&mut self, click: Self::Click) -> Result<usize, Self::Illegal>;

    /// The blocks that are left.
    fn left(&self) -> usize;

    /// The points so far, and the bonus for ending the game now.
    fn score(&self) -> u64;

    /// Looks for the game that leaves the fewest blocks from here.
    ///
    /// # Errors
    ///
    /// Those of the puzzle's solver.
    fn outlook(&self, budget: &Budget) -> Result<Outlook, SolveError>;
}

impl Position for row::Game {
    type Click = usize;
    type Illegal = row::IllegalClick;

    fn legal_moves(&self) -> Vec<usize> {
        self.legal_moves()
    }

    fn play(&mut self, click: usize) -> Result<usize, Self::Illegal> {
        self.play(click).map(|run| run.len())
    }

    fn left(&self) -> usize {
        self.len()
    }

    fn score(&self) -> u64 {
        self.score()
    }

    fn outlook(&self, budget: &Budget) -> Result<Outlook, SolveError> {
        let answer = row::solve(&self.blocks(), Goal::Clear, self.rules(), budget)?;
        let verdict = if answer.solvable { Verdict::Winning } else { Verdict::Losing };
        Ok(Outlook { verdict, left: answer.left })
    }
}

/// A board in play: the position, its rules and the points so far.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GridGame {
    /// The board as it stands.
    pub board: Board,
    /// The rules that clicks follow.
    pub rules: Rules,
    /// The points of the clicks so far, without the end bonus.
    pub points: u64,
}

impl GridGame {
    /// Starts a game.
    pub fn new(board: Board, rules: Rules) -> Self {
        Self { board, rules, points: 0 }
    }
}

impl Position for GridGame {
    type Click = Cell;
    type Illegal = grid::IllegalClick;

    fn legal_moves(&self) -> Vec<Cell> {
        self.board.legal_moves(self.rules)
    }

    fn play(&mut self, click: Cell) -> Result<usize, Self::Illegal> {
        self.board.play(click, self.rules).inspect(|&size| self.points += self.rules.points(size))
    }

    fn left(&self) -> usize {
        self.board.blocks()
    }

    fn score(&self) -> u64 {
        self.points + self.rules.bonus(self.left())
    }

    fn outlook(&self, budget: &Budget) -> Result<Outlook, SolveError> {
        let answer = grid::solve(&self.board, Goal::Clear, self.rules, budget)?;
        let verdict = match answer.left {
            0 => Verdict::Winning,
            _ if answer.unclearable => Verdict::Losing,
            _ => Verdict::Unknown,
        };
        Ok(Outlook { verdict, left: answer.left })
    }
}
