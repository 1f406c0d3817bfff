//! The insertion puzzle, against literal play.

#[path = "../textbook/small_rows.rs"]
mod small_rows;
#[path = "../textbook/insert.rs"]
mod textbook;

use std::cell::Cell;
use std::ops::ControlFlow;

use matchfall::generate::{Family, seeded};
use matchfall::insert::{Answer, MAX_BLOCKS, Solver, cascade, solve};
use matchfall::{Budget, Color, SolveError};
use small_rows::all_rows;

const ABC: [Color; 3] = [0, 1, 2];

fn row(letters: &str) -> Vec<Color> {
    letters.bytes().map(|letter| Color::from(letter - b'A')).collect()
}

fn best(blocks: &[Color], offered: &[Color]) -> Answer {
    solve(blocks, offered, &Budget::default()).unwrap().unwrap()
}

#[track_caller]
fn check(solver: &mut Solver, blocks: &[Color], offered: &[Color]) {
    let answer = solver.solve(blocks, offered, &Budget::default()).unwrap();
    let answer = answer.map(|Answer { removed, at, color }| (removed, at, color));
    assert_eq!(answer, textbook::best(blocks, offered), "{blocks:?} with {offered:?}");
}

#[test]
fn the_judges_examples() {
    for (letters, removed) in [("ABCBCCCAA", 9), ("AAA", 4), ("ABC", 2)] {
        assert_eq!(best(&row(letters), &ABC).removed, removed, "{letters}");
    }
}

#[test]
fn rows_that_defeat_shortcuts() {
    for (letters, removed) in [("ABAA", 4), ("BBBAB", 6), ("ACBBABAABA", 11), ("AABABBABABAAB", 14)]
    {
        assert_eq!(best(&row(letters), &ABC).removed, removed, "{letters}");
    }
    assert_eq!(best(&row("AABABBABABAAB"), &ABC).at, 13);
}

#[test]
fn every_row_of_three_colors_up_to_ten_blocks() {
    let mut solver = Solver::default();
    all_rows(3, 10).for_each(|blocks| check(&mut solver, &blocks, &ABC));
}

#[test]
fn every_short_row_with_any_colors_on_offer() {
    let mut solver = Solver::default();
    let offers: [&[Color]; 7] =
        [&[], &[0], &[9], &[2, 0], &[1, 1, 0, 1], &[Color::MAX, 1, 0], &[3, 2, 7, 1, 0]];
    for offered in offers {
        all_rows(4, 6).for_each(|blocks| check(&mut solver, &blocks, offered));
        all_rows(2, 11).for_each(|blocks| check(&mut solver, &blocks, offered));
    }
}

#[test]
fn every_family_around_word_sizes() {
    let (mut solver, mut random) = (Solver::default(), seeded(1));
    for length in [64, 128, 192, 256].into_iter().flat_map(|size| size - 1..=size + 1) {
        for family in Family::ALL {
            for colors in [2, 3, 5] {
                let offered: Vec<Color> = (0..colors).rev().collect();
                check(&mut solver, &family.row(length, colors, &mut random), &offered);
            }
        }
    }
}

#[test]
fn hundreds_of_colors() {
    let (mut solver, mut random) = (Solver::default(), seeded(2));
    let offered: Vec<Color> = (0..300).map(|color| Color::MAX - 200 * color).collect();
    for family in [Family::Random, Family::Grammar, Family::Mirrors] {
        let blocks = family.row(90, 300, &mut random);
        let blocks: Vec<Color> = blocks.iter().map(|&color| offered[color as usize]).collect();
        check(&mut solver, &blocks, &offered);
    }
}

#[test]
fn the_cascade_gives_each_block_its_round() {
    let mut random = seeded(3);
    let long = Family::ALL.map(|family| family.row(500, 3, &mut random));
    for blocks in all_rows(3, 9).chain(long) {
        let rounds: Vec<_> = cascade(&blocks).iter().map(|round| round.map(u32::from)).collect();
        assert_eq!(rounds, textbook::rounds(&blocks), "{blocks:?}");
    }
}

#[test]
fn a_row_past_the_limit_is_refused() {
    let error = solve(&vec![0; MAX_BLOCKS + 1], &ABC, &Budget::default()).unwrap_err();
    assert!(matches!(error, SolveError::TooLarge { limit: MAX_BLOCKS, .. }));
}

#[test]
fn a_row_past_the_memory_budget_is_refused_and_the_next_is_answered() {
    let (mut solver, memory) = (Solver::default(), 1 << 20);
    let budget = Budget { memory, ..Budget::default() };
    assert_eq!(solver.solve(&vec![0; 100_000], &ABC, &budget), Err(SolveError::TooHard { memory }));
    assert_eq!(solver.solve(&row("AAA"), &ABC, &budget).unwrap().unwrap().removed, 4);
}

#[test]
fn the_watcher_hears_long_rows_only_and_can_stop_them() {
    let calls = Cell::new(0);
    let watcher = |_| {
        calls.set(calls.get() + 1);
        ControlFlow::Break(())
    };
    let budget = Budget { watcher: Some(&watcher), ..Budget::default() };
    let blocks = Family::Random.row(300_000, 3, &mut seeded(4));
    let mut solver = Solver::default();
    assert!(solver.solve(&blocks[..100], &ABC, &budget).is_ok());
    assert_eq!(solver.solve(&blocks, &ABC, &budget), Err(SolveError::Stopped));
    assert_eq!(calls.get(), 1);
    check(&mut solver, &blocks[..100], &ABC);
}

#[test]
fn long_periodic_rows_burn_from_the_middle() {
    for (family, colors) in [(Family::Alternating, 2), (Family::Zigzag, 3), (Family::Zigzag, 6)] {
        // Both ends and the middle are turning points of the zigzag, so the row is a palindrome.
        let blocks = family.row(60_001, colors, &mut seeded(5));
        let answer = best(&blocks, &ABC);
        assert_eq!(answer, Answer { removed: 60_002, at: 30_000, color: 0 }, "{family:?}");
    }
}

#[test]
fn long_rows_replay_to_the_promised_count() {
    let mut random = seeded(6);
    for family in Family::ALL {
        let mut blocks = family.row(30_000, 3, &mut random);
        let Answer { removed, at, color } = best(&blocks, &ABC);
        blocks.reverse();
        assert_eq!(best(&blocks, &ABC).removed, removed, "{family:?} reversed");
        blocks.insert(blocks.len() - at, color);
        assert_eq!(cascade(&blocks).iter().flatten().count(), removed, "{family:?}");
    }
}

#[test]
fn a_mirror_of_a_million_blocks_fits_a_small_stack() {
    let blocks = Family::Mirror.row(1_000_000, 3, &mut seeded(7));
    let worker = std::thread::Builder::new().stack_size(128 << 10);
    let answer = worker.spawn(move || best(&blocks, &ABC)).unwrap().join().unwrap();
    assert_eq!(answer.removed, 1_000_001);
}

#[test]
fn strides_count_against_the_memory_budget() {
    let memory = 2 << 20;
    let budget = Budget { memory, ..Budget::default() };
    let rows =
        [Family::NoPairs, Family::Alternating].map(|family| family.row(50_000, 3, &mut seeded(8)));
    assert!(solve(&rows[0], &ABC, &budget).is_ok());
    assert_eq!(solve(&rows[1], &ABC, &budget), Err(SolveError::TooHard { memory }));
}
