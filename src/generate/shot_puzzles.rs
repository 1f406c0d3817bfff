//! Insertion and Zuma puzzles that can be emptied, grown backwards from the empty row.
//!
//! The plain rules judge each step, so a guess here may be wrong without harm.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::dealer::within;
use super::{DealError, Random};
use crate::insert::cascade;
use crate::zuma::{Game, Shot};
use crate::{Budget, Color, Progress};

const LENGTHS: RangeInclusive<usize> = 4..=60;
const COLORS: RangeInclusive<usize> = 2..=16;
const MOST_TRIES: usize = 20_000;
/// The failed guesses after which a half-grown row is given up.
const PATIENCE: usize = 200;

/// A row that one insertion empties, and that leaves blocks if it cascades without one.
///
/// # Errors
///
/// [`DealError`] outside 4 to 60 blocks and 2 to 16 colors, or if many tries find none.
pub fn insertion_puzzle(
    length: usize,
    colors: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Color>, DealError> {
    let left = |row: &[Color]| cascade(row).iter().filter(|round| round.is_none()).count();
    find(length, colors, budget, |colors| {
        let mut row = Vec::new();
        let mut patience = 0..PATIENCE;
        while row.len() <= length {
            let (at, color) = (random.random_range(0..=row.len()), random.random_range(0..colors));
            let pair = vec![color; if random.random_ratio(1, 6) { 3 } else { 2 }];
            let grown = spliced(&row, at, &pair);
            // Splitting a run hides it until the new blocks have gone, which makes a long cascade.
            let splits = at > 0 && row.get(at) == Some(&row[at - 1]) && row[at] != color;
            if (splits || random.random_ratio(1, 12)) && left(&grown) == 0 {
                row = grown;
            } else if splits {
                patience.next()?;
            }
        }
        row.remove(random.random_range(0..row.len()));
        (row.len() == length && left(&row) * 4 >= length).then_some(row)
    })
}

/// A row without runs of three, and a hand that empties it.
///
/// # Errors
///
/// [`DealError`] outside 4 to 60 blocks and 2 to 16 colors, or if many tries find none.
pub fn zuma_puzzle(
    length: usize,
    colors: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<[Vec<Color>; 2], DealError> {
    find(length, colors, budget, |colors| {
        let (mut row, mut hand) = (Vec::new(), Vec::new());
        let mut patience = 0..PATIENCE;
        while row.len() < length {
            let at = random.random_range(0..=row.len());
            let (chain, aim) = chain_reaction(colors, random);
            let shot = Shot { at: at + aim, color: chain[aim] };
            let grown = spliced(&row, at, &chain);
            let mut game = Game::new(&grown);
            let undoes = game.shoot(shot).is_ok() && game.blocks().eq(row.iter().copied());
            if undoes && grown.chunk_by(|a, b| a == b).all(|run| run.len() < 3) {
                row = grown;
                hand.push(shot.color);
            } else {
                patience.next()?;
            }
        }
        hand.sort_unstable();
        (row.len() == length).then_some([row, hand])
    })
}

/// A pair inside up to two more runs, and the pair's index.
fn chain_reaction(colors: Color, random: &mut Random) -> (Vec<Color>, usize) {
    let (mut chain, mut aim) = (vec![random.random_range(0..colors); 2], 0);
    for _ in 0..random.random_range(0..=2) {
        let before = random.random_range(1..=2);
        chain = spliced(&[random.random_range(0..colors); 3], before, &chain);
        aim += before;
    }
    (chain, aim)
}

fn spliced(row: &[Color], at: usize, blocks: &[Color]) -> Vec<Color> {
    [&row[..at], blocks, &row[at..]].concat()
}

/// Calls `attempt` with the number of colors until it makes a puzzle.
fn find<Puzzle>(
    length: usize,
    colors: usize,
    budget: &Budget,
    mut attempt: impl FnMut(Color) -> Option<Puzzle>,
) -> Result<Puzzle, DealError> {
    within("length", length, LENGTHS)?;
    within("number of colors", colors, COLORS)?;
    for tries in 0..MOST_TRIES {
        budget.report(Progress::of(tries, MOST_TRIES))?;
        if let Some(puzzle) = attempt(colors as Color) {
            return Ok(puzzle);
        }
    }
    Err(DealError::NotFound("puzzle of this size".to_owned()))
}
