//! Finds a good game on a board.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use web_time::Instant;

use super::{Board, Cell};
use crate::generate::Random;
use crate::{Budget, Goal, Progress, Rules, SolveError};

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
/// # Errors
///
/// None so far: a stopped search returns its best game.
pub fn solve(
    board: &Board,
    goal: Goal,
    rules: Rules,
    budget: &Budget,
) -> Result<Answer, SolveError> {
    let start = Instant::now();
    let worth =
        |game: &Answer| if goal == Goal::Score { game.score as i64 } else { -(game.left as i64) };
    let mut best: Option<Answer> = None;
    let mut seen = HashSet::new();
    let mut stack = vec![(board.clone(), Answer::default())];
    while let Some((board, mut game)) = stack.pop() {
        let moves = board.legal_moves(rules);
        for &cell in &moves {
            let (mut board, mut game) = (board.clone(), game.clone());
            game.score += board.play(cell, rules).map_or(0, |size| rules.points(size));
            game.clicks.push(cell);
            if seen.insert((board.clone(), game.score)) {
                stack.push((board, game));
            }
        }
        if moves.is_empty() {
            game.left = board.blocks();
            game.score += rules.bonus(game.left);
            best = best.into_iter().chain([game]).max_by_key(worth);
        }
        let Some(best) = &best else { continue };
        if goal != Goal::Score && best.left == 0 {
            break;
        }
        let progress = Progress { done: 0.0, score: Some(best.score), left: Some(best.left) };
        if budget.report(progress).is_err()
            || budget.time.is_some_and(|time| start.elapsed() > time)
            || seen.len() as u64 > budget.work.unwrap_or(u64::MAX).min(500_000)
        {
            return Ok(best.clone());
        }
    }
    let best = best.unwrap_or_default();
    Ok(Answer { optimal: true, unclearable: goal != Goal::Score && best.left > 0, ..best })
}

/// The share of `playouts` games that empty the board when each click takes a random group.
pub fn random_win_rate(board: &Board, rules: Rules, playouts: usize, random: &mut Random) -> f64 {
    let wins = (0..playouts).filter(|_| {
        let mut board = board.clone();
        while let Some(&cell) = board.legal_moves(rules).choose(random) {
            let _ = board.play(cell, rules);
        }
        board.blocks() == 0
    });
    wins.count() as f64 / playouts.max(1) as f64
}
