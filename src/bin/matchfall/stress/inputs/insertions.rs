//! Rows whose best insertions are all of one unlikely sort, so that skipping that sort fails.

use std::collections::BTreeMap;

use matchfall::generate::{Family, Random};
use matchfall::insert::{Solver, cascade};
use matchfall::{Budget, Color};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::tiny::every_row;
use super::{Maker, case_of};
use crate::judge::Problem;

/// Rows of two colors are searched up to this length. The last gap first matters at 13.
const TWO_COLOR_LENGTH: usize = 14;
const RANDOM_ROWS: usize = 120_000;
/// How many rows to look into for each sort that the solver suggests.
const LOOKS: usize = 100;
/// The short rows to try for one long row, and the ways to lengthen each.
const SOURCES: usize = 10;
const LENGTHENINGS: usize = 10;

/// What is true of an insertion, as a set of bits.
type Sort = u8;
/// The bit for a color that the row does not have.
const NEW_COLOR: Sort = 1;

/// Short rows, going round the sorts.
pub fn short(problem: &'static Problem) -> Maker {
    let mut found = Vec::new();
    Box::new(move |index, random| {
        if found.is_empty() {
            found = search(problem.colors(0), random);
        }
        let sort = &found[index / 2 % found.len()];
        let mut row = sort.choose(random).expect("no sort is empty").clone();
        if index % 2 == 1 {
            row.reverse();
        }
        case_of(row)
    })
}

/// The same rows at full length, lengthened in a way that their sort survives if one is found.
pub fn long(problem: &'static Problem) -> Maker {
    let (mut short, mut solver) = (short(problem), Solver::default());
    let (length, colors) = (*problem.length.end(), problem.colors(0));
    Box::new(move |index, random| {
        let mut long = Vec::new();
        for _ in 0..SOURCES {
            let row = short(index, random).blocks;
            let sort = shared_sort(&row, colors) & !NEW_COLOR;
            for _ in 0..LENGTHENINGS {
                long = lengthened(&row, length, colors, random);
                if ends_sort(&long, colors, &mut solver).0 & sort == sort {
                    return case_of(long);
                }
            }
        }
        case_of(long)
    })
}

/// Pads a row on one side, or stretches one of its runs.
fn lengthened(row: &[Color], length: usize, colors: Color, random: &mut Random) -> Vec<Color> {
    let (missing, place) = (length - row.len(), random.random_range(0..row.len()));
    let (at, filling) = match random.random_range(0..4) {
        0 => (0, Family::NoPairs.row(missing, colors, random)),
        1 => (row.len(), Family::NoPairs.row(missing, colors, random)),
        2 => (place, vec![random.random_range(0..colors); missing]),
        _ => (place, vec![row[place]; missing]),
    };
    [&row[..at], &filling, &row[at..]].concat()
}

/// Rows, grouped by what all their best insertions have in common.
fn search(colors: Color, random: &mut Random) -> Vec<Vec<Vec<Color>>> {
    let two_colors = (1..=TWO_COLOR_LENGTH).flat_map(|length| every_row(length, 2));
    let any_colors = (0..RANDOM_ROWS).map(|index| {
        let mut row = Family::Random.row(random.random_range(8..=22), colors, random);
        // A run that can be split into two runs seldom comes by chance, and more seldom matters.
        if index % 8 > 0 {
            let place = random.random_range(1..row.len() - 1);
            row.splice(place..place, [row[place]; 3]);
        }
        row
    });
    let mut solver = Solver::default();
    let mut looks = BTreeMap::<_, usize>::new();
    let mut found = BTreeMap::<Sort, Vec<_>>::new();
    for row in two_colors.filter(|row| row[0] == 0).chain(any_colors) {
        // The solver is far quicker than trying every insertion, so it weeds out the common sorts.
        let looked = looks.entry(ends_sort(&row, colors, &mut solver)).or_default();
        *looked += 1;
        if *looked <= LOOKS {
            found.entry(shared_sort(&row, colors)).or_default().push(row);
        }
    }
    found.into_values().collect()
}

fn sort_of(row: &[Color], at: usize, color: Color) -> Sort {
    let (left, right) = (row.get(at.wrapping_sub(1)), row.get(at));
    let facts = [
        left.is_none(),
        right.is_none(),
        left != Some(&color),
        right != Some(&color),
        left == right,
        left != right,
        row.get(at.wrapping_sub(2)..at + 2).is_some_and(|near| near == [near[0]; 4]),
        !row.contains(&color),
    ];
    facts.into_iter().fold(0, |sort, fact| sort << 1 | Sort::from(fact))
}

/// What is true of the leftmost best insertion and the rightmost, and whether they share a gap.
fn ends_sort(row: &[Color], colors: Color, solver: &mut Solver) -> (Sort, bool) {
    let offered = Vec::from_iter(0..colors);
    let mut solve = |row: &[Color]| {
        let best = solver.solve(row, &offered, &Budget::default());
        best.ok().flatten().expect("the row is short and colors are on offer")
    };
    let (first, last) = (solve(row), solve(&Vec::from_iter(row.iter().rev().copied())));
    let last_at = row.len() - last.at;
    (sort_of(row, first.at, first.color) & sort_of(row, last_at, last.color), first.at == last_at)
}

/// What is true of every best insertion.
fn shared_sort(row: &[Color], colors: Color) -> Sort {
    let (mut most, mut shared) = (0, Sort::MAX);
    for (at, color) in (0..=row.len()).flat_map(|at| (0..colors).map(move |color| (at, color))) {
        let removed =
            cascade(&[&row[..at], &[color], &row[at..]].concat()).iter().flatten().count();
        if removed > most {
            (most, shared) = (removed, Sort::MAX);
        }
        if removed == most {
            shared &= sort_of(row, at, color);
        }
    }
    shared
}
