//! The fewest shots that empty a row.

use super::Shot;
use super::meter::Halt;
use super::search::{Search, Verdict};
use super::shot::MIN_RUN;
use crate::budget::check_limit;
use crate::{Budget, Color, SolveError};

/// The longest row that [`solve`] takes.
pub const MAX_BLOCKS: usize = 500;
/// The largest hand that [`solve`] takes.
pub const MAX_HAND: usize = 250;

/// The positions that each aim gets on its first turn.
const FIRST_TURN: u64 = 1 << 12;

/// What the search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Whether the hand can empty the row, or `None` if the budget ran out first.
    pub solvable: Option<bool>,
    /// Shots that empty the row, if it is solvable.
    pub shots: Vec<Shot>,
    /// Whether it is proved that no fewer shots do. Only a search that is cut short leaves it open.
    pub fewest: bool,
    /// The positions that the search visited.
    pub work: u64,
}

/// Finds the fewest shots from `hand` that empty the row, or proves that there are none.
///
/// The time is exponential in the hand at worst. When `budget.time` or `budget.work` runs out, or
/// the watcher says stop, the answer holds what is known by then. A full table is only forgotten,
/// so a small `budget.memory` costs time and not the answer.
///
/// # Errors
///
/// [`SolveError::TooLarge`] past [`MAX_BLOCKS`] or [`MAX_HAND`], and [`SolveError::TooHard`] if
/// `budget.memory` cannot hold even the work on one position, which is at most 3 MB.
pub fn solve(blocks: &[Color], hand: &[Color], budget: &Budget) -> Result<Answer, SolveError> {
    check_limit("blocks", blocks.len(), MAX_BLOCKS)?;
    check_limit("blocks in hand", hand.len(), MAX_HAND)?;
    // A color with too few blocks for a run can never vanish. At most 250 others remain.
    let count = |blocks: &[Color], color| blocks.iter().filter(|&&block| block == color).count();
    let mut colors = [blocks, hand].concat();
    colors.sort_unstable();
    colors.dedup();
    colors.retain(|&color| count(blocks, color) + count(hand, color) >= MIN_RUN);
    let number = |color| colors.binary_search(color).ok().map(|number| number as u8);
    let mut answer = Answer { solvable: Some(false), shots: Vec::new(), fewest: false, work: 0 };
    let Some(row) = blocks.iter().map(number).collect::<Option<Vec<u8>>>() else {
        return Ok(answer);
    };
    let counts: Vec<u8> = colors.iter().map(|&color| count(hand, color) as u8).collect();

    let mut search = Search::new(&row, &counts, budget)?;
    // No game is shorter than `least`, and the best so far, if any, is `enough` shots long.
    let (mut least, mut enough) = (0, counts.iter().sum::<u8>() + 1);
    let (mut turn, mut proving) = (FIRST_TURN, true);
    // Two aims take turns: a game as short as can be, and any game shorter than the best.
    while least < enough {
        match search.run(if proving { least } else { enough - 1 }, turn) {
            Ok(Verdict::Game(shots)) => {
                enough = shots.len() as u8;
                answer.solvable = Some(true);
                answer.shots = shots
                    .iter()
                    .map(|&(at, color)| Shot { at, color: colors[usize::from(color)] })
                    .collect();
            }
            Ok(Verdict::Needs(needed)) => least = needed,
            Err(Halt::TurnOver) if proving => proving = false,
            Err(Halt::TurnOver) => (turn, proving) = (turn.saturating_mul(2), true),
            Err(Halt::Spent) => break,
        }
    }
    let (found, settled) = (answer.solvable == Some(true), least >= enough);
    Ok(Answer {
        solvable: (found || settled).then_some(found),
        fewest: found && settled,
        work: search.work(),
        ..answer
    })
}
