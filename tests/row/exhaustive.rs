//! Every small row against literal play.

use matchfall::row::Solver;
use matchfall::{Budget, Color, Goal, Rules};

use crate::small_rows::all_rows;
use crate::textbook::{self, Literal};
use crate::{SCORINGS, each_row, groups_of, solved};

#[test]
fn every_row_of_three_colors_up_to_ten_blocks_leaves_the_fewest() {
    let (mut solver, mut literal) = (Solver::default(), Literal::new(2, |_| 0, |_| 0));
    for row in all_rows(3, 10) {
        let left = literal.best(&row).left;
        let answer = solved(&mut solver, &row, Goal::Clear, Rules::default());
        assert_eq!((answer.solvable, answer.left), (left == 0, left), "{row:?}");
        assert_eq!(textbook::replay(&row, &answer.clicks, 2).unwrap().1.len(), left);
    }
}

#[test]
fn every_goal_scoring_and_group_size_matches_literal_play() {
    let mut solver = Solver::default();
    for (scoring, min_group) in SCORINGS.into_iter().flat_map(|s| (1..=4).map(move |m| (s, m))) {
        let rules = Rules { min_group, scoring };
        let mut literal = Literal::new(min_group, |n| rules.points(n), |n| rules.bonus(n));
        let mut check = |row: &[Color], _| {
            let best = literal.best(row);
            let [clear, clicks, score] = [Goal::Clear, Goal::Clicks, Goal::Score]
                .map(|goal| solved(&mut solver, row, goal, rules));
            assert_eq!((clear.left, score.score), (best.left, best.score), "{row:?} {rules:?}");
            match best.clicks {
                Some(fewest) => assert_eq!((clicks.left, clicks.clicks.len()), (0, fewest)),
                None => assert_eq!(clicks, clear),
            }
            let decided = solver.is_solvable(row, min_group, &Budget::default()).unwrap();
            let verdicts = [decided, clear.solvable, clicks.solvable, score.solvable];
            assert_eq!(verdicts, [best.left == 0; 4], "{row:?} {rules:?}");
        };
        for (colors, longest) in [(2, 12), (3, 9), (7, 7)] {
            (0..=longest).for_each(|length| each_row(length, colors, &mut check));
        }
    }
}

#[test]
fn the_textbook_solvers_match_literal_play() {
    for min_group in 1..=3 {
        let rules = groups_of(min_group);
        let (points, bonus) = (|size| rules.points(size), |left| rules.bonus(left));
        let mut literal = Literal::new(min_group, points, bonus);
        each_row(9, 3, &mut |row, _| {
            let best = literal.best(row);
            assert_eq!(textbook::fewest_left(row, min_group), best.left);
            assert_eq!(textbook::fewest_clicks(row, min_group), best.clicks);
            assert_eq!(textbook::best_score(row, min_group, points, bonus), best.score);
            assert_eq!(textbook::is_solvable_memoised(row, min_group), best.left == 0);
            assert!(min_group != 2 || textbook::is_solvable(row) == (best.left == 0));
        });
    }
}
