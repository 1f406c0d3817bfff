//! A goal and its rules, as one number to make large.

use crate::{Goal, Rules, Scoring};

/// What an empty board is worth when the goal is to clear it, and what each block left costs.
const CLEARED: i32 = 1000;
const PER_BLOCK_LEFT: i32 = 20;

/// A game's *worth* is the sum of its rewards and its ending.
pub struct Aim {
    pub rules: Rules,
    pub for_score: bool,
    /// By the size of the group.
    rewards: Vec<i32>,
}

impl Aim {
    /// For games with up to `blocks` blocks.
    pub fn new(goal: Goal, rules: Rules, blocks: usize) -> Self {
        let for_score = goal == Goal::Score;
        let reward =
            |size| if for_score && size >= rules.min_group { rules.points(size) } else { 0 };
        Self { rules, for_score, rewards: (0..=blocks).map(|size| reward(size) as i32).collect() }
    }

    /// How large the rewards are, beside those of the default rules.
    pub fn unit(&self) -> f32 {
        if self.for_score && self.rules.scoring == Scoring::PopStar { 5.0 } else { 1.0 }
    }

    /// What clicking `size` blocks earns, or 0 if they are too few.
    #[inline(always)]
    pub fn reward(&self, size: usize) -> i32 {
        self.rewards[size]
    }

    /// What ending with `left` blocks earns.
    #[inline(always)]
    pub fn ending(&self, left: usize) -> i32 {
        match left {
            _ if self.for_score => self.rules.bonus(left) as i32,
            0 => CLEARED,
            _ => -PER_BLOCK_LEFT * left as i32,
        }
    }

    /// The blocks that can never go, as their color has too few, given each color's count.
    #[inline(always)]
    pub fn stuck(&self, counts: impl Iterator<Item = usize>) -> usize {
        counts.map(|count| if count < self.rules.min_group { count } else { 0 }).sum()
    }

    /// The most that can still be earned: no two groups earn more than their union would.
    #[inline(always)]
    pub fn bound(&self, counts: impl Iterator<Item = usize> + Clone) -> i32 {
        counts.clone().map(|count| self.reward(count)).sum::<i32>()
            + self.ending(self.stuck(counts))
    }
}
