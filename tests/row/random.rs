//! Seeded rows that are too long for literal play, against the textbook solvers.

use matchfall::generate::{Family, Random, seeded};
use matchfall::row::Solver;
use matchfall::{Budget, Color, Goal, Rules};
use rand::RngExt;

use crate::{SCORINGS, generated, groups_of, solved, textbook};

#[track_caller]
fn check_clear(solver: &mut Solver, row: &[Color], min_group: usize) {
    let left = textbook::fewest_left(row, min_group);
    let answer = solved(solver, row, Goal::Clear, groups_of(min_group));
    assert_eq!((answer.solvable, answer.left), (left == 0, left), "{row:?} {min_group}");
    assert_eq!(solver.is_solvable(row, min_group, &Budget::default()), Ok(left == 0));
}

/// Repeats some blocks, so that larger groups have a chance.
fn thickened(row: &[Color], one_in: u32, most: usize, random: &mut Random) -> Vec<Color> {
    let mut copies =
        || if random.random_ratio(1, one_in) { random.random_range(2..=most) } else { 1 };
    row.iter().flat_map(|&color| std::iter::repeat_n(color, copies())).collect()
}

#[test]
fn blocks_and_runs_around_each_word_boundary() {
    let (mut solver, random) = (Solver::default(), &mut seeded(1));
    for count in [64, 128, 192, 256, 320].into_iter().flat_map(|edge| edge - 2..=edge + 1) {
        for colors in [2, 3, 3, 4, 26] {
            let blocks = Family::Random.row(count, colors, random);
            check_clear(&mut solver, &blocks, 2);
            let runs = Family::NoPairs.row(count, colors, random);
            check_clear(&mut solver, &thickened(&runs, 3, 2, random), 2);
            check_clear(&mut solver, &thickened(&runs, 2, 3, random), 3);
        }
    }
}

#[test]
fn every_family_leaves_the_fewest() {
    let (mut solver, random) = (Solver::default(), &mut seeded(2));
    for family in Family::ALL {
        for colors in [2, 3, 4, 8] {
            for min_group in [2, 2, 3, 5] {
                let row = family.row(random.random_range(20..700), colors, random);
                check_clear(&mut solver, &row, min_group);
            }
        }
    }
}

/// These rows have long stretches of partners that cannot be skipped.
#[test]
fn periodic_rows_with_a_few_long_runs_leave_the_fewest() {
    let (mut solver, random) = (Solver::default(), &mut seeded(3));
    for family in [Family::Alternating, Family::DoubledThird, Family::Zigzag] {
        for round in 0..24 {
            let min_group = 2 + round % 2;
            let runs = family.row(random.random_range(900..1800), 3, random);
            let widen = |&color| std::iter::repeat_n(color, 1 + usize::from(round % 4 == 1));
            let row: Vec<Color> = runs.iter().flat_map(widen).collect();
            check_clear(&mut solver, &thickened(&row, 250, 3, random), min_group);
        }
    }
}

/// These rows are long enough for words to be fitted to their period.
#[test]
fn cyclic_rows_of_any_period_leave_the_fewest() {
    let (mut solver, random) = (Solver::default(), &mut seeded(8));
    for colors in [3, 7, 8, 11, 17] {
        let row = Family::Cycles.row(3000, colors, random);
        check_clear(&mut solver, &row, 2);
        check_clear(&mut solver, &thickened(&row[..2500], 300, 2, random), 2);
    }
}

/// These rows have large sets with no pattern.
#[test]
fn noisy_rows_leave_the_fewest() {
    let (mut solver, random) = (Solver::default(), &mut seeded(6));
    for (family, colors) in [(Family::Mirrors, 3), (Family::Mirrors, 4), (Family::Grammar, 7)] {
        for flaws in [0, 1, 5, 30] {
            let mut row = family.row(5000, colors, random);
            (0..flaws).for_each(|_| row[random.random_range(0..5000usize)] = colors);
            check_clear(&mut solver, &row, 2);
        }
    }
}

#[test]
fn two_colors_with_few_long_runs_leave_the_fewest() {
    let (mut solver, random) = (Solver::default(), &mut seeded(7));
    for _ in 0..4000 {
        let runs = Family::Alternating.row(random.random_range(10..60), 2, random);
        check_clear(&mut solver, &thickened(&runs, 9, 4, random), 2);
    }
}

#[test]
fn colors_may_be_any_numbers() {
    let mut solver = Solver::default();
    for length in [40, 150, 600] {
        let row = generated(Family::Grammar, length, 5, 4);
        let renamed: Vec<Color> = row.iter().map(|color| Color::MAX - 16_000 * color).collect();
        for goal in [Goal::Clear, Goal::Clicks, Goal::Score] {
            let expected = solved(&mut solver, &row, goal, Rules::default());
            assert_eq!(solved(&mut solver, &renamed, goal, Rules::default()), expected);
        }
    }
}

#[test]
fn clicks_and_scores_match_the_textbook() {
    let (mut solver, random) = (Solver::default(), &mut seeded(5));
    for round in 0..2400 {
        let family = [Family::Random, Family::Grammar, Family::ALL[round / 3 % Family::ALL.len()]];
        let length = random.random_range(10..if round % 50 == 0 { 130 } else { 50 });
        let row = family[round % 3].row(length, random.random_range(2..=5), random);
        let row = thickened(&row, random.random_range(2..30), random.random_range(2..9), random);
        let min_group = [1, 1, 2, 2, 3, 4, 7][round % 7];
        let rules = Rules { min_group, scoring: SCORINGS[round % 5] };
        let score = textbook::best_score(&row, min_group, |n| rules.points(n), |n| rules.bonus(n));
        assert_eq!(solved(&mut solver, &row, Goal::Score, rules).score, score, "{row:?} {rules:?}");
        let answer = solved(&mut solver, &row, Goal::Clicks, rules);
        let clicks = (answer.left == 0).then_some(answer.clicks.len());
        assert_eq!(clicks, textbook::fewest_clicks(&row, min_group), "{row:?} {min_group}");
    }
}
