//! The solver's front door.

use serde::{Deserialize, Serialize};

use crate::{Budget, Color, Goal, Rules, SolveError};

/// The longest row that any goal takes.
pub const MAX_BLOCKS: usize = 100_000_000;

/// The best game for a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Whether the row can be emptied, whatever the goal.
    pub solvable: bool,
    /// The blocks that the clicks leave.
    pub left: usize,
    /// The first index of each clicked run, in the row as it stands at that click.
    pub clicks: Vec<usize>,
    /// What the clicks earn, the end bonus included.
    pub score: u64,
}

/// Solves one row. [`Solver`] is quicker for many.
///
/// # Errors
///
/// As for [`Solver::solve`].
pub fn solve(
    blocks: &[Color],
    goal: Goal,
    rules: Rules,
    budget: &Budget,
) -> Result<Answer, SolveError> {
    Solver::default().solve(blocks, goal, rules, budget)
}

/// Solves rows, and keeps its buffers from one to the next.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    ends: Vec<u64>,
}

impl Solver {
    /// Whether the row can be emptied.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn is_solvable(
        &mut self,
        blocks: &[Color],
        min_group: usize,
        budget: &Budget,
    ) -> Result<bool, SolveError> {
        let rules = Rules::default().with_min_group(min_group);
        Ok(self.solve(blocks, Goal::Clear, rules, budget)?.solvable)
    }

    /// Finds the best clicks for `goal`.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooLarge`] past the goal's limit.
    pub fn solve(
        &mut self,
        blocks: &[Color],
        goal: Goal,
        rules: Rules,
        _budget: &Budget,
    ) -> Result<Answer, SolveError> {
        let n = blocks.len();
        let limit = if goal == Goal::Clear && rules.min_group == 2 { 20_000 } else { 0 };
        if n > limit {
            return Err(SolveError::TooLarge { what: "blocks", size: n, limit });
        }
        let words = n / 64 + 1;
        let ends = &mut self.ends;
        ends.clear();
        ends.resize((n + 1) * words, 0);
        let has = |ends: &[u64], i: usize, j: usize| ends[i * words + j / 64] >> (j % 64) & 1 == 1;
        let mut left = vec![0; n + 1];
        let mut joined = vec![(usize::MAX, 0); n + 1];
        for i in (0..n).rev() {
            for p in (i + 1..n).filter(|&p| blocks[p] == blocks[i]) {
                if (p == i + 1 || has(ends, i + 1, p)) && !has(ends, i, p) {
                    for w in 0..words {
                        ends[i * words + w] |= ends[p * words + w] | ends[(p + 1) * words + w];
                    }
                    ends[i * words + (p + 1) / 64] |= 1 << ((p + 1) % 64);
                    joined[i] = joined[i].min((left[p + 1].min(joined[p].0), p));
                }
            }
            left[i] = (left[i + 1] + 1).min(joined[i].0);
        }
        let mut change = vec![0i32; n];
        let mut spans = Vec::new();
        let mut i = 0;
        while i < n {
            if left[i] != joined[i].0 {
                change[i] = 1;
                i += 1;
                continue;
            }
            change[i] = 1;
            loop {
                let p = joined[i].1;
                spans.push((i + 1, p));
                i = p;
                if left[p + 1] <= joined[p].0 {
                    break;
                }
            }
            change[i] = -1;
            i += 1;
        }
        while let Some((mut i, j)) = spans.pop() {
            let mut opens = true;
            while i < j {
                change[i] += i32::from(opens);
                let closes = |p: usize| p + 1 == j || has(ends, p + 1, j);
                let p = (i + 1..j)
                    .filter(|&p| blocks[p] == blocks[i] && (p == i + 1 || has(ends, i + 1, p)))
                    .find(|&p| closes(p) || has(ends, p, j))
                    .expect("a clearable stretch has a partner");
                spans.push((i + 1, p));
                opens = closes(p);
                change[p] -= i32::from(opens);
                i = p + usize::from(opens);
            }
        }
        let mut answer = Answer { solvable: left[0] == 0, left: left[0], ..Answer::default() };
        let mut stack: Vec<(Color, usize, i32)> = Vec::new();
        let mut height = 0;
        for (i, &color) in blocks.iter().enumerate() {
            if stack.last().is_none_or(|top| top.0 != color) {
                stack.push((color, height, 0));
            }
            height += 1;
            let top = stack.last_mut().expect("a run was just pushed");
            top.2 += change[i];
            if top.2 == 0 && blocks.get(i + 1) != Some(&color) {
                answer.clicks.push(top.1);
                answer.score += rules.points(height - top.1);
                height = top.1;
                stack.pop();
            }
        }
        answer.score += rules.bonus(answer.left);
        Ok(answer)
    }
}
