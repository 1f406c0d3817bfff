//! Hints, and checking a game.

use matchfall::coach::{self, Hint, Hints, Review};
use matchfall::draw::{self, Detail, Drawing};
use matchfall::grid::Cell;
use matchfall::row::Game;
use matchfall::text::Row;
use matchfall::{Budget, Rules};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::board::Board;
use crate::input::RowInput;
use crate::moves::{cell, class, read_grid_clicks, read_row_clicks};
use crate::options::{self, SavedRules, Seconds, Whole, whole};
use crate::result::{Draw, result_class};
use crate::run::{self, Limits, Outcome, Task};

result_class! {
    /// Every legal click on a row.
    RowHints(Hints<usize>) { row: RowInput, #[serde(with = "SavedRules")] rules: Rules }
    |this, py| {
        /// Best first: by verdict, then by blocks left, then from the left.
        hints: this.list.get(py, || hints(py, &this.answer, Ok))?,
    }
}

impl Draw for RowHints {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        Ok(draw::row_hints(&self.row.read()?, self.rules, &self.answer, detail))
    }
}

result_class! {
    /// Every legal click on a board.
    GridHints(Hints<Cell>) { board: Board }
    |this, py| {
        /// Best first: by verdict, then by blocks left, then in reading order.
        hints: this.list.get(py, || hints(py, &this.answer, |click| cell(py, click)))?,
    }
}

impl Draw for GridHints {
    fn draw(&self, _: Detail) -> Outcome<Drawing> {
        Ok(draw::grid_hints(&self.board.grid(), &self.answer))
    }
}

fn hints<'py, Click: Copy, T: IntoPyObject<'py>>(
    py: Python<'py>,
    Hints { hints }: &Hints<Click>,
    convert: impl Fn(Click) -> PyResult<T>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = class(py, "Hint")?;
    let hint = |&Hint { click, size, verdict, left }| {
        class.call1((convert(click)?, size, verdict.name(), left))
    };
    hints.iter().map(hint).collect()
}

/// Lists each legal click on a row as winning or losing, best first.
#[pyfunction]
#[pyo3(signature = (row, *, rules=None, min_group=None, memory=None))]
pub fn hint_row(
    py: Python,
    row: RowInput,
    rules: Option<&str>,
    min_group: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<RowHints> {
    let answer = hinter(options::rules(rules, min_group, Rules::default())?);
    run::one(py, Limits::new(memory)?, |budget| answer(&mut Row::default(), row, budget))
}

/// `hint_row` for many rows, on all cores.
#[pyfunction]
#[pyo3(signature = (rows, *, rules=None, min_group=None, threads=None, memory=None))]
pub fn hint_rows<'py>(
    rows: &Bound<'py, PyAny>,
    rules: Option<&str>,
    min_group: Option<Whole>,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<Bound<'py, PyList>> {
    let answer = hinter(options::rules(rules, min_group, Rules::default())?);
    run::each(rows, Limits::new(memory)?.threads(threads)?, answer)
}

fn hinter(rules: Rules) -> impl Task<Row, RowHints> {
    move |row: &mut Row, input: RowInput, budget: &Budget| {
        input.read_into(row)?;
        Ok(RowHints::new(coach::hint(&Game::new(&row.blocks, rules), budget)?, input, rules))
    }
}

/// Lists each legal click on a board as winning, losing or unknown, best first.
///
/// The limits are those of `solve_grid`, and are for all the clicks together.
#[pyfunction]
#[pyo3(signature = (
    board, *, rules=None, min_group=None, time=None, work=None, seed=0, threads=None, memory=None,
))]
pub fn hint_grid(
    board: &Bound<PyAny>,
    rules: Option<&str>,
    min_group: Option<Whole>,
    time: Option<Seconds>,
    work: Option<Whole>,
    #[pyo3(from_py_with = whole)] seed: i128,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<GridHints> {
    let limits = Limits::new(memory)?.effort(time, work)?.seed(seed)?.threads(threads)?;
    let (py, board) = (board.py(), Board::new(board, rules, min_group)?);
    run::one(py, limits, |budget| Ok(GridHints::new(coach::hint(&board.game, budget)?, board)))
}

macro_rules! review_class {
    ($(#[$doc:meta])* $class:ident $puzzle:tt) => {
        result_class! {
            $(#[$doc])*
            $class(Review) $puzzle
            |this, py| {
                /// Whether every click was legal. If not, the rest is about those before `illegal`.
                legal: this.answer.legal,
                /// The points of the clicks, and the bonus for ending the game there.
                score: this.answer.score,
                /// The blocks that the clicks leave.
                left: this.answer.left,
                /// Whether those blocks can still be emptied.
                verdict: this.answer.verdict.name(),
                /// Whether the puzzle could be emptied before the first click.
                start: this.answer.start.name(),
                /// The move, from 0, that is proved to have lost the game.
                fatal_move: this.answer.fatal_move,
                /// The first click that was against the rules.
                illegal: match &this.answer.illegal {
                    Some(illegal) => {
                        Some(class(py, "IllegalMove")?.call1((illegal.index, &illegal.reason))?)
                    }
                    None => None,
                },
            }
        }
    };
}

review_class! {
    /// What became of a list of clicks on a row.
    RowReview { row: RowInput, #[serde(with = "SavedRules")] rules: Rules, clicks: Vec<usize> }
}

impl Draw for RowReview {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        Ok(draw::row_review(&self.row.read()?, self.rules, &self.clicks, &self.answer, detail))
    }
}

review_class! {
    /// What became of a list of clicks on a board.
    GridReview { board: Board, clicks: Vec<Cell> }
}

impl Draw for GridReview {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        let Self { answer, board, clicks, .. } = self;
        Ok(draw::grid_review(&board.grid(), board.game.rules, clicks, answer, detail))
    }
}

/// Replays clicks on a row: the score, the first illegal click, and the click that lost the game.
#[pyfunction]
#[pyo3(signature = (row, clicks, *, rules=None, min_group=None, memory=None))]
pub fn check_row(
    py: Python,
    row: RowInput,
    #[pyo3(from_py_with = read_row_clicks)] clicks: Vec<usize>,
    rules: Option<&str>,
    min_group: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<RowReview> {
    let rules = options::rules(rules, min_group, Rules::default())?;
    run::one(py, Limits::new(memory)?, |budget| {
        let review = coach::check(&Game::new(&row.read()?.blocks, rules), &clicks, budget)?;
        Ok(RowReview::new(review, row, rules, clicks))
    })
}

/// Replays clicks on a board: the score, the first illegal click, and the click that lost the game.
///
/// The limits are those of `solve_grid`.
#[pyfunction]
#[pyo3(signature = (
    board, clicks, *, rules=None, min_group=None, time=None, work=None, seed=0, threads=None,
    memory=None,
))]
pub fn check_grid(
    board: &Bound<PyAny>,
    #[pyo3(from_py_with = read_grid_clicks)] clicks: Vec<Cell>,
    rules: Option<&str>,
    min_group: Option<Whole>,
    time: Option<Seconds>,
    work: Option<Whole>,
    #[pyo3(from_py_with = whole)] seed: i128,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<GridReview> {
    let limits = Limits::new(memory)?.effort(time, work)?.seed(seed)?.threads(threads)?;
    let (py, mut board) = (board.py(), Board::new(board, rules, min_group)?);
    // As with `solve_grid`, the score counts from this position.
    board.game.points = 0;
    run::one(py, limits, |budget| {
        Ok(GridReview::new(coach::check(&board.game, &clicks, budget)?, board, clicks))
    })
}
