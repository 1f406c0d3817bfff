//! A board in play.

use std::sync::Arc;

use compact_str::CompactString;
use matchfall::coach::{GridGame, Position};
use matchfall::grid::{self, Cell};
use matchfall::text::{self, Grid, Palette, Row};
use matchfall::{Color, Rules, draw};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};
use serde::{Deserialize, Serialize};

use crate::input::{Text, color, is_text, items, name, number};
use crate::moves::{cells, read_cell};
use crate::options::{self, SavedRules, Whole};
use crate::result::{Pickle, pickle};
use crate::run::{Outcome, value_error};

/// A board in play: the position, its rules and the points so far.
///
/// It is made from text, a Tatham game ID, rows of cells, a two-dimensional array or another
/// `Board`. `None`, -1, "." and "-" are empty cells.
#[pyclass(module = "matchfall")]
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedBoard", try_from = "SavedBoard")]
pub struct Board {
    pub game: GridGame,
    palette: Arc<Palette>,
    /// Whether the colors came as numbers, and so go back as numbers.
    numbered: bool,
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (board, *, rules=None, min_group=None))]
    pub fn new(
        board: &Bound<PyAny>,
        rules: Option<&str>,
        min_group: Option<Whole>,
    ) -> PyResult<Self> {
        let mut board = match board.cast::<Self>() {
            Ok(board) => board.try_borrow()?.clone(),
            Err(_) => read(board)?,
        };
        board.game.rules = options::rules(rules, min_group, board.game.rules)?;
        Ok(board)
    }

    /// The number of columns, empty ones included.
    #[getter]
    fn width(&self) -> usize {
        self.game.board.width()
    }

    /// The number of rows, empty ones included.
    #[getter]
    fn height(&self) -> usize {
        self.game.board.height()
    }

    /// The number of blocks.
    #[getter]
    fn left(&self) -> usize {
        self.game.left()
    }

    /// The points of the clicks so far, without the end bonus.
    #[getter]
    fn points(&self) -> u64 {
        self.game.points
    }

    /// The points so far, and the bonus for ending the game now.
    #[getter]
    fn score(&self) -> u64 {
        self.game.score()
    }

    /// The name of the scoring.
    #[getter]
    fn rules(&self) -> &'static str {
        self.game.rules.scoring.name()
    }

    /// The fewest blocks that a click may take.
    #[getter]
    fn min_group(&self) -> usize {
        self.game.rules.min_group
    }

    /// The first cell, in reading order, of each group that may be clicked.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        cells(py, &self.game.legal_moves())
    }

    /// Clicks the cell `(row, col)`, and returns the number of blocks removed.
    ///
    /// An illegal click raises `ValueError` and changes nothing.
    fn play(&mut self, #[pyo3(from_py_with = read_cell)] click: Cell) -> PyResult<usize> {
        self.game.play(click).map_err(value_error)
    }

    /// The cells of the group that holds `(row, col)`, whether or not it may be clicked.
    fn group<'py>(&self, click: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        cells(click.py(), &self.game.board.group(read_cell(click)?))
    }

    /// A board that can be played without changing this one.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The position as bytes, for a set or dict of the positions that one game reaches.
    fn key(&self) -> Vec<u8> {
        self.cells().map(|cell| cell.map_or(u8::MAX, |color| color as u8)).collect()
    }

    /// The colors, row by row from the top, with `None` for an empty cell.
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Option<Bound<'py, PyAny>>>>> {
        let spell = |block| color(py, self.palette.name(block), self.numbered);
        let at = |row, col| self.game.board.get(Cell { row, col }).map(spell).transpose();
        (0..self.height()).map(|row| (0..self.width()).map(|col| at(row, col)).collect()).collect()
    }

    /// The game ID that Simon Tatham's Same Game loads, or `None` past its nine colors.
    fn tatham_id(&self) -> Option<String> {
        self.grid().tatham_id()
    }

    /// The board as an SVG document.
    fn svg(&self) -> String {
        draw::grid(&self.grid()).svg()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.grid().to_string()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (text, rules) = (PyString::new(py, &self.__str__()).repr()?, self.rules());
        Ok(format!("Board({text}, rules='{rules}', min_group={})", self.min_group()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        let standing = |board: &Self| (board.width(), board.game.rules, board.game.points);
        standing(self) == standing(other) && self.names().eq(other.names())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Pickle<'py>> {
        pickle(py, self)
    }

    #[classmethod]
    fn _restore(_class: &Bound<PyType>, saved: &str) -> PyResult<Self> {
        serde_json::from_str(saved).map_err(value_error)
    }
}

impl Board {
    pub fn of(Grid { board, palette, scoring }: Grid, numbered: bool) -> Self {
        Self { game: GridGame::new(board, Rules::new(scoring)), palette: palette.into(), numbered }
    }

    pub fn grid(&self) -> Grid {
        let (board, scoring) = (self.game.board.clone(), self.game.rules.scoring);
        Grid { board, palette: Palette::clone(&self.palette), scoring }
    }

    fn cells(&self) -> impl Iterator<Item = Option<Color>> {
        self.game.board.cells().iter().copied()
    }

    fn names(&self) -> impl Iterator<Item = Option<&str>> {
        self.cells().map(|cell| cell.map(|color| self.palette.name(color)))
    }
}

/// Reads every board of a text: plain rows with `===` between boards, or Tatham's formats.
#[pyfunction]
pub fn read_boards(#[pyo3(from_py_with = Text::new)] text: Text) -> PyResult<Vec<Board>> {
    text::read_grids(&text).map(|grid| Ok(Board::of(grid.map_err(value_error)?, false))).collect()
}

fn read(board: &Bound<PyAny>) -> PyResult<Board> {
    let parse = |text: &str| Ok(Board::of(text.parse().map_err(value_error)?, false));
    if is_text(board) {
        return parse(&Text::new(board)?);
    }
    let rows = items(board)?;
    if rows.iter().all(|row| is_text(&row)) {
        let lines = rows.iter().map(|row| Text::new(&row)).collect::<PyResult<Vec<_>>>()?;
        let lines: Vec<_> = lines.iter().map(|line| line.trim_end_matches(['\n', '\r'])).collect();
        return parse(&lines.join("\n"));
    }
    let (mut names, mut numbered) = (Vec::new(), true);
    for row in rows {
        if is_text(&row) || row.try_iter().is_err() {
            let rule = "a board is text, a sequence of lines, or a sequence of rows of cells";
            return Err(PyTypeError::new_err(rule));
        }
        let cells = items(&row)?;
        numbered = numbered && cells.iter().all(|cell| cell.is_none() || number(&cell).is_some());
        names.push(cells.iter().map(|cell| name(&cell)).collect::<PyResult<Vec<_>>>()?);
    }
    Ok(Board::of(Grid::from_names(&names).map_err(value_error)?, numbered))
}

/// How a board is pickled. Colors keep their numbers, so that `key` agrees across processes.
#[derive(Serialize, Deserialize)]
struct SavedBoard {
    size: (usize, usize),
    cells: Vec<Option<Color>>,
    names: Vec<CompactString>,
    numbered: bool,
    #[serde(with = "SavedRules")]
    rules: Rules,
    points: u64,
}

impl From<Board> for SavedBoard {
    fn from(board: Board) -> Self {
        let Board { game: GridGame { rules, points, .. }, ref palette, numbered } = board;
        let names = palette.colors().map(|color| palette.name(color).into()).collect();
        let (size, cells) = ((board.width(), board.height()), board.cells().collect());
        Self { size, cells, names, numbered, rules, points }
    }
}

impl TryFrom<SavedBoard> for Board {
    type Error = Box<dyn std::error::Error + Send + Sync>;

    fn try_from(saved: SavedBoard) -> Outcome<Self> {
        let SavedBoard { size: (width, height), cells, names, numbered, rules, points } = saved;
        let game = GridGame { board: grid::Board::new(width, height, cells)?, rules, points };
        Ok(Self { game, palette: Row::from_names(names)?.palette.into(), numbered })
    }
}
