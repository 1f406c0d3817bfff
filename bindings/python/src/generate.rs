//! Dealing rows and boards.

use matchfall::draw::{self, Detail, Drawing};
use matchfall::generate::{Dealer, Difficulty, Family, GridRequest, Request, RowRequest};
use matchfall::text::{self, Grid};
use matchfall::{Budget, Goal, Progress, Rules, row};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::board::Board;
use crate::moves::cells;
use crate::options::{natural, one_of, unsigned, whole, within};
use crate::result::{Draw, result_class};
use crate::run::{self, Limits, Outcome, value_error};

/// The list must fit in memory, so a slip of the finger should not start it.
const MOST_PUZZLES: usize = 100_000_000;

result_class! {
    /// A dealt row, with its best play and its difficulty.
    RowLevel(text::RowLevel) {}
    |this, py| {
        /// The row, as text.
        row: &this.answer.row,
        /// Whether it can be emptied.
        solvable: this.answer.solvable,
        /// The fewest blocks that can be left.
        left: this.answer.left,
        /// Clicks that leave that many.
        clicks: this.list.get(py, || Ok(&this.answer.clicks))?,
        /// The blocks that random play leaves, on average.
        random_left: this.answer.random_play.random_left,
        /// The share of random games that empty the row.
        random_wins: this.answer.random_play.random_wins,
    }
}

impl Draw for RowLevel {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        let text::RowLevel { ref row, solvable, left, ref clicks, .. } = self.answer;
        let answer = row::Answer { solvable, left, clicks: clicks.clone(), score: 0 };
        Ok(draw::row_answer(&row.parse()?, Goal::Clear, Rules::default(), &answer, detail))
    }
}

result_class! {
    /// A dealt board, with its solution and its difficulty.
    GridLevel(text::GridLevel) {}
    |this, py| {
        /// The board, as text with a row a line.
        board: &this.answer.board,
        /// Its Tatham game ID, if it has at most nine colors.
        id: &this.answer.id,
        /// Clicks that empty it, if it was dealt as solvable.
        clicks: this.list.get(py, || {
            this.answer.clicks.as_deref().map(|clicks| cells(py, clicks)).transpose()
        })?,
        /// The blocks that random play leaves, on average.
        random_left: this.answer.random_play.random_left,
        /// The share of random games that empty the board.
        random_wins: this.answer.random_play.random_wins,
    }
}

impl Draw for GridLevel {
    fn draw(&self, _: Detail) -> Outcome<Drawing> {
        Ok(draw::grid(&self.answer.board.parse()?))
    }
}

/// Makes rows as strings or, with `details`, as `RowLevel`s.
///
/// `solvable` may be `True`, `False` or `None` for any. A `difficulty` implies solvable rows. The
/// same seed gives the same rows everywhere.
#[pyfunction]
#[pyo3(signature = (
    length=20, *, colors=3, solvable=None, family=None, difficulty=None, count=1, seed=0,
    details=false,
))]
pub fn generate_rows(
    py: Python,
    #[pyo3(from_py_with = whole)] length: i128,
    #[pyo3(from_py_with = whole)] colors: i128,
    solvable: Option<bool>,
    family: Option<&str>,
    difficulty: Option<&str>,
    #[pyo3(from_py_with = whole)] count: i128,
    #[pyo3(from_py_with = whole)] seed: i128,
    details: bool,
) -> PyResult<Py<PyAny>> {
    if difficulty.is_some() && solvable == Some(false) {
        return Err(value_error("only solvable rows have a difficulty"));
    }
    let request = RowRequest {
        length: natural("length", length)?,
        colors: natural("colors", colors)?,
        solvable: solvable.or(difficulty.map(|_| true)),
        family: family
            .map(|name| one_of("family", name, &Family::ALL, Family::name))
            .transpose()?,
    };
    let dealer = dealer(request, difficulty, seed)?;
    if details {
        deal(py, dealer, count, |dealer, blocks, budget| {
            Ok(RowLevel::new(text::RowLevel::new(dealer, blocks, budget)?))
        })
    } else {
        deal(py, dealer, count, |dealer, blocks, _| Ok(dealer.spell(blocks)))
    }
}

/// Makes `Board`s or, with `details`, `GridLevel`s.
///
/// A `difficulty` implies solvable boards. The same seed gives the same boards everywhere.
#[pyfunction]
#[pyo3(signature = (
    width=15, height=10, *, colors=3, solvable=false, difficulty=None, count=1, seed=0,
    details=false,
))]
pub fn generate_grids(
    py: Python,
    #[pyo3(from_py_with = whole)] width: i128,
    #[pyo3(from_py_with = whole)] height: i128,
    #[pyo3(from_py_with = whole)] colors: i128,
    solvable: bool,
    difficulty: Option<&str>,
    #[pyo3(from_py_with = whole)] count: i128,
    #[pyo3(from_py_with = whole)] seed: i128,
    details: bool,
) -> PyResult<Py<PyAny>> {
    let request = GridRequest {
        width: natural("width", width)?,
        height: natural("height", height)?,
        colors: natural("colors", colors)?,
        solvable: solvable || difficulty.is_some(),
    };
    let dealer = dealer(request, difficulty, seed)?;
    if details {
        deal(py, dealer, count, |dealer, dealt, _| {
            Ok(GridLevel::new(text::GridLevel::new(dealer, dealt)))
        })
    } else {
        deal(py, dealer, count, |_, dealt, _| Ok(Board::of(Grid::standard(dealt.board), false)))
    }
}

fn dealer<R: Request>(request: R, difficulty: Option<&str>, seed: i128) -> PyResult<Dealer<R>> {
    let named = |name| one_of("difficulty", name, &Difficulty::ALL, Difficulty::name);
    Ok(Dealer::new(request, difficulty.map(named).transpose()?, unsigned("seed", seed)?))
}

fn deal<'py, R: Request + Send, T: Send + IntoPyObject<'py>>(
    py: Python<'py>,
    mut dealer: Dealer<R>,
    count: i128,
    present: impl Fn(&Dealer<R>, R::Puzzle, &Budget) -> Outcome<T> + Sync,
) -> PyResult<Py<PyAny>> {
    let count = within("count", count, 0..=MOST_PUZZLES)?;
    let puzzles = run::one(py, Limits::new(None)?, |budget| {
        let next = |index| {
            budget.report(Progress::of(index, count))?;
            let puzzle = dealer.deal(budget)?;
            present(&dealer, puzzle, budget)
        };
        (0..count).map(next).collect::<Outcome<Vec<T>>>()
    })?;
    puzzles.into_py_any(py)
}
