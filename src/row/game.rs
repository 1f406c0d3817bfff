//! A row in play, under the plain rules.

use std::ops::Range;

use crate::{Color, Rules};

/// Why a click was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalClick {
    /// No block is there.
    #[error("index {index} is past the end of a row of {len}")]
    PastTheEnd {
        /// Where the click was.
        index: usize,
        /// The blocks in the row.
        len: usize,
    },
    /// The run is shorter than [`Rules::min_group`].
    #[error("index {index} is in a run of {size}, and a click needs at least {min_group}")]
    TooSmall {
        /// Where the click was.
        index: usize,
        /// The blocks in its run.
        size: usize,
        /// The blocks that a click needs.
        min_group: usize,
    },
}

/// Marks the lack of a neighbour. No run has this index.
const NONE: usize = usize::MAX;

/// A run and its neighbours. A run that has vanished, or joined the one before it, has size 0.
#[derive(Clone, Copy, Debug)]
struct Run {
    color: Color,
    size: usize,
    before: usize,
    after: usize,
}

/// A row in play. Finding or clicking a run takes logarithmic time.
///
/// ```
/// use matchfall::{Rules, row::Game};
///
/// let mut game = Game::new(&[0, 1, 1, 0], Rules::default());
/// assert_eq!(game.play(2), Ok(1..3));
/// assert_eq!(game.blocks(), [0, 0]);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    runs: Vec<Run>,
    /// A Fenwick tree over the runs' sizes, which turns an index into a run.
    sums: Vec<usize>,
    first: usize,
    len: usize,
    points: u64,
}

impl Game {
    /// Starts a game, in linear time.
    pub fn new(blocks: &[Color], rules: Rules) -> Self {
        let mut runs: Vec<Run> = (blocks.chunk_by(|a, b| a == b).zip(0usize..))
            .map(|(run, place)| Run {
                color: run[0],
                size: run.len(),
                before: place.checked_sub(1).unwrap_or(NONE),
                after: place + 1,
            })
            .collect();
        if let Some(last) = runs.last_mut() {
            last.after = NONE;
        }
        let mut sums: Vec<usize> = runs.iter().map(|run| run.size).collect();
        for node in 0..sums.len() {
            let sum = sums[node];
            if let Some(parent) = sums.get_mut(node | (node + 1)) {
                *parent += sum;
            }
        }
        Self { rules, runs, sums, first: 0, len: blocks.len(), points: 0 }
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The blocks that are left.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the row has been cleared.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The row as it stands.
    pub fn blocks(&self) -> Vec<Color> {
        self.standing().flat_map(|run| std::iter::repeat_n(run.color, run.size)).collect()
    }

    /// The whole run around `index`, whether or not it may be clicked.
    pub fn run_at(&self, index: usize) -> Option<Range<usize>> {
        self.find(index).map(|(_, range)| range)
    }

    /// The first index of each run that may be clicked, from left to right.
    pub fn legal_moves(&self) -> Vec<usize> {
        let mut start = 0;
        let mut moves = Vec::new();
        for run in self.standing() {
            if run.size >= self.rules.min_group {
                moves.push(start);
            }
            start += run.size;
        }
        moves
    }

    /// Removes the run around `index`, and tells where it stood.
    ///
    /// # Errors
    ///
    /// [`IllegalClick`] if no block is there or its run is too short. The row is then unchanged.
    pub fn play(&mut self, index: usize) -> Result<Range<usize>, IllegalClick> {
        let (clicked, range) =
            self.find(index).ok_or(IllegalClick::PastTheEnd { index, len: self.len })?;
        let Run { size, before, after, .. } = self.runs[clicked];
        let min_group = self.rules.min_group;
        if size < min_group {
            return Err(IllegalClick::TooSmall { index, size, min_group });
        }
        self.remove(clicked);
        if let (Some(&left), Some(&right)) = (self.runs.get(before), self.runs.get(after))
            && left.color == right.color
        {
            self.remove(after);
            self.resize(before, left.size + right.size);
        }
        self.len -= size;
        self.points += self.rules.points(size);
        Ok(range)
    }

    /// The points so far, and the bonus for ending the game now.
    pub fn score(&self) -> u64 {
        self.points + self.rules.bonus(self.len)
    }

    fn standing(&self) -> impl Iterator<Item = &Run> {
        std::iter::successors(self.runs.get(self.first), |run| self.runs.get(run.after))
    }

    /// The run that holds `index`, and where it stands.
    fn find(&self, index: usize) -> Option<(usize, Range<usize>)> {
        let (mut run, mut start) = (0, 0);
        for level in (0..=self.sums.len().checked_ilog2()?).rev() {
            if let Some(&sum) = self.sums.get(run + (1 << level) - 1)
                && start + sum <= index
            {
                run += 1 << level;
                start += sum;
            }
        }
        Some((run, start..start + self.runs.get(run)?.size))
    }

    fn remove(&mut self, run: usize) {
        self.resize(run, 0);
        let Run { before, after, .. } = self.runs[run];
        match self.runs.get_mut(before) {
            Some(left) => left.after = after,
            None => self.first = after,
        }
        if let Some(right) = self.runs.get_mut(after) {
            right.before = before;
        }
    }

    fn resize(&mut self, run: usize, size: usize) {
        let old = std::mem::replace(&mut self.runs[run].size, size);
        let mut node = run;
        while let Some(sum) = self.sums.get_mut(node) {
            *sum = *sum - old + size;
            node |= node + 1;
        }
    }
}
