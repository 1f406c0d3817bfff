//! Dealing puzzles to order, and sorting them by difficulty.

use serde::{Deserialize, Serialize};

use super::{Random, seeded};
use crate::{Budget, Progress, SolveError};

/// The puzzles that set the scale of difficulty for a kind of puzzle.
const SAMPLES: usize = 30;
/// A third of the puzzles should qualify, so this many failures mean that next to none do.
const MOST_DRAWS: usize = 300;
/// The random games that measure a puzzle, and the fewest for one so long that they agree.
const GAMES: std::ops::RangeInclusive<usize> = 4..=100;

/// How a puzzle compares with others of its size and colors, by [`RandomPlay::random_left`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    /// Among the third on which random play does best.
    Easy,
    /// Among the middle third.
    Medium,
    /// Among the third on which random play does worst.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name that users type.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// How a player fares who clicks any legal group with even odds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RandomPlay {
    /// The blocks left, on average.
    pub random_left: f64,
    /// The share of games that empty the puzzle.
    pub random_wins: f64,
}

/// Why no puzzle was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// No such puzzle exists, or the request is past a limit.
    #[error("{0}")]
    Impossible(String),
    /// Such a puzzle may exist, but a bounded search found none.
    #[error("found no {0} in many tries; there may be none")]
    NotFound(String),
    /// The solver that checks each puzzle gave up.
    #[error(transparent)]
    Solver(#[from] SolveError),
}

/// A kind of puzzle to deal: a [`RowRequest`](super::RowRequest) or a
/// [`GridRequest`](super::GridRequest).
pub trait Request {
    /// One such puzzle.
    type Puzzle;

    /// Makes a puzzle. Only the budget's memory and watcher count, so that the seed decides all.
    ///
    /// # Errors
    ///
    /// [`DealError`] if there is none to be had.
    fn deal(&self, random: &mut Random, budget: &Budget) -> Result<Self::Puzzle, DealError>;

    /// How many blocks a puzzle has.
    fn blocks(&self) -> usize;

    /// The blocks left by each of `count` random games.
    fn random_games(puzzle: &Self::Puzzle, count: usize, random: &mut Random) -> Vec<usize>;
}

/// Deals puzzle after puzzle from one seed.
///
/// ```
/// use matchfall::Budget;
/// use matchfall::generate::{Dealer, RowRequest};
///
/// let request = RowRequest { length: 40, colors: 3, solvable: Some(true), family: None };
/// let row = Dealer::new(request, None, 7).deal(&Budget::default())?;
/// assert_eq!(row.len(), 40);
/// # Ok::<(), matchfall::generate::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer<R> {
    request: R,
    difficulty: Option<Difficulty>,
    random: Random,
    /// The measures at which medium and hard puzzles begin.
    scale: Option<[f64; 2]>,
}

impl<R: Request> Dealer<R> {
    /// A dealer of any puzzles that meet `request`, or only of those of one difficulty.
    pub fn new(request: R, difficulty: Option<Difficulty>, seed: u64) -> Self {
        Self { request, difficulty, random: seeded(seed), scale: None }
    }

    /// What it deals.
    pub fn request(&self) -> &R {
        &self.request
    }

    /// Makes the next puzzle.
    ///
    /// # Errors
    ///
    /// [`DealError`] if there is none to be had, after a bounded number of tries.
    pub fn deal(&mut self, budget: &Budget) -> Result<R::Puzzle, DealError> {
        let Some(wanted) = self.difficulty else {
            return self.request.deal(&mut self.random, budget);
        };
        let [medium, hard] = self.scale.map_or_else(|| self.find_scale(budget), Ok)?;
        self.scale = Some([medium, hard]);
        for _ in 0..MOST_DRAWS {
            let puzzle = self.request.deal(&mut self.random, budget)?;
            let left = self.measure(&puzzle).random_left;
            if Difficulty::ALL[usize::from(left > medium) + usize::from(left > hard)] == wanted {
                return Ok(puzzle);
            }
        }
        Err(DealError::NotFound(format!("{} puzzle of this size", wanted.name())))
    }

    /// Plays a puzzle at random. The result depends on the puzzle alone.
    pub fn measure(&self, puzzle: &R::Puzzle) -> RandomPlay {
        let count = (1_000_000 / self.request.blocks().max(1)).clamp(*GAMES.start(), *GAMES.end());
        let games = R::random_games(puzzle, count, &mut seeded(0));
        RandomPlay {
            random_left: games.iter().sum::<usize>() as f64 / count as f64,
            random_wins: games.iter().filter(|&&left| left == 0).count() as f64 / count as f64,
        }
    }

    /// The samples have a seed of their own, so that "hard" means the same for every seed.
    fn find_scale(&self, budget: &Budget) -> Result<[f64; 2], DealError> {
        let mut random = seeded(u64::MAX);
        let mut measures = Vec::new();
        for sample in 0..SAMPLES {
            budget.report(Progress::of(sample, SAMPLES))?;
            measures.push(self.measure(&self.request.deal(&mut random, budget)?).random_left);
        }
        measures.sort_by(f64::total_cmp);
        // If most puzzles are as easy as can be, medium and hard share the rest.
        let medium = measures[SAMPLES / 3 - 1];
        let harder = &measures[measures.partition_point(|&left| left <= medium)..];
        Ok([medium, harder.get(harder.len().saturating_sub(1) / 2).copied().unwrap_or(medium)])
    }
}

/// Refuses a number outside `allowed`.
pub(super) fn within(
    what: &str,
    number: usize,
    allowed: std::ops::RangeInclusive<usize>,
) -> Result<(), DealError> {
    let (least, most) = (allowed.start(), allowed.end());
    let refusal = || {
        DealError::Impossible(format!("the {what} must be from {least} to {most}, not {number}"))
    };
    allowed.contains(&number).then_some(()).ok_or_else(refusal)
}
