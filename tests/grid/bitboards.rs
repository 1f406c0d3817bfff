//! The bitboards against the plain rules, with every set of instructions that the processor has.

use matchfall::generate::seeded;
use matchfall::grid::workshop::{levels, moves, perft};
use matchfall::grid::{Board, random_games};
use matchfall::{Color, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{drawn, generated};

fn plain_perft(board: &Board, rules: Rules, depth: usize) -> u64 {
    if depth == 0 {
        return 1;
    }
    let after = |click| {
        let mut board = board.clone();
        board.play(click, rules).unwrap();
        plain_perft(&board, rules, depth - 1)
    };
    board.legal_moves(rules).into_iter().map(after).sum()
}

/// Compares every move of `board`, and returns the boards after them.
fn compare_moves(board: &Board, rules: Rules) -> Vec<Board> {
    let mut expected = Vec::from_iter(board.legal_moves(rules).into_iter().map(|click| {
        let first =
            board.group(click).into_iter().min_by_key(|cell| (cell.col, !cell.row)).unwrap();
        let mut after = board.clone();
        (first, after.play(click, rules).unwrap(), after)
    }));
    expected.sort_by_key(|(cell, ..)| (cell.col, !cell.row));
    for level in levels() {
        assert_eq!(moves(level, board, rules), expected, "{level:?}");
    }
    expected.into_iter().map(|(.., after)| after).collect()
}

#[test]
fn perft_counts_agree() {
    for (width, height, colors, depth) in
        [(6, 4, 3, 6), (15, 15, 5, 2), (16, 16, 9, 2), (17, 3, 3, 4), (3, 33, 4, 3)]
    {
        let board = generated(width, height, colors, 1);
        let expected = plain_perft(&board, Rules::default(), depth);
        assert!(expected > 0);
        for level in levels() {
            assert_eq!(perft(level, &board, Rules::default(), depth), expected);
        }
    }
}

#[test]
fn winding_groups_reach_every_edge() {
    for side in [16, 32, 64] {
        let patterns: [fn(usize, usize, usize) -> bool; 4] = [
            |_, _, _| true,
            |row, col, side| row % 2 == 0 || col == (row / 2 % 2) * (side - 1),
            |row, col, side| col % 2 == 0 || row == (col / 2 % 2) * (side - 1),
            |row, col, side| row % 2 == 1 || col == side - 1,
        ];
        for pattern in patterns {
            let cells = (0..side * side)
                .map(|index| Some(Color::from(pattern(index / side, index % side, side))));
            compare_moves(&Board::new(side, side, cells.collect()).unwrap(), Rules::default());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_move_of_a_game_agrees(
        (width, height) in prop_oneof![
            (1..=16_usize, 1..=9_usize),
            (1..=9_usize, 9..=16_usize),
            (17..=64_usize, 1..=3_usize),
            (1..=3_usize, 17..=64_usize),
        ],
        colors in prop_oneof![2..=5 as Color, 1..=16 as Color],
        min_group in prop_oneof![6 => Just(2), 1 => 0..=4_usize],
        seed: u32,
    ) {
        let rules = Rules::default().with_min_group(min_group);
        let mut next = vec![generated(width, height, colors, seed.into())];
        while !next.is_empty() {
            next = compare_moves(&next[seed as usize % next.len()], rules);
        }
    }
}

#[test]
fn random_games_take_each_group_as_often() {
    // Only the order 11, 000 clears this row, so half of the games do.
    let games = random_games(&drawn("00110"), Rules::default(), 4000, &mut seeded(1));
    let wins = games.iter().filter(|&&left| left == 0).count();
    assert!(games.iter().all(|&left| left <= 1));
    assert!((1900..2100).contains(&wins), "{wins}");
}
