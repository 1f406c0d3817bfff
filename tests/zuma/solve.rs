use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use matchfall::generate::{Family, seeded};
use matchfall::zuma::{Answer, MAX_BLOCKS, MAX_HAND, solve};
use matchfall::{Budget, Color, SolveError};
use rand::RngExt;

use crate::{all_rows, row, textbook};

fn unlimited() -> Budget<'static> {
    Budget { time: None, ..Budget::default() }
}

/// Checks that the answer's shots come from the hand and empty the row, if it says that they do.
#[track_caller]
fn replay(blocks: &[Color], hand: &[Color], answer: &Answer) {
    let (mut blocks, mut hand) = (blocks.to_vec(), hand.to_vec());
    for shot in &answer.shots {
        hand.remove(hand.iter().position(|&color| color == shot.color).expect("in hand"));
        textbook::shoot(&mut blocks, shot.at, shot.color);
    }
    assert_eq!(blocks.is_empty(), answer.solvable == Some(true));
}

#[track_caller]
fn fewest(blocks: &[Color], hand: &[Color], budget: &Budget) -> Option<usize> {
    let answer = solve(blocks, hand, budget).unwrap();
    replay(blocks, hand, &answer);
    assert_eq!(answer.solvable, Some(answer.fewest));
    answer.fewest.then_some(answer.shots.len())
}

/// Too hard to settle in a few thousand positions.
fn hard_puzzle() -> (Vec<Color>, Vec<Color>) {
    (row("AABBCBBCBBCCBBCC"), row("BCACA"))
}

#[test]
fn known_answers() {
    for (blocks, hand, expected) in [
        ("WRRBBW", "RB", None),
        ("WWRRBBWW", "WRBRW", Some(2)),
        ("RRWWRRBBRR", "WB", Some(2)),
        ("RYYRRYYR", "YYYYY", Some(5)),
        ("RRYGGYYRRYYGGYRR", "GGBBB", Some(5)),
        ("WWBBWBBWW", "BB", None),
        ("", "", Some(0)),
        ("", "A", Some(0)),
        ("AAA", "", None),
        ("AAA", "A", Some(1)),
        ("AAA", "BBB", Some(3)),
    ] {
        assert_eq!(fewest(&row(blocks), &row(hand), &unlimited()), expected, "{blocks} {hand}");
    }
}

/// The answers for all short rows, sharing positions between puzzles to be quick enough.
fn fewest_by_play(
    blocks: &[Color],
    hand: &[Color],
    memo: &mut HashMap<[Vec<Color>; 2], Option<usize>>,
) -> Option<usize> {
    if blocks.is_empty() || hand.is_empty() {
        return blocks.is_empty().then_some(0);
    }
    let key = [blocks.to_vec(), hand.to_vec()];
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let shots = (0..hand.len()).flat_map(|index| (0..=blocks.len()).map(move |at| (index, at)));
    let best = shots.filter_map(|(index, at)| {
        let [mut blocks, mut hand] = key.clone();
        textbook::shoot(&mut blocks, at, hand.remove(index));
        Some(fewest_by_play(&blocks, &hand, memo)? + 1)
    });
    let best = best.min();
    memo.insert(key, best);
    best
}

#[test]
fn every_short_row_with_every_small_hand() {
    let mut memo = HashMap::new();
    for (colors, longest, largest_hand) in [(3, 6, 3), (2, 8, 4)] {
        for hand in all_rows(3, largest_hand).filter(|hand| hand.is_sorted()) {
            for blocks in all_rows(colors, longest) {
                let expected = fewest_by_play(&blocks, &hand, &mut memo);
                assert_eq!(fewest(&blocks, &hand, &unlimited()), expected, "{blocks:?} {hand:?}");
            }
        }
    }
}

#[test]
fn rows_of_runs_with_a_hand_of_five_in_any_memory() {
    let mut random = seeded(1);
    let cramped = Budget { memory: 6000, ..unlimited() };
    for _ in 0..80 {
        let runs = Family::NoPairs.row(random.random_range(3..8), 3, &mut random);
        let run = |color| vec![color; [1, 2, 2, 2, 3][random.random_range(0..5)]];
        let blocks: Vec<Color> = runs.into_iter().flat_map(run).collect();
        let hand = Family::Random.row(5, 3, &mut random);
        let expected = textbook::fewest_shots(&blocks, &hand);
        assert_eq!(fewest(&blocks, &hand, &unlimited()), expected, "{blocks:?} {hand:?}");
        assert_eq!(fewest(&blocks, &hand, &cramped), expected, "{blocks:?} {hand:?}");
    }
}

#[test]
fn rows_that_span_several_vectors() {
    // Each layer of the shell has its own color, and falls by itself once the core has gone.
    for layers in (0..90).step_by(7) {
        for (core, hand, shots) in [("RRWWRRBBRR", "WB", 2), ("RYYRRYYR", "YYYYY", 5)] {
            let left = (1000..1000 + layers).flat_map(|color| [color; 2]);
            let blocks: Vec<Color> =
                left.chain(row(core)).chain((1000..1000 + layers).rev()).collect();
            assert_eq!(fewest(&blocks, &row(hand), &unlimited()), Some(shots), "{layers} {core}");
        }
    }
}

#[test]
fn the_largest_hand_can_be_played_to_its_last_block() {
    let blocks: Vec<Color> = (0..MAX_HAND as Color / 2).collect();
    let worker = std::thread::Builder::new().stack_size(1 << 20);
    let shots = worker.spawn(move || fewest(&blocks, &blocks.repeat(2), &unlimited()));
    assert_eq!(shots.unwrap().join().unwrap(), Some(MAX_HAND));
}

#[test]
fn a_search_that_is_cut_short_is_undecided() {
    let (blocks, hand) = hard_puzzle();
    let stop = |_| ControlFlow::Break(());
    for budget in [
        Budget { work: Some(100), ..unlimited() },
        Budget { time: Some(Duration::ZERO), ..unlimited() },
        Budget { watcher: Some(&stop), ..unlimited() },
    ] {
        let answer = solve(&blocks, &hand, &budget).unwrap();
        assert_eq!((answer.solvable, answer.fewest, answer.shots.len()), (None, false, 0));
        assert!(answer.work <= 100);
    }
}

#[test]
fn a_game_without_proof_says_so() {
    let mut random = seeded(2);
    let budget = Budget { work: Some(12_000), ..unlimited() };
    let mut unproved = 0;
    for _ in 0..16 {
        let [blocks, hand] = [30, 22].map(|length| Family::Random.row(length, 4, &mut random));
        let answer = solve(&blocks, &hand, &budget).unwrap();
        replay(&blocks, &hand, &answer);
        if answer.solvable == Some(true) {
            assert_eq!(answer.fewest, answer.work < 12_000);
            unproved += usize::from(!answer.fewest);
        }
    }
    assert!(unproved > 0);
}

#[test]
fn limits_are_refused() {
    let refusal = |blocks, hand| solve(&vec![0; blocks], &vec![0; hand], &unlimited()).unwrap_err();
    assert!(matches!(refusal(MAX_BLOCKS + 1, 1), SolveError::TooLarge { limit: MAX_BLOCKS, .. }));
    assert!(matches!(refusal(1, MAX_HAND + 1), SolveError::TooLarge { limit: MAX_HAND, .. }));
    let (blocks, hand) = hard_puzzle();
    let budget = Budget { memory: 100, ..unlimited() };
    assert_eq!(solve(&blocks, &hand, &budget), Err(SolveError::TooHard { memory: 100 }));
}
