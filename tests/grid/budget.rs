//! Work, memory, threads and the watcher.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use matchfall::grid::solve;
use matchfall::grid::workshop::{levels, solve_with};
use matchfall::{Budget, Goal, Progress, Rules};

use crate::{SCORINGS, generated, replay, work};

#[test]
fn work_gives_one_answer_whatever_the_instructions() {
    for (width, height, colors, goal) in
        [(15, 15, 5, Goal::Score), (20, 9, 9, Goal::Score), (4, 36, 6, Goal::Clear)]
    {
        let board = generated(width, height, colors, 1);
        let answer = solve(&board, goal, Rules::default(), &work(20_000)).unwrap();
        replay(&board, Rules::default(), &answer);
        for level in levels() {
            assert_eq!(solve_with(level, &board, goal, Rules::default(), &work(20_000)), answer);
        }
    }
}

#[test]
fn work_gives_one_answer_whatever_the_threads() {
    // This is enough work for passes to run side by side.
    let board = generated(12, 10, 5, 2);
    let answer = |threads| {
        solve(&board, Goal::Score, Rules::default(), &Budget { threads, ..work(1_800_000) })
    };
    assert_eq!(answer(1), answer(3));
}

#[test]
fn any_budget_gives_a_whole_game() {
    let budgets = [
        work(0),
        work(300),
        Budget { memory: 0, ..work(3000) },
        Budget { memory: 50_000, threads: 0, ..work(3000) },
        Budget { time: Some(Duration::ZERO), ..Budget::default() },
    ];
    for (seed, (width, height, colors)) in
        [(15, 15, 5), (30, 20, 16), (64, 9, 4)].into_iter().enumerate()
    {
        let board = generated(width, height, colors, seed as u64);
        for (budget, scoring) in budgets.iter().zip(SCORINGS) {
            let answer = solve(&board, Goal::Score, Rules::new(scoring), budget).unwrap();
            replay(&board, Rules::new(scoring), &answer);
            assert!(!answer.optimal);
        }
    }
}

#[test]
fn the_watcher_hears_the_best_game_and_may_stop_the_search() {
    let board = generated(15, 15, 5, 3);
    let heard = RefCell::new(Vec::new());
    let watcher = |progress: Progress| {
        heard.borrow_mut().push(progress.score.unwrap());
        if heard.borrow().len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let budget = Budget { time: None, threads: 2, watcher: Some(&watcher), ..Budget::default() };
    let answer = solve(&board, Goal::Score, Rules::default(), &budget).unwrap();
    replay(&board, Rules::default(), &answer);
    let heard = heard.take();
    assert!(heard.len() == 5 && heard.is_sorted() && heard[4] <= answer.score && !answer.optimal);
}
