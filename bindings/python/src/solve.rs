//! Solving rows, insertions and boards.

use matchfall::draw::{self, Detail, Drawing};
use matchfall::text::{NamedInsertion, Row};
use matchfall::{Budget, Goal, Rules, grid, insert, row};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::board::Board;
use crate::input::RowInput;
use crate::moves::cells;
use crate::options::{self, SavedGoal, SavedRules, Seconds, Whole, one_of, whole};
use crate::result::{Draw, result_class};
use crate::run::{self, Limits, Outcome, Task};

result_class! {
    /// The best game on a row.
    RowAnswer(row::Answer) {
        row: RowInput,
        #[serde(with = "SavedGoal")] goal: Goal,
        #[serde(with = "SavedRules")] rules: Rules,
    }
    |this, py| {
        /// Whether the row can be emptied, whatever the goal.
        solvable: this.answer.solvable,
        /// The blocks that the clicks leave.
        left: this.answer.left,
        /// The first index of each clicked run, in the row as it stands at that click.
        clicks: this.list.get(py, || Ok(&this.answer.clicks))?,
        /// What the clicks earn, the end bonus included.
        score: this.answer.score,
    }
}

impl Draw for RowAnswer {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        Ok(draw::row_answer(&self.row.read()?, self.goal, self.rules, &self.answer, detail))
    }
}

/// Solves a row exactly: click a run of equal blocks, and the row closes up.
///
/// The goal is to leave the fewest blocks ("clear"), to empty the row in the fewest clicks
/// ("clicks") or to earn the most points ("score").
#[pyfunction]
#[pyo3(signature = (row, *, goal="clear", rules=None, min_group=None, memory=None))]
pub fn solve_row(
    py: Python,
    row: RowInput,
    goal: &str,
    rules: Option<&str>,
    min_group: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<RowAnswer> {
    let answer = row_solver(goal, rules, min_group)?;
    run::one(py, Limits::new(memory)?, |budget| answer(&mut Default::default(), row, budget))
}

/// `solve_row` for many rows, on all cores.
#[pyfunction]
#[pyo3(signature = (rows, *, goal="clear", rules=None, min_group=None, threads=None, memory=None))]
pub fn solve_rows<'py>(
    rows: &Bound<'py, PyAny>,
    goal: &str,
    rules: Option<&str>,
    min_group: Option<Whole>,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<Bound<'py, PyList>> {
    run::each(rows, Limits::new(memory)?.threads(threads)?, row_solver(goal, rules, min_group)?)
}

fn row_solver(
    goal: &str,
    rules: Option<&str>,
    min_group: Option<Whole>,
) -> PyResult<impl Task<(row::Solver, Row), RowAnswer> + use<>> {
    let goal = one_of("goal", goal, &Goal::ALL, Goal::name)?;
    let rules = options::rules(rules, min_group, Rules::default())?;
    Ok(move |(solver, row): &mut (row::Solver, Row), input: RowInput, budget: &Budget| {
        input.read_into(row)?;
        Ok(RowAnswer::new(solver.solve(&row.blocks, goal, rules, budget)?, input, goal, rules))
    })
}

result_class! {
    /// The insertion whose cascade removes the most blocks.
    Insertion(NamedInsertion) { row: RowInput }
    |this, py| {
        /// The blocks that vanish, the new one included if it goes.
        removed: this.answer.removed,
        /// The new block's index.
        at: this.answer.at,
        /// The new block's color.
        color: this.row.color(py, &this.answer.color)?,
    }
}

impl Draw for Insertion {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        let NamedInsertion { removed, at, ref color } = self.answer;
        let mut row = self.row.read()?;
        let color = row.colors_named([color])?[0];
        Ok(draw::insertion(&row, insert::Answer { removed, at, color }, detail))
    }
}

/// Finds the one insertion whose cascade removes the most blocks.
///
/// `palette` holds the colors that may be inserted, by default the row's own. On a tie the
/// leftmost gap wins, and then the first color on offer.
#[pyfunction]
#[pyo3(signature = (row, *, palette=None, memory=None))]
pub fn best_insertion(
    py: Python,
    row: RowInput,
    palette: Option<RowInput>,
    memory: Option<Whole>,
) -> PyResult<Insertion> {
    let answer = inserter(palette)?;
    run::one(py, Limits::new(memory)?, |budget| answer(&mut Default::default(), row, budget))
}

/// `best_insertion` for many rows, on all cores.
#[pyfunction]
#[pyo3(signature = (rows, *, palette=None, threads=None, memory=None))]
pub fn best_insertions<'py>(
    rows: &Bound<'py, PyAny>,
    palette: Option<RowInput>,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<Bound<'py, PyList>> {
    run::each(rows, Limits::new(memory)?.threads(threads)?, inserter(palette)?)
}

fn inserter(palette: Option<RowInput>) -> PyResult<impl Task<(insert::Solver, Row), Insertion>> {
    palette.iter().try_for_each(|palette| palette.validate("palette"))?;
    Ok(move |(solver, row): &mut (insert::Solver, Row), input: RowInput, budget: &Budget| {
        input.read_into(row)?;
        let offered = match &palette {
            Some(palette) => palette.read_colors(row)?,
            None => row.palette.colors().collect(),
        };
        let answer = solver.solve(&row.blocks, &offered, budget)?;
        let answer = answer.ok_or("there is no color to insert; name some with palette=")?;
        Ok(Insertion::new(NamedInsertion::new(answer, &row.palette), input))
    })
}

result_class! {
    /// The best game that a search found on a board.
    GridAnswer(grid::Answer) { board: Board, #[serde(with = "SavedGoal")] goal: Goal }
    |this, py| {
        /// The points of the clicks, and the end bonus.
        score: this.answer.score,
        /// The blocks left at the end.
        left: this.answer.left,
        /// It is proved that no game does better for the goal.
        optimal: this.answer.optimal,
        /// It is proved that no game empties the board. `False` does not say that one does.
        unclearable: this.answer.unclearable,
        /// Each click is a cell of the board as it stands at that click.
        clicks: this.list.get(py, || cells(py, &this.answer.clicks))?,
    }
}

impl Draw for GridAnswer {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        let Self { answer, board, goal, .. } = self;
        Ok(draw::grid_answer(&board.grid(), *goal, board.game.rules, answer, detail))
    }
}

/// Searches a Clickomania or SameGame board for the best play.
///
/// The goal is to leave the fewest blocks ("clear") or to earn the most points ("score"). The
/// search ends after `time` seconds (3 by default) or, with the same answer on every run, after
/// `work` positions.
#[pyfunction]
#[pyo3(signature = (
    board, *, goal="clear", rules=None, min_group=None, time=None, work=None, seed=0,
    threads=None, memory=None,
))]
pub fn solve_grid(
    board: &Bound<PyAny>,
    goal: &str,
    rules: Option<&str>,
    min_group: Option<Whole>,
    time: Option<Seconds>,
    work: Option<Whole>,
    #[pyo3(from_py_with = whole)] seed: i128,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<GridAnswer> {
    let goal = one_of("goal", goal, &[Goal::Clear, Goal::Score], Goal::name)?;
    let limits = Limits::new(memory)?.effort(time, work)?.seed(seed)?.threads(threads)?;
    let (py, board) = (board.py(), Board::new(board, rules, min_group)?);
    run::one(py, limits, |budget| {
        let answer = grid::solve(&board.game.board, goal, board.game.rules, budget)?;
        Ok(GridAnswer::new(answer, board, goal))
    })
}
