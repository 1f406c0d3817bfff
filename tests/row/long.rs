//! Rows far too long for any oracle, whose answers are known from how they were made.

use matchfall::generate::Family;
use matchfall::row::Solver;
use matchfall::{Color, Goal, Rules, Scoring};

use crate::{generated, groups_of, solved};

fn left(row: &[Color], min_group: usize) -> usize {
    solved(&mut Solver::default(), row, Goal::Clear, groups_of(min_group)).left
}

#[test]
fn a_mirror_of_a_million_blocks_fits_a_small_stack() {
    let solve = || left(&generated(Family::Mirror, 1_000_000, 4, 1), 2);
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(solve);
    assert_eq!(thread.unwrap().join().unwrap(), 0);
}

#[test]
fn grown_rows_are_solvable_and_a_foreign_block_stays() {
    for colors in [3, 8, 26, 5000] {
        let mut row = generated(Family::Grammar, 20_000, colors, 2);
        assert_eq!(left(&row, 2), 0);
        row.push(colors);
        row.extend(generated(Family::Grammar, 5_000, colors, 3));
        assert_eq!(left(&row, 2), 1);
    }
    assert_eq!(left(&generated(Family::AbbAc, 30_002, 3, 0), 2), 1);
}

#[test]
fn a_row_and_its_reverse_have_the_same_best() {
    let mut solver = Solver::default();
    for family in Family::ALL {
        let mut bests = |row: &[Color]| {
            let (short, blocks) = (&row[row.len() / 2 - 150..][..300], Rules::new(Scoring::Blocks));
            let clicks = solved(&mut solver, short, Goal::Clicks, blocks).clicks.len();
            let score = solved(&mut solver, short, Goal::Score, blocks).score;
            (left(row, 2), left(row, 3), clicks, score)
        };
        let mut row = generated(family, 8_000, 3, 4);
        let forward = bests(&row);
        row.reverse();
        assert_eq!(bests(&row), forward, "{family:?}");
    }
}
