use matchfall::Color;
use matchfall::generate::{Family, seeded};
use matchfall::zuma::{Game, IllegalShot, Shot};

use crate::volleys::Volley;
use crate::{all_rows, row, textbook};

#[track_caller]
fn expect(start: &str, shots: &[(usize, u8, &str)]) {
    let mut game = Game::new(&row(start));
    for &(at, letter, after) in shots {
        game.shoot(Shot { at, color: letter.into() }).unwrap();
        assert_eq!(game.blocks().collect::<Vec<_>>(), row(after));
    }
}

/// Plays a shot both ways, and compares the collapses and the count.
#[track_caller]
fn shoot_both(game: &mut Game, blocks: &mut Vec<Color>, shot: Shot) {
    let mut collapses = Vec::new();
    let removed = game.shoot_with(shot, |run| collapses.push(run)).unwrap();
    assert_eq!(collapses, textbook::shoot(blocks, shot.at, shot.color));
    assert_eq!(removed, collapses.iter().map(ExactSizeIterator::len).sum::<usize>());
    assert_eq!(game.len(), blocks.len());
}

#[test]
fn the_judges_examples() {
    expect(
        "ACCBA",
        &[
            (1, b'B', "ABCCBA"),
            (0, b'A', "AABCCBA"),
            (2, b'B', "AABBCCBA"),
            (4, b'C', ""),
            (0, b'A', "A"),
        ],
    );
    expect("AA", &[(0, b'A', "")]);
    expect("AAB", &[(2, b'B', "AABB")]);
    expect("", &[(0, b'A', "A")]);
}

#[test]
fn a_starting_run_of_three_waits_to_be_hit_or_joined() {
    expect("AAABBC", &[(3, b'B', "AAAC"), (4, b'C', "AAACC"), (1, b'A', "CC")]);
    expect("AAABBA", &[(3, b'B', "")]);
    expect("AAAA", &[(1, b'B', "ABAAA")]);
}

#[test]
fn every_shot_into_every_short_row() {
    for start in all_rows(3, 8) {
        for (at, color) in (0..=start.len()).flat_map(|at| (0..3).map(move |color| (at, color))) {
            let (mut game, mut blocks) = (Game::new(&start), start.clone());
            shoot_both(&mut game, &mut blocks, Shot { at, color });
            assert!(game.blocks().eq(blocks), "{color} into gap {at} of {start:?}");
        }
    }
}

#[test]
fn every_gap_around_the_sizes_of_leaves() {
    let mut random = seeded(1);
    for length in [64, 128, 192, 256, 384].into_iter().flat_map(|size| size - 1..=size + 1) {
        for colors in [1, 2] {
            let start = Family::Random.row(length, colors, &mut random);
            for at in 0..=length {
                let (mut game, mut blocks) = (Game::new(&start), start.clone());
                shoot_both(&mut game, &mut blocks, Shot { at, color: 0 });
                assert!(game.blocks().eq(blocks));
            }
        }
    }
}

#[test]
fn volleys_one_by_one_at_once_and_in_the_usual_way() {
    for (volley, colors) in Volley::ALL.into_iter().flat_map(|volley| [(volley, 3), (volley, 26)]) {
        let (mut blocks, shots) = volley.make(20_000, colors);
        let (mut game, mut usual) = (Game::new(&blocks), textbook::ArrayList::new(&blocks));
        let mut at_once = game.clone();
        at_once.shoot_all(&shots).unwrap();
        for shot in shots {
            shoot_both(&mut game, &mut blocks, shot);
            usual.shoot(shot.at, shot.color);
        }
        assert_eq!(game.slices().collect::<Vec<_>>().concat(), blocks, "{volley:?}");
        assert_eq!(usual.row(), blocks, "{volley:?}");
        assert!(at_once.blocks().eq(blocks), "{volley:?}");
    }
}

#[test]
fn one_shot_burns_a_row_of_a_million() {
    let (blocks, shots) = Volley::OneChain.make(1_000_000, 3);
    let mut game = Game::new(&blocks);
    assert_eq!(game.shoot(shots[0]), Ok(blocks.len() + 1));
    assert_eq!(game.slices().count(), 0);
}

#[test]
fn a_shot_past_the_end_is_named_and_changes_nothing() {
    let mut game = Game::new(&row("AA"));
    let shot = |at| Shot { at, color: b'A'.into() };
    assert_eq!(game.shoot(shot(usize::MAX)), Err(IllegalShot { at: usize::MAX, length: 2 }));
    let mut shots = [shot(0); 32];
    shots[31] = shot(usize::MAX);
    assert_eq!(game.shoot_all(&shots), Err((31, IllegalShot { at: usize::MAX, length: 0 })));
    assert_eq!(game.shoot(shot(1)), Err(IllegalShot { at: 1, length: 0 }));
    assert!(game.is_empty());
}
