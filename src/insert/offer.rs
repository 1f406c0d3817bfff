//! The colors on offer, and which of them each gap has to try.

use std::ops::Range;

use super::history::{NEVER, Sides};
use super::trials::{Trial, Trials};
use crate::Color;

/// Up to this many colors, trying them all is faster than choosing.
const FEW_COLORS: usize = 5;
/// The rank of a color that is not on offer.
const ABSENT: u32 = u32::MAX;

/// The colors that the new block may have.
#[derive(Debug, Default)]
pub(super) struct Offer {
    /// By rank, without repeats.
    colors: Vec<Color>,
    /// By color.
    ranks: Vec<u32>,
    /// By rank, the latest trial of the color, as it started.
    latest: Vec<Trial>,
}

impl Offer {
    pub fn restart(&mut self, offered: &[Color]) {
        for color in self.colors.drain(..) {
            self.ranks[usize::from(color)] = ABSENT;
        }
        for &color in offered {
            let index = usize::from(color);
            self.ranks.resize(self.ranks.len().max(index + 1), ABSENT);
            if self.ranks[index] == ABSENT {
                self.ranks[index] = self.colors.len() as u32;
                self.colors.push(color);
            }
        }
        self.latest.clear();
        self.latest.resize(self.colors.len(), Trial { at: u32::MAX, ..Trial::default() });
    }

    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    pub fn ranks(&self) -> &[u32] {
        &self.ranks
    }

    /// Starts the trials for some gaps of a row of `length` blocks, and tells the steps made.
    pub fn start(
        &mut self,
        gaps: Range<u32>,
        length: u32,
        sides: &Sides,
        trials: &mut Trials,
    ) -> u64 {
        if self.colors.len() > FEW_COLORS {
            return gaps.map(|at| self.start_shown(at, length, sides, trials)).sum();
        }
        for &color in &self.colors {
            trials.push_gaps(gaps.clone(), color.into(), length);
        }
        0
    }

    /// Only a color that one side shows as it wears down can make the new block vanish. Each
    /// starts from the round that first shows it, and the first of the others stands for them all.
    fn start_shown(&mut self, at: u32, length: u32, sides: &Sides, trials: &mut Trials) -> u64 {
        let mut trial = Trial { at, color: 0, left: at, right: length - at, round: 1 };
        let (mut steps, mut unseen) = (0, self.colors.len());
        loop {
            steps += 1;
            let (left, right) = (sides[0].end(trial.left), sides[1].end(trial.right));
            for color in [left.color, right.color] {
                if let Some(&rank) = self.ranks.get(color as usize)
                    && let Some(latest) = self.latest.get_mut(rank as usize)
                    && latest.at != at
                {
                    let trial = Trial { color, ..trial };
                    // The same start from a gap further left ends alike and wins the tie.
                    if trial != (Trial { at, ..*latest }) {
                        trials.push(trial);
                    }
                    *latest = trial;
                    unseen -= 1;
                }
            }
            let round = left.round.min(right.round);
            if round == NEVER || unseen == 0 {
                break;
            }
            trial.left = sides[0].outlasting(trial.left, round).0;
            trial.right = sides[1].outlasting(trial.right, round).0;
            trial.round = round + 1;
        }
        if let Some(rank) = self.latest.iter().position(|latest| latest.at != at) {
            trials.push(Trial { color: self.colors[rank].into(), ..trial });
        }
        steps
    }
}
