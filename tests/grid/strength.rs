//! The networks and the search still play well, with little work.

use matchfall::grid::{Answer, solve};
use matchfall::{Color, Goal, Rules};

use crate::{generated, replay, work};

fn games(width: usize, height: usize, colors: Color, goal: Goal) -> impl Iterator<Item = Answer> {
    (0..6).map(move |seed| {
        let board = generated(width, height, colors, seed);
        let answer = solve(&board, goal, Rules::default(), &work(150_000)).unwrap();
        replay(&board, Rules::default(), &answer);
        answer
    })
}

#[test]
fn usual_boards_are_cleared() {
    for (width, height, colors) in [(10, 16, 5), (30, 20, 4)] {
        assert!(
            games(width, height, colors, Goal::Clear).all(|game| game.left == 0 && game.optimal)
        );
    }
}

#[test]
fn a_color_is_saved_for_one_click() {
    for (width, height, colors, least) in [(15, 15, 5, 3200), (15, 10, 3, 4400)] {
        let total: u64 = games(width, height, colors, Goal::Score).map(|game| game.score).sum();
        assert!(total / 6 > least, "{total}");
    }
}
