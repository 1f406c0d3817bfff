//! Dealing rows.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::dealer::within;
use super::{DealError, Family, Random, Request};
use crate::row::{MAX_BLOCKS, Solver};
use crate::text::Palette;
use crate::{Budget, Color};

/// The rows to deal. Solvable means by clicks on runs of two or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowRequest {
    /// The blocks in each row.
    pub length: usize,
    /// The colors to draw from.
    pub colors: usize,
    /// Only solvable rows, only unsolvable ones, or any.
    pub solvable: Option<bool>,
    /// Only rows of this shape.
    pub family: Option<Family>,
}

impl Request for RowRequest {
    type Puzzle = Vec<Color>;

    fn deal(&self, random: &mut Random, budget: &Budget) -> Result<Vec<Color>, DealError> {
        let Self { length, colors, solvable, family } = *self;
        within("length", length, 0..=MAX_BLOCKS)?;
        within("number of colors", colors, 1..=Palette::MAX_COLORS)?;
        let make =
            |family: Family, random: &mut Random| family.row(length, colors as Color, random);
        let Some(wanted) = solvable else {
            return Ok(make(family.unwrap_or(Family::Random), random));
        };
        let impossible = |cause: &str| Err(DealError::Impossible(cause.to_owned()));
        match (wanted, length, colors) {
            (true, 1, _) => return impossible("a row of one block is never solvable"),
            (false, 0, _) => return impossible("the empty row is always solvable"),
            (false, 1, _) => return Ok(make(Family::Random, random)),
            (false, _, 1) => return impossible("a row of one color is always solvable"),
            _ => {}
        }
        let mut solver = Solver::default();
        let mut is_solvable = |row: &[Color]| solver.is_solvable(row, 2, budget);
        // Plain random rows are the most varied, where they qualify. Most unsolvable ones are
        // plainly so, though, and should leave room for near misses.
        let tries = match family {
            Some(_) => (10_000_000 / length.max(1)).clamp(2, 1000),
            None if wanted => (2000 / length.max(1)).min(40),
            None => usize::from(random.random_ratio(1, 3)),
        };
        for _ in 0..tries {
            let row = make(family.unwrap_or(Family::Random), random);
            if is_solvable(&row)? == wanted {
                return Ok(row);
            }
        }
        if let Some(family) = family {
            let kind = if wanted { "solvable" } else { "unsolvable" };
            return Err(DealError::NotFound(format!(
                "{kind} {} row of length {length}",
                family.name()
            )));
        }
        let grown = make(Family::Grammar, random);
        if wanted {
            return Ok(grown);
        }
        // Turning the solvable row block by block into one without pairs must spoil it at some
        // step. Bisecting finds such a step: an unsolvable row one block from a solvable one.
        let (stuck, order) = (make(Family::NoPairs, random), spoiling_order(length, random));
        let spoiled = |steps: usize| {
            let mut row = grown.clone();
            order[..steps].iter().for_each(|&place| row[place] = stuck[place]);
            row
        };
        let (mut sound, mut spoilt) = (0, length);
        while spoilt - sound > 1 {
            let steps = sound.midpoint(spoilt);
            *(if is_solvable(&spoiled(steps))? { &mut sound } else { &mut spoilt }) = steps;
        }
        Ok(spoiled(spoilt))
    }

    fn blocks(&self) -> usize {
        self.length
    }

    fn random_games(row: &Vec<Color>, count: usize, random: &mut Random) -> Vec<usize> {
        super::random_row_play::random_games(row, count, random)
    }
}

/// All the places of a row: scattered, or spreading from one of them.
fn spoiling_order(length: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    if random.random() {
        order.shuffle(random);
    } else {
        let centre = random.random_range(0..length);
        order.sort_by_key(|place| place.abs_diff(centre));
    }
    order
}
