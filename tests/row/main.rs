//! The row's rules and solvers, against literal play, textbook solvers and published facts.

mod budget;
mod exhaustive;
mod game;
mod known;
mod long;
mod random;
#[path = "../textbook/small_rows.rs"]
mod small_rows;
#[path = "../textbook/row.rs"]
mod textbook;

use matchfall::generate::{Family, seeded};
use matchfall::row::{Answer, Game, Solver};
use matchfall::{Budget, Color, Goal, Rules, Scoring};

const SCORINGS: [Scoring; 5] =
    [Scoring::SameGame, Scoring::Tatham, Scoring::TathamS1, Scoring::PopStar, Scoring::Blocks];

fn letters(text: &str) -> Vec<Color> {
    text.bytes().map(Color::from).collect()
}

fn generated(family: Family, length: usize, colors: Color, seed: u64) -> Vec<Color> {
    family.row(length, colors, &mut seeded(seed))
}

fn groups_of(min_group: usize) -> Rules {
    Rules::default().with_min_group(min_group)
}

/// Solves a row, and checks that the clicks do what the answer says.
#[track_caller]
fn solved(solver: &mut Solver, row: &[Color], goal: Goal, rules: Rules) -> Answer {
    let answer = solver.solve(row, goal, rules, &Budget::default()).unwrap();
    let mut game = Game::new(row, rules);
    for &click in &answer.clicks {
        assert_eq!(game.play(click).map(|run| run.start), Ok(click), "{row:?} {goal:?} {rules:?}");
    }
    assert_eq!((game.len(), game.score()), (answer.left, answer.score), "{row:?} {rules:?}");
    answer
}

/// Visits every row of a length whose colors first appear in rising order, with the number of
/// colors in it. Every other row is one of these with its colors renamed.
fn each_row(length: usize, colors: Color, visit: &mut impl FnMut(&[Color], Color)) {
    let mut open = vec![(Vec::new(), 0)];
    while let Some((row, used)) = open.pop() {
        if row.len() == length {
            visit(&row, used);
            continue;
        }
        for color in 0..colors.min(used + 1) {
            open.push(([&row[..], &[color]].concat(), used.max(color + 1)));
        }
    }
}
