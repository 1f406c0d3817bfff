//! Limits, memory and progress.

use std::cell::RefCell;
use std::ops::ControlFlow;

use matchfall::generate::Family;
use matchfall::row::{self, Solver};
use matchfall::{Budget, Color, Goal, Progress, Rules, Scoring, SolveError};

use crate::{generated, solved};

/// For each goal, a row that takes some megabytes and some tens of milliseconds.
fn heavy_rows() -> [(Goal, Vec<Color>, Rules); 3] {
    let blocks = Rules::new(Scoring::Blocks);
    [
        (Goal::Clear, generated(Family::Random, 200_000, 3, 1), Rules::default()),
        (Goal::Clicks, generated(Family::Random, 8_000, 3, 1), blocks),
        (Goal::Score, generated(Family::Random, 2_000, 3, 1), blocks),
    ]
}

#[test]
fn a_row_past_its_goals_limit_is_refused() {
    for goal in [Goal::Clear, Goal::Clicks, Goal::Score] {
        let limit = row::max_blocks(goal);
        let result = row::solve(&vec![0; limit + 1], goal, Rules::default(), &Budget::default());
        let what = if goal == Goal::Clear { "blocks" } else { "blocks for this goal" };
        assert_eq!(result, Err(SolveError::TooLarge { what, size: limit + 1, limit }));
    }
}

#[test]
fn the_largest_score_fits() {
    let (limit, rules) = (row::max_blocks(Goal::Score), Rules::new(Scoring::PopStar));
    let mut row = vec![0; limit];
    row[5..7].fill(1);
    let answer = solved(&mut Solver::default(), &row, Goal::Score, rules);
    assert_eq!(answer.score, 5 * (limit as u64 - 2).pow(2) + 20 + 2000);
}

#[test]
fn a_table_past_the_memory_budget_is_an_error_and_the_solver_carries_on() {
    let (mut solver, memory) = (Solver::default(), 1 << 20);
    let budget = Budget { memory, ..Budget::default() };
    for (goal, row, rules) in heavy_rows() {
        assert_eq!(solver.solve(&row, goal, rules, &budget), Err(SolveError::TooHard { memory }));
        let fresh = row::solve(&row[..300], goal, rules, &budget).unwrap();
        assert_eq!(solver.solve(&row[..300], goal, rules, &budget), Ok(fresh));
    }
}

#[test]
fn a_watcher_hears_rising_progress_and_can_stop_the_solver() {
    for (goal, row, rules) in heavy_rows() {
        let heard = RefCell::new(Vec::new());
        let watcher = |progress: Progress| {
            heard.borrow_mut().push(progress.done);
            if heard.borrow().len() < 2 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let budget = Budget { watcher: Some(&watcher), ..Budget::default() };
        assert!(row::solve(&row[..150], goal, rules, &budget).is_ok() && heard.borrow().is_empty());
        assert_eq!(row::solve(&row, goal, rules, &budget), Err(SolveError::Stopped), "{goal:?}");
        let heard = heard.borrow();
        assert!(0.0 < heard[0] && heard[0] < heard[1] && heard[1] <= 1.0, "{heard:?}");
    }
}
