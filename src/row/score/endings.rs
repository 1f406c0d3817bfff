//! Chooses which stretches to clear and which blocks to leave, with the end bonus in view.

use std::cmp::Reverse;
use std::ops::Range;

use super::chains::{NEVER, Points};
use crate::meter::Meter;
use crate::{Rules, SolveError};

/// A game on the row up to some cut.
#[derive(Clone, Copy, Debug)]
struct Ending {
    points: Points,
    left: u16,
    /// Where its last cleared stretch starts, or none if its last run stays.
    stretch: Option<u16>,
    /// The game that it extends.
    previous: u32,
}

impl Ending {
    /// Among equal scores, fewer blocks left is better. Then no group touches a block of its own
    /// color that is meant to stay.
    fn rank(self) -> (Points, Reverse<u16>) {
        (self.points, Reverse(self.left))
    }
}

/// For each cut, the best game for each count of blocks left that the bonus can tell apart.
#[derive(Clone, Debug, Default)]
pub(super) struct Endings {
    best: Vec<Ending>,
    /// The games for each cut. The last is for all counts that earn no bonus.
    width: usize,
}

impl Endings {
    pub fn reset(
        &mut self,
        rules: Rules,
        runs: usize,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        self.width = (0..).take_while(|&left| rules.bonus(left) > 0).count() + 1;
        let none = Ending { points: NEVER, left: 0, stretch: None, previous: 0 };
        meter.fill(&mut self.best, (runs + 1) * self.width, none)?;
        self.best[0].points = 0;
        Ok(())
    }

    /// Extends the games before `run` by leaving its blocks.
    pub fn leave(&mut self, run: usize, size: usize) {
        self.extend(run..run + 1, 0, size as u16, None);
    }

    /// Extends the games before a stretch by clearing it.
    #[inline(always)]
    pub fn clear(&mut self, stretch: Range<usize>, points: Points) {
        self.extend(stretch.clone(), points, 0, Some(stretch.start as u16));
    }

    #[inline(always)]
    fn extend(&mut self, over: Range<usize>, points: Points, left: u16, stretch: Option<u16>) {
        for previous in over.start * self.width..(over.start + 1) * self.width {
            let before = self.best[previous];
            let (points, left) = (before.points + points, before.left + left);
            let ending = Ending { points, left, stretch, previous: previous as u32 };
            let best = &mut self.best[over.end * self.width + (self.width - 1).min(left.into())];
            if points >= 0 && ending.rank() > best.rank() {
                *best = ending;
            }
        }
    }

    /// The stretches that the best game on the whole row clears, from right to left.
    pub fn best_stretches(&self, rules: Rules) -> impl Iterator<Item = Range<usize>> {
        let with_bonus = |&game: &usize| {
            let ending = self.best[game];
            let points = ending.points + rules.bonus(ending.left.into()) as Points;
            Ending { points, ..ending }.rank()
        };
        let best = (self.best.len() - self.width..self.best.len()).max_by_key(with_bonus);
        let previous = |&game: &usize| (game > 0).then(|| self.best[game].previous as usize);
        std::iter::successors(best, previous)
            .filter_map(|game| Some(usize::from(self.best[game].stretch?)..game / self.width))
    }
}
