//! Published examples and counts.

use matchfall::generate::Family;
use matchfall::row::Solver;
use matchfall::{Budget, Color, Goal, Rules, Scoring};

use crate::{each_row, generated, groups_of, letters, solved};

fn is_solvable(text: &str, min_group: usize) -> bool {
    Solver::default().is_solvable(&letters(text), min_group, &Budget::default()).unwrap()
}

#[test]
fn the_judges_examples() {
    assert!(is_solvable("ABBAABBAAB", 2));
    assert!(!is_solvable("ABBAAAAB", 2));
    assert!(is_solvable("babbbaaabb", 2));
    assert!(is_solvable("aabbaabb", 2));
    assert!(!is_solvable("abab", 2));
    assert!(is_solvable("BBBRRRRRRGGGB", 3));
    assert!(!is_solvable("BBBRRRRRRGGGB", 4));
    for (row, score) in [("122223331", 29), ("132223431", 23), ("12121", 11), ("1", 1)] {
        let rules = Rules::new(Scoring::Blocks);
        assert_eq!(solved(&mut Solver::default(), &letters(row), Goal::Score, rules).score, score);
    }
}

#[test]
fn the_empty_row_is_solvable_with_no_clicks() {
    for goal in [Goal::Clear, Goal::Clicks, Goal::Score] {
        let answer = solved(&mut Solver::default(), &[], goal, Rules::default());
        assert_eq!((answer.solvable, answer.clicks.len(), answer.score), (true, 0, 1000));
    }
}

#[test]
fn the_row_that_makes_a_forgetful_search_exponential() {
    for repeats in [30, 49] {
        let row = generated(Family::AbbAc, 3 * repeats + 2, 3, 0);
        assert_eq!(solved(&mut Solver::default(), &row, Goal::Clear, Rules::default()).left, 1);
    }
}

#[test]
fn groups_that_come_to_touch_go_in_one_click() {
    for row in ["ABBAACCA", "AABBAA", "ABBACCAADDA", "CABBAABBAC"] {
        assert_eq!(
            solved(&mut Solver::default(), &letters(row), Goal::Clear, groups_of(2)).left,
            0
        );
    }
}

#[test]
fn the_best_score_need_not_clear_the_row() {
    // Clearing needs the lone A to meet the A's that follow, which keeps the B's apart.
    let row = letters("ABBBBBAABBBBB");
    let answer = solved(&mut Solver::default(), &row, Goal::Score, Rules::new(Scoring::Tatham));
    assert_eq!((answer.solvable, answer.left, answer.score), (true, 1, 64));
    let answer = solved(&mut Solver::default(), &row, Goal::Score, Rules::default());
    assert_eq!((answer.left, answer.score), (0, 9 + 1 + 9 + 1000));
}

#[test]
fn extreme_group_sizes() {
    let (mut solver, row) = (Solver::default(), letters("AABAC"));
    for goal in [Goal::Clear, Goal::Clicks, Goal::Score] {
        assert_eq!(solved(&mut solver, &row, goal, groups_of(0)).left, 0);
        assert_eq!(solved(&mut solver, &row, goal, groups_of(usize::MAX)).left, 5);
    }
}

/// OEIS A035615, A035617 and A065237 to A065243: the solvable rows of each length from 0.
#[rustfmt::skip]
const SOLVABLE_ROWS: [(Color, &[u64]); 9] = [
    (2, &[1, 0, 2, 2, 6, 12, 26, 58, 126, 278, 602, 1300, 2774, 5878, 12350, 25778, 53470, 110332,
          226610]),
    (3, &[1, 0, 3, 3, 15, 33, 105, 297, 879, 2631, 7833, 23697, 71385, 216765]),
    (4, &[1, 0, 4, 4, 28, 64, 268, 844, 3100, 10876, 39244, 142432]),
    (5, &[1, 0, 5, 5, 45, 105, 545, 1825, 7965, 30845]),
    (6, &[1, 0, 6, 6, 66, 156, 966, 3366, 16986, 70386]),
    (7, &[1, 0, 7, 7, 91, 217, 1561, 5593, 32011, 139363]),
    (8, &[1, 0, 8, 8, 120, 288, 2360, 8632, 55224, 249656]),
    (9, &[1, 0, 9, 9, 153, 369, 3393, 12609, 89145, 415161]),
    (10, &[1, 0, 10, 10, 190, 460, 4690, 17650, 136630, 651790]),
];

#[test]
fn the_counts_of_solvable_rows() {
    let mut solver = Solver::default();
    for (colors, counts) in SOLVABLE_ROWS {
        for (length, &expected) in counts.iter().enumerate() {
            let mut count = 0;
            each_row(length, colors, &mut |row, used| {
                if solver.is_solvable(row, 2, &Budget::default()).unwrap() {
                    count += (0..used).map(|taken| u64::from(colors - taken)).product::<u64>();
                }
            });
            assert_eq!(count, expected, "{length} blocks of {colors} colors");
        }
    }
}
