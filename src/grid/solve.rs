//! Finds a good game on a board.

use fearless_simd::Level;

use super::bits::with_column;
use super::search::search;
use super::{Board, Cell};
use crate::{Budget, Goal, Rules, SolveError, row};

/// The best game that a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Answer {
    /// The points of all the clicks, and the end bonus.
    pub score: u64,
    /// The blocks left at the end.
    pub left: usize,
    /// It is proved that no game does better for the goal.
    #[serde(default)]
    pub optimal: bool,
    /// It is proved that no game empties the board. `false` does not say that one does.
    #[serde(default)]
    pub unclearable: bool,
    /// Each click is a cell of the board as it stands at that click.
    pub clicks: Vec<Cell>,
}

/// Finds the best game that the budget allows.
///
/// ```
/// use matchfall::grid::{self, Board};
/// use matchfall::{Budget, Goal, Rules};
///
/// let board = Board::new(3, 2, [0, 1, 0, 0, 1, 0].map(Some).to_vec())?;
/// let answer = grid::solve(&board, Goal::Score, Rules::default(), &Budget::default())?;
/// assert_eq!((answer.score, answer.left, answer.optimal), (1004, 0, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The search goes on until it has a proof or the budget is spent, so a budget with neither `time`
/// nor `work` ends only on small boards, on a board that is cleared, or by the watcher.
/// [`Goal::Clicks`] acts as [`Goal::Clear`]. One row or one column is solved exactly.
///
/// # Errors
///
/// None at present: a search that is stopped or short of memory returns its best game.
pub fn solve(
    board: &Board,
    goal: Goal,
    rules: Rules,
    budget: &Budget,
) -> Result<Answer, SolveError> {
    let goal = if goal == Goal::Score { goal } else { Goal::Clear };
    let search = || with_column!(board, C => search::<C>(board, goal, rules, budget, Level::new()));
    Ok(solve_as_row(board, goal, rules, budget).unwrap_or_else(search))
}

/// The exact answer, if the blocks form one row or one column and the row solver can give it.
fn solve_as_row(board: &Board, goal: Goal, rules: Rules, budget: &Budget) -> Option<Answer> {
    let bottom = board.height().checked_sub(1)?;
    let upright = board.get(Cell { row: bottom, col: 1 }).is_none();
    let cell = |index: usize| match upright {
        true => Cell { row: bottom.wrapping_sub(index), col: 0 },
        false => Cell { row: bottom, col: index },
    };
    let blocks = Vec::from_iter((0..).map_while(|index| board.get(cell(index))));
    if blocks.len() < board.blocks() {
        return None;
    }
    let answer = row::solve(&blocks, goal, rules, &Budget { watcher: None, ..*budget }).ok()?;
    let clicks = answer.clicks.into_iter().map(cell).collect();
    let (score, left) = (answer.score, answer.left);
    Some(Answer { score, left, optimal: true, unclearable: !answer.solvable, clicks })
}
