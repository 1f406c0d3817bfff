//! The rules, against a plain list.

use matchfall::generate::{Family, seeded};
use matchfall::row::{Game, IllegalClick};
use matchfall::{Rules, Scoring};
use rand::RngExt;

use crate::{groups_of, letters, textbook};

#[test]
fn random_clicks_do_what_they_do_to_a_plain_list() {
    let random = &mut seeded(1);
    for round in 0..300 {
        let min_group = 1 + round % 3;
        let mut row = Family::Random.row(round % 70, 3, random);
        let (mut game, mut points) = (Game::new(&row, groups_of(min_group)), 0);
        for _ in 0..60 {
            let starts_run = |&at: &usize| at == 0 || row[at - 1] != row[at];
            let legal = |&at: &usize| textbook::replay(&row, &[at], min_group).is_some();
            let moves: Vec<usize> = (0..row.len()).filter(starts_run).filter(legal).collect();
            assert_eq!(game.legal_moves(), moves);

            let click = random.random_range(0..=row.len());
            let (run, played) = (game.run_at(click), game.play(click).ok());
            let expected = textbook::replay(&row, &[click], min_group);
            assert_eq!(played.is_some(), expected.is_some());
            if let Some((sizes, rest)) = expected {
                assert_eq!(played, run);
                assert_eq!(
                    run.map(|run| (run.contains(&click), run.len())),
                    Some((true, sizes[0]))
                );
                points += Rules::default().points(sizes[0]);
                row = rest;
            }
            assert_eq!((game.len(), &game.blocks()), (row.len(), &row));
            assert_eq!(game.score(), points + if row.is_empty() { 1000 } else { 0 });
        }
    }
}

#[test]
fn an_illegal_click_says_why() {
    let mut game = Game::new(&letters("ABBA"), Rules::default());
    assert_eq!(game.play(4), Err(IllegalClick::PastTheEnd { index: 4, len: 4 }));
    assert_eq!(game.play(3), Err(IllegalClick::TooSmall { index: 3, size: 1, min_group: 2 }));
    assert_eq!(game.run_at(usize::MAX), None);
}

#[test]
fn the_score_counts_the_bonus_for_what_is_left() {
    let mut game = Game::new(&letters("ABBBA"), Rules::new(Scoring::PopStar));
    game.play(2).unwrap();
    assert_eq!(game.score(), 5 * 9 + 2000 - 20 * 4);
}
