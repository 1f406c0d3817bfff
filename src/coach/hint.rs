//! Judging every legal click.

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::{Position, Verdict};
use crate::budget::check_limit;
use crate::{Budget, Progress, SolveError};

/// The most blocks that [`hint`] takes. It solves the puzzle once for each legal click.
pub const MAX_HINT_BLOCKS: usize = 10_000;

/// One legal click, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint<Click> {
    /// The group's first block.
    pub click: Click,
    /// The blocks in the group.
    pub size: usize,
    /// Whether the puzzle can be emptied after it.
    pub verdict: Verdict,
    /// The blocks left by the best game found that starts with it.
    pub left: usize,
}

/// Every legal click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hints<Click> {
    /// Best first: by verdict, then by blocks left, then in reading order.
    pub hints: Vec<Hint<Click>>,
}

/// Tells of each legal click whether it wins. The budget is for all of them together.
///
/// A search that is stopped after it has looked at every click returns what it knows.
///
/// # Errors
///
/// [`SolveError::TooLarge`] past [`MAX_HINT_BLOCKS`], and those of the puzzle's solver.
pub fn hint<P: Position>(position: &P, budget: &Budget) -> Result<Hints<P::Click>, SolveError> {
    let blocks = position.left();
    check_limit("blocks for a hint", blocks, MAX_HINT_BLOCKS)?;
    let unjudged = |click| Hint { click, size: 0, verdict: Verdict::Unknown, left: blocks };
    let mut hints: Vec<_> = position.legal_moves().into_iter().map(unjudged).collect();
    let mut allowance = Allowance::new(budget);
    let count = hints.len();
    loop {
        for (index, hint) in hints.iter_mut().enumerate() {
            let has_had_a_look = hint.size > 0;
            if hint.verdict != Verdict::Unknown || (has_had_a_look && allowance.is_spent()) {
                continue;
            }
            let mut next = position.clone();
            hint.size = next.play(hint.click).expect("the click is legal");
            let outlook = match allowance.outlook(&next, Progress::of(index, count)) {
                Err(SolveError::Stopped) if has_had_a_look => break,
                outlook => outlook?,
            };
            (hint.verdict, hint.left) = (outlook.verdict, outlook.left.min(hint.left));
        }
        if hints.iter().all(|hint| hint.verdict != Verdict::Unknown) || !allowance.next_round() {
            hints.sort_by_key(|hint| (hint.verdict, hint.left));
            return Ok(Hints { hints });
        }
    }
}
