//! Replaying a game, and finding the click that lost it.

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::{Position, Verdict};
use crate::{Budget, Progress, SolveError};

/// What became of a list of clicks. Moves count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Whether every click was legal. If not, the other fields are about those before `illegal`.
    pub legal: bool,
    /// The points of the clicks, and the bonus for ending the game there.
    pub score: u64,
    /// The blocks that they leave.
    pub left: usize,
    /// Whether those blocks can still be emptied.
    pub verdict: Verdict,
    /// Whether the puzzle could be emptied before the first click.
    pub start: Verdict,
    /// The move that turned a winning position into a losing one, if that is proved.
    pub fatal_move: Option<usize>,
    /// The first click that was against the rules.
    pub illegal: Option<IllegalMove>,
}

/// A click that is against the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IllegalMove {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The rule that it breaks.
    pub reason: String,
}

/// Replays clicks, and looks for the one that lost the game, with a logarithmic number of solves.
///
/// A position that is too large or hard for its solver is [`Verdict::Unknown`]: the replay stands.
///
/// # Errors
///
/// [`SolveError::Stopped`] if the watcher stops it.
pub fn check<P: Position>(
    start: &P,
    clicks: &[P::Click],
    budget: &Budget,
) -> Result<Review, SolveError> {
    let (end, illegal) = replay(start, clicks);
    let played = illegal.as_ref().map_or(clicks.len(), |illegal| illegal.index);
    // A position wins if a later one does, and loses if an earlier one does. So the positions
    // after fewer than `winning` moves win, and those after `losing` or more lose.
    let (mut winning, mut losing) = (if end.left() == 0 { played + 1 } else { 0 }, played + 1);
    let mut allowance = Allowance::new(budget);
    while winning < losing {
        // Later positions are smaller and so easier: go on past one that stays unknown.
        let mut from = winning;
        let mut gave_up = false;
        while from < losing {
            let moves = from.midpoint(losing);
            let settled = Progress::of(played + 1 - (losing - from), played + 1);
            match allowance
                .outlook(&replay(start, &clicks[..moves]).0, settled)
                .map(|outlook| outlook.verdict)
            {
                Ok(Verdict::Winning) => (winning, from) = (moves + 1, moves + 1),
                Ok(Verdict::Losing) => losing = moves,
                Ok(Verdict::Unknown) => from = moves + 1,
                Err(SolveError::Stopped) => return Err(SolveError::Stopped),
                Err(_) => (from, gave_up) = (moves + 1, true),
            }
        }
        if gave_up || !allowance.next_round() {
            break;
        }
    }
    let verdict_after = |moves| match moves {
        _ if moves < winning => Verdict::Winning,
        _ if moves >= losing => Verdict::Losing,
        _ => Verdict::Unknown,
    };
    Ok(Review {
        legal: illegal.is_none(),
        score: end.score(),
        left: end.left(),
        verdict: verdict_after(played),
        start: verdict_after(0),
        fatal_move: (winning == losing && (1..=played).contains(&losing)).then(|| losing - 1),
        illegal,
    })
}

fn replay<P: Position>(start: &P, clicks: &[P::Click]) -> (P, Option<IllegalMove>) {
    let mut position = start.clone();
    let illegal = clicks.iter().enumerate().find_map(|(index, &click)| {
        position.play(click).err().map(|error| IllegalMove { index, reason: error.to_string() })
    });
    (position, illegal)
}
