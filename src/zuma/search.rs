//! Looks depth first for a game of at most so many shots.

use super::bound::{Bound, HOPELESS};
use super::known::Known;
use super::meter::{Halt, Meter};
use super::outward::Outward;
use super::shot::chain_reaction;
use crate::{Budget, SolveError};

/// A gap and a color's number.
pub(super) type Move = (usize, u8);

/// What a run that is not cut short finds.
pub(super) enum Verdict {
    /// A game within the limit.
    Game(Vec<Move>),
    /// Every game takes at least so many shots, which is over the limit.
    Needs(u8),
}

/// The search for one puzzle. What it proves in one run serves the next.
///
/// A position is a string of bytes: how many blocks of each color are in hand, and then the row.
pub(super) struct Search<'a> {
    start: Vec<u8>,
    colors: usize,
    bound: Bound,
    known: Known,
    meter: Meter<'a>,
    /// The game that was found, from its last shot back.
    line: Vec<Move>,
}

impl<'a> Search<'a> {
    /// `hand` counts the blocks of each color.
    pub fn new(row: &[u8], hand: &[u8], budget: &Budget<'a>) -> Result<Self, SolveError> {
        let longest = row.len() + usize::from(hand.iter().sum::<u8>());
        let memory = budget.memory;
        let free =
            memory.checked_sub(Bound::bytes(longest)).ok_or(SolveError::TooHard { memory })?;
        Ok(Self {
            start: [hand, row].concat(),
            colors: hand.len(),
            bound: Bound::new(longest),
            known: Known::new(free),
            meter: Meter::new(budget),
            line: Vec::new(),
        })
    }

    pub fn work(&self) -> u64 {
        self.meter.work
    }

    /// Looks for a game of at most `limit` shots, in at most `work` more positions.
    pub fn run(&mut self, limit: u8, work: u64) -> Result<Verdict, Halt> {
        self.meter.start_turn(work);
        let start = self.start.clone();
        let mut needed = self.estimate(&start);
        if needed <= limit {
            needed = self.explore(&start, needed, limit)?;
        }
        Ok(if needed <= limit {
            Verdict::Game(self.line.drain(..).rev().collect())
        } else {
            Verdict::Needs(needed)
        })
    }

    /// The shots that a position needs at least, as far as is known without trying any.
    fn estimate(&mut self, position: &[u8]) -> u8 {
        if let Some(&mut needed) = self.known.needed(position) {
            return needed;
        }
        let (hand, row) = position.split_at(self.colors);
        let needed = self.bound.needed(row, hand, hand.iter().sum());
        self.known.add(position, needed);
        needed
    }

    /// The length of a game within `limit`, which is left in `line`, or else a higher number that
    /// every game needs. Recurses once for each shot, so [`MAX_HAND`](super::MAX_HAND) deep at most.
    fn explore(&mut self, position: &[u8], estimate: u8, limit: u8) -> Result<u8, Halt> {
        let (hand, row) = position.split_at(self.colors);
        if row.is_empty() {
            return Ok(0);
        }
        let mut next = Vec::with_capacity(position.len() + 1);
        let mut put_off = Vec::new();
        let mut least = HOPELESS;
        // Shots that bring the estimate down are followed at once. The others wait.
        for shot in moves(row, hand) {
            self.meter.tick()?;
            self.play(position, shot, &mut next);
            let needed = self.estimate(&next);
            if needed >= limit {
                least = least.min(needed);
            } else if needed >= estimate {
                put_off.push((needed, shot));
            } else {
                least = least.min(self.explore(&next, needed, limit - 1)?);
                if least < limit {
                    self.line.push(shot);
                    return Ok(least + 1);
                }
            }
        }
        put_off.sort_by_key(|&(needed, _)| needed);
        for (needed, shot) in put_off {
            self.play(position, shot, &mut next);
            least = least.min(self.explore(&next, needed, limit - 1)?);
            if least < limit {
                self.line.push(shot);
                return Ok(least + 1);
            }
        }
        let needed = least.saturating_add(1);
        match self.known.needed(position) {
            Some(known) => *known = needed,
            None => self.known.add(position, needed),
        }
        Ok(needed)
    }

    /// Writes the position after a shot into `next`.
    fn play(&self, position: &[u8], (at, color): Move, next: &mut Vec<u8>) {
        let (before, after) = position[self.colors..].split_at(at);
        let (leftward, rightward) = (Outward::new(before, || &[]), Outward::new(after, || &[]));
        let gone = chain_reaction(at, color, leftward, rightward, |_| ());
        next.clear();
        next.extend_from_slice(&position[..self.colors + gone.start]);
        next.extend(gone.is_empty().then_some(color));
        next.extend_from_slice(&position[self.colors + gone.end..]);
        next[usize::from(color)] -= 1;
    }
}

/// Every shot, first those in front of their own color. One that follows its own color is left
/// out: it makes the same row as in the gap before.
fn moves(row: &[u8], hand: &[u8]) -> impl Iterator<Item = Move> {
    let joining =
        row.iter().copied().enumerate().filter(|&(_, color)| hand[usize::from(color)] > 0);
    let held = (0..hand.len() as u8).filter(|&color| hand[usize::from(color)] > 0);
    let apart = held
        .flat_map(|color| (0..=row.len()).map(move |at| (at, color)))
        .filter(|&(at, color)| row.get(at) != Some(&color));
    joining.chain(apart).filter(|&(at, color)| row[..at].last() != Some(&color))
}
