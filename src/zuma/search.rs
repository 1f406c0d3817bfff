//! The fewest shots that empty a row.

use std::collections::HashSet;

use super::{Game, Shot};
use crate::{Budget, Color, Progress, SolveError};

/// The longest row that [`solve`] takes.
pub const MAX_BLOCKS: usize = 1000;
/// The largest hand that [`solve`] takes.
pub const MAX_HAND: usize = 250;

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
/// # Errors
///
/// [`SolveError::TooLarge`] past [`MAX_BLOCKS`] or [`MAX_HAND`].
pub fn solve(blocks: &[Color], hand: &[Color], budget: &Budget) -> Result<Answer, SolveError> {
    for (what, size, limit) in
        [("blocks", blocks.len(), MAX_BLOCKS), ("blocks in hand", hand.len(), MAX_HAND)]
    {
        if size > limit {
            return Err(SolveError::TooLarge { what, size, limit });
        }
    }
    let started = web_time::Instant::now();
    let mut hand = hand.to_vec();
    hand.sort_unstable();
    let mut seen = HashSet::new();
    let mut queue = std::collections::VecDeque::from([(blocks.to_vec(), hand, Vec::new())]);
    let mut work = 0;
    while let Some((row, hand, shots)) = queue.pop_front() {
        if row.is_empty() {
            return Ok(Answer { solvable: Some(true), shots, fewest: true, work });
        }
        work += 1;
        if budget.work.is_some_and(|limit| work > limit)
            || budget.time.is_some_and(|limit| started.elapsed() > limit)
            || budget.report(Progress::default()).is_err()
        {
            return Ok(Answer { solvable: None, shots: Vec::new(), fewest: false, work });
        }
        for (index, &color) in hand.iter().enumerate() {
            for at in 0..=row.len() {
                let (mut game, mut hand, shot) =
                    (Game::new(&row), hand.clone(), Shot { at, color });
                hand.remove(index);
                let played = game.shoot(shot).is_ok();
                let row: Vec<Color> = game.blocks().collect();
                if played && seen.insert((row.clone(), hand.clone())) {
                    queue.push_back((row, hand, [&shots[..], &[shot]].concat()));
                }
            }
        }
    }
    Ok(Answer { solvable: Some(false), shots: Vec::new(), fewest: false, work })
}
