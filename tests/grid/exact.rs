//! Proved answers against brute force.

use std::collections::HashMap;

use matchfall::grid::workshop::{Level, solve_with};
use matchfall::grid::{Answer, Board, solve};
use matchfall::{Color, Goal, Rules};

use crate::{SCORINGS, drawn, generated, replay, work};

/// The most points, and the fewest blocks left.
fn brute_force(
    board: &Board,
    rules: Rules,
    known: &mut HashMap<Board, (u64, usize)>,
) -> (u64, usize) {
    if let Some(&best) = known.get(board) {
        return best;
    }
    let games = board.legal_moves(rules).into_iter().map(|click| {
        let mut after = board.clone();
        let points = rules.points(after.play(click, rules).unwrap());
        let (score, left) = brute_force(&after, rules, known);
        (points + score, left)
    });
    let best = games.reduce(|a, b| (a.0.max(b.0), a.1.min(b.1)));
    let best = best.unwrap_or((rules.bonus(board.blocks()), board.blocks()));
    known.insert(board.clone(), best);
    best
}

fn compare(board: &Board, rules: Rules) {
    let (score, left) = brute_force(board, rules, &mut HashMap::new());
    for goal in [Goal::Clear, Goal::Score] {
        let mut answers = vec![solve(board, goal, rules, &work(u64::MAX)).unwrap()];
        if board.width().min(board.height()) == 1 {
            answers.push(solve_with(Level::new(), board, goal, rules, &work(u64::MAX)));
        }
        for answer in answers {
            replay(board, rules, &answer);
            assert!(answer.optimal && !(answer.unclearable && left == 0), "{board:?} {rules:?}");
            match goal {
                Goal::Score => assert_eq!(answer.score, score, "{board:?} {rules:?}"),
                _ => assert_eq!(
                    (answer.left, answer.unclearable),
                    (left, left > 0),
                    "{board:?} {rules:?}"
                ),
            }
        }
    }
}

#[test]
fn all_boards_of_three_by_three_in_two_colors() {
    for bits in 0..256 as Color {
        let board =
            Board::new(3, 3, (0..9).map(|index| Some(bits >> index & 1)).collect()).unwrap();
        compare(&board, Rules::default());
    }
}

#[test]
fn small_boards_under_all_rules() {
    let shapes = [(4, 4), (5, 3), (3, 5), (1, 10), (10, 1), (2, 2), (6, 4), (9, 2)];
    for seed in 0..240 {
        let (width, height) = shapes[seed % shapes.len()];
        let rules = Rules::new(SCORINGS[seed % 5]).with_min_group([2, 3, 1, 2, 0, 4, 2][seed % 7]);
        let width = if rules.min_group < 2 { width.min(10 / height) } else { width };
        compare(&generated(width, height, [2, 3, 3, 4, 9][seed / 8 % 5], seed as u64), rules);
    }
}

#[test]
fn wide_boards_late_in_the_game() {
    for (width, height) in [(17, 3), (3, 20), (33, 2), (2, 40)] {
        for seed in 0..6 {
            let mut board = generated(width, height, 3, seed);
            while let (22.., Some(&click)) =
                (board.blocks(), board.legal_moves(Rules::default()).first())
            {
                board.play(click, Rules::default()).unwrap();
            }
            compare(&board, Rules::default());
        }
    }
}

#[test]
fn six_by_five_is_proved() {
    for seed in 0..24 {
        let board = generated(6, 5, 2 + seed as Color % 4, seed);
        for goal in [Goal::Clear, Goal::Score] {
            let answer = solve(&board, goal, Rules::default(), &work(2_000_000)).unwrap();
            replay(&board, Rules::default(), &answer);
            assert!(answer.optimal);
        }
    }
}

#[test]
fn boards_with_no_move() {
    let answer = |board: &Board| solve(board, Goal::Score, Rules::default(), &work(0)).unwrap();
    let empty = Answer { score: 1000, optimal: true, ..Answer::default() };
    assert_eq!(answer(&drawn("../..")), empty);
    assert_eq!(answer(&Board::new(0, 0, Vec::new()).unwrap()), empty);
    let stuck = Answer { left: 4, optimal: true, unclearable: true, ..Answer::default() };
    assert_eq!(answer(&drawn("01/10")), stuck);
}

#[test]
fn a_color_with_one_block_bounds_a_large_board() {
    let mut cells = Vec::from_iter((0..400).map(|index| Some(index / 3 % 3)));
    cells[0] = Some(7);
    let board = Board::new(20, 20, cells).unwrap();
    let answer = solve(&board, Goal::Clear, Rules::default(), &work(1_000_000)).unwrap();
    assert_eq!((answer.left, answer.optimal, answer.unclearable), (1, true, true));
}
