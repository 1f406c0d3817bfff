//! Times the row solver beside the textbook.

#[path = "../tests/textbook/row.rs"]
mod textbook;

use std::fmt;

use divan::Bencher;
use matchfall::generate::{Family, seeded};
use matchfall::row::Solver;
use matchfall::{Budget, Color, Goal, Rules, Scoring};

fn main() {
    divan::main();
}

/// A kind of row: its family, colors and blocks, and the smallest group.
#[derive(Clone, Copy)]
struct Case(Family, Color, usize, usize);

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(family, colors, blocks, min_group) = self;
        write!(out, "{} x{colors} n={blocks} m={min_group}", family.name())
    }
}

impl Case {
    /// Times `solve` on fresh rows, so that no branch predictor learns one by heart.
    fn time<T>(self, bencher: Bencher, mut solve: impl FnMut(&[Color], usize) -> T) {
        let Self(family, colors, blocks, min_group) = self;
        let mut random = seeded(1);
        bencher
            .with_inputs(|| family.row(blocks, colors, &mut random))
            .bench_local_refs(|row| solve(row, min_group));
    }

    fn time_goal(self, bencher: Bencher, goal: Goal) {
        let (mut solver, budget) = (Solver::default(), Budget::default());
        self.time(bencher, |row, min_group| {
            solver.solve(row, goal, Rules { min_group, scoring: Scoring::Blocks }, &budget).unwrap()
        });
    }
}

/// The sizes of HDU 3427, UVa 1261 and BOJ 20260.
#[divan::bench_group(sample_count = 20, sample_size = 50, max_time = 0.5)]
mod decide {
    use super::*;

    const CASES: [Case; 10] = [
        Case(Family::Random, 2, 150, 2),
        Case(Family::Random, 3, 150, 2),
        Case(Family::Random, 4, 150, 2),
        Case(Family::Random, 26, 150, 2),
        Case(Family::AbbAc, 3, 149, 2),
        Case(Family::Random, 2, 25, 2),
        Case(Family::Alternating, 2, 25, 2),
        Case(Family::Random, 7, 500, 3),
        Case(Family::Random, 2, 500, 3),
        Case(Family::Alternating, 2, 500, 3),
    ];

    #[divan::bench(args = CASES)]
    fn matchfall(bencher: Bencher, case: Case) {
        let (mut solver, budget) = (Solver::default(), Budget::default());
        case.time(bencher, |row, min_group| solver.is_solvable(row, min_group, &budget).unwrap());
    }

    #[divan::bench(args = CASES)]
    fn matchfall_with_clicks(bencher: Bencher, case: Case) {
        case.time_goal(bencher, Goal::Clear);
    }

    #[divan::bench(args = CASES)]
    fn textbook_memoised(bencher: Bencher, case: Case) {
        case.time(bencher, textbook::is_solvable_memoised);
    }

    #[divan::bench(args = CASES.into_iter().filter(|case| case.3 == 2))]
    fn textbook_table(bencher: Bencher, case: Case) {
        case.time(bencher, |row, _| textbook::is_solvable(row));
    }
}

#[divan::bench(sample_count = 3, sample_size = 1, args = [
    Case(Family::Random, 2, 1_000_000, 2),
    Case(Family::Random, 3, 1_000_000, 2),
    Case(Family::Random, 4, 1_000_000, 2),
    Case(Family::Random, 26, 1_000_000, 2),
    Case(Family::Random, 2, 1_000_000, 3),
    Case(Family::Random, 3, 1_000_000, 3),
    Case(Family::Grammar, 3, 1_000_000, 2),
    Case(Family::Grammar, 4, 1_000_000, 2),
    Case(Family::Grammar, 26, 1_000_000, 2),
    Case(Family::Mirror, 3, 1_000_000, 2),
    Case(Family::AbbAc, 3, 1_000_000, 2),
    Case(Family::Grammar, 8, 100_000, 2),
    Case(Family::Doubled, 2, 100_000, 2),
    Case(Family::DoubledThird, 3, 100_000, 2),
    Case(Family::Cycles, 3, 100_000, 2),
    Case(Family::Mirrors, 4, 30_000, 2),
])]
fn long(bencher: Bencher, case: Case) {
    case.time_goal(bencher, Goal::Clear);
}

/// The size of POJ 1390, and one larger that the textbook still manages.
const SMALL: [Case; 9] = [
    Case(Family::Alternating, 2, 200, 1),
    Case(Family::Random, 2, 200, 1),
    Case(Family::Random, 4, 200, 1),
    Case(Family::Random, 200, 200, 1),
    Case(Family::Random, 2, 300, 1),
    Case(Family::Random, 3, 300, 1),
    Case(Family::Random, 3, 300, 2),
    Case(Family::Random, 10, 300, 1),
    Case(Family::Random, 26, 300, 1),
];

const LARGE: [Case; 5] = [
    Case(Family::Random, 2, 1000, 1),
    Case(Family::Random, 3, 1000, 1),
    Case(Family::Random, 3, 1000, 2),
    Case(Family::Random, 10, 1000, 1),
    Case(Family::Random, 26, 1000, 1),
];

#[divan::bench_group(sample_count = 9, sample_size = 1)]
mod score {
    use super::*;

    #[divan::bench(args = SMALL.into_iter().chain(LARGE))]
    fn matchfall(bencher: Bencher, case: Case) {
        case.time_goal(bencher, Goal::Score);
    }

    #[divan::bench(args = SMALL)]
    fn textbook_memoised(bencher: Bencher, case: Case) {
        let squared = |size: usize| (size * size) as u64;
        case.time(bencher, |row, min_group| match min_group {
            1 => textbook::best_clearing_score(row, 1, squared),
            _ => Some(textbook::best_score(row, min_group, squared, |_| 0)),
        });
    }
}

#[divan::bench_group(sample_count = 9, sample_size = 1)]
mod clicks {
    use super::*;

    #[divan::bench(args = SMALL.into_iter().chain(LARGE))]
    fn matchfall(bencher: Bencher, case: Case) {
        case.time_goal(bencher, Goal::Clicks);
    }

    #[divan::bench(args = SMALL)]
    fn textbook_memoised(bencher: Bencher, case: Case) {
        case.time(bencher, textbook::fewest_clicks);
    }
}
