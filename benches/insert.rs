//! Times the insert solver beside the textbook one, which plays out every insertion.

#[path = "../tests/textbook/insert.rs"]
mod textbook;

use divan::Bencher;
use divan::counter::ItemsCount;
use matchfall::generate::{Family, seeded};
use matchfall::insert::Solver;
use matchfall::{Budget, Color};

const ABC: [Color; 3] = [0, 1, 2];

fn main() {
    divan::main();
}

fn time<T>(bencher: Bencher, rows: &[Vec<Color>], mut solve: impl FnMut(&[Color]) -> T) {
    let blocks: usize = rows.iter().map(Vec::len).sum();
    bencher.counter(ItemsCount::new(blocks)).bench_local(|| {
        rows.iter().for_each(|row| divan::black_box_drop(solve(row)));
    });
}

fn time_ours(bencher: Bencher, rows: &[Vec<Color>]) {
    let mut solver = Solver::default();
    time(bencher, rows, |row| solver.solve(row, &ABC, &Budget::default()).unwrap());
}

/// 200,000 blocks in all: too many for the branch predictor to learn by heart.
fn random_rows(length: usize) -> Vec<Vec<Color>> {
    let mut random = seeded(1);
    (0..200_000 / length).map(|_| Family::Random.row(length, 3, &mut random)).collect()
}

#[divan::bench_group(sample_count = 3)]
mod random {
    use super::*;

    #[divan::bench(args = [10, 100, 1000])]
    fn matchfall(bencher: Bencher, length: usize) {
        time_ours(bencher, &random_rows(length));
    }

    #[divan::bench(args = [10, 100])]
    fn textbook(bencher: Bencher, length: usize) {
        time(bencher, &random_rows(length), |row| textbook::most_removed(row, &ABC));
    }
}

#[divan::bench(args = Family::ALL, sample_count = 3)]
fn million(bencher: Bencher, family: Family) {
    time_ours(bencher, &[family.row(1_000_000, 3, &mut seeded(1))]);
}
