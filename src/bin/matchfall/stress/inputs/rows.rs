//! Rows of many shapes, for any problem that has no shots.

use std::iter;
use std::ops::RangeInclusive;

use matchfall::Color;
use matchfall::generate::{Family, Random};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Maker, case_of};
use crate::judge::{Case, Problem, Shape};

/// How many shapes [`extremes`] goes through.
pub const EXTREMES: usize = 8 + Family::ALL.len();

/// Random rows, rows of long runs and the named families.
pub fn varied(problem: &'static Problem, lengths: RangeInclusive<usize>) -> Maker {
    Box::new(move |_, random| {
        let length = random.random_range(lengths.clone()).min(*problem.length.end());
        let (colors, min_group) = (some_colors(problem, length, random), group(problem, random));
        let blocks = match random.random_range(0..4) {
            0 => Family::Random.row(length, colors, random),
            1 => runs(length, colors, 1..=min_group, random),
            2 => runs(length, colors, 1..=min_group + 2, random),
            _ => Family::ALL.choose(random).expect("there are some").row(length, colors, random),
        };
        Case { min_group, ..case_of(blocks) }
    })
}

/// Plain random rows.
pub fn random(problem: &'static Problem, length: usize) -> Maker {
    Box::new(move |_, random| {
        let colors = problem.colors(length);
        case_of(Family::Random.row(length, random.random_range(colors.min(3)..=colors), random))
    })
}

/// The longest rows: with the fewest and the most runs, colors and layers, and of each family.
pub fn extremes(problem: &'static Problem) -> Maker {
    let length = *problem.length.end();
    let colors = problem.colors(length);
    Box::new(move |index, random| {
        let usual_group = group(problem, random);
        let two_runs = (0..length).map(|place| Color::from(place < length / 2)).collect();
        let (blocks, group) = match index % EXTREMES {
            0 => (vec![0; length], length),
            1 => ((0..length).map(|place| Color::from(place + 1 == length)).collect(), length - 1),
            2 => ((0..colors).cycle().take(length).collect(), 1),
            3 => (Family::Mirror.row(length, colors, random), 2),
            4 => (runs(length, colors, 2..=2, random), 2),
            5 => (two_runs, length / 2),
            6 => (two_runs, length / 2 + 1),
            7 => (Family::Random.row(length, 2, random), usual_group),
            family => (Family::ALL[family - 8].row(length, colors.min(3), random), usual_group),
        };
        let min_group = if problem.shape == Shape::LettersAndGroup { group } else { 2 };
        Case { min_group, ..case_of(blocks) }
    })
}

/// Mostly few colors, which make for the most choices in play.
pub fn some_colors(problem: &Problem, length: usize, random: &mut Random) -> Color {
    let all = problem.colors(length);
    let most = if random.random_ratio(1, 5) { all } else { all.min(4) };
    random.random_range(most.min(2)..=most)
}

/// A smallest group.
pub fn group(problem: &Problem, random: &mut Random) -> usize {
    match problem.shape {
        Shape::LettersAndGroup => *[2, 3, 3, 3, 4, 4, 5, 7].choose(random).expect("there are some"),
        _ => 2,
    }
}

/// A row whose runs have these sizes, but for the last, which may be cut short.
pub fn runs(
    length: usize,
    colors: Color,
    sizes: RangeInclusive<usize>,
    random: &mut Random,
) -> Vec<Color> {
    let colors = Family::NoPairs.row(length, colors, random).into_iter();
    let run = |color| iter::repeat_n(color, random.random_range(sizes.clone()));
    colors.flat_map(run).take(length).collect()
}
