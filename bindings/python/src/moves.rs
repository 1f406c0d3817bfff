//! Clicks and shots, from Python and back.

use matchfall::grid::{Cell, MAX_SIDE};
use matchfall::text::{self, InputError, NamedShot};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyTuple};

use crate::input::{Text, is_text, items, name};
use crate::options::{natural, whole};
use crate::run::value_error;

/// One of the small classes that are written in Python.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("matchfall._types")?.getattr(name)
}

pub fn read_row_clicks(clicks: &Bound<PyAny>) -> PyResult<Vec<usize>> {
    read_clicks(clicks, text::read_row_clicks, |click| natural("a click", whole(click)?))
}

pub fn read_grid_clicks(clicks: &Bound<PyAny>) -> PyResult<Vec<Cell>> {
    read_clicks(clicks, text::read_grid_clicks, read_cell)
}

fn read_clicks<Click>(
    clicks: &Bound<PyAny>,
    from_text: fn(&str) -> Result<Vec<Click>, InputError>,
    from_item: fn(&Bound<PyAny>) -> PyResult<Click>,
) -> PyResult<Vec<Click>> {
    if is_text(clicks) {
        return from_text(&Text::new(clicks)?).map_err(value_error);
    }
    items(clicks)?.iter().map(|click| from_item(&click)).collect()
}

pub fn read_cell(click: &Bound<PyAny>) -> PyResult<Cell> {
    let (row, col) = pair(click, "a click is a pair of a row and a column")?;
    Ok(Cell { row: natural("a row", whole(&row)?)?, col: natural("a column", whole(&col)?)? })
}

pub fn read_named_shots(shots: &Bound<PyAny>) -> PyResult<Vec<NamedShot>> {
    let read = |shot| {
        let (at, color) = pair(&shot, "a shot is a pair of an index and a color")?;
        Ok(NamedShot { at: natural("a shot's index", whole(&at)?)?, color: name(&color)? })
    };
    items(shots)?.iter().map(read).collect()
}

fn pair<'py>(
    pair: &Bound<'py, PyAny>,
    rule: &'static str,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let tuple = match pair.cast::<PyTuple>() {
        Ok(tuple) => tuple.clone(),
        Err(_) if is_text(pair) || pair.len().is_err() => return Err(PyTypeError::new_err(rule)),
        Err(_) => items(pair)?.to_tuple(),
    };
    tuple.extract().map_err(|_| value_error(rule))
}

/// A `Cell`. Each is made once, since a search written in Python asks for millions.
pub fn cell(py: Python<'_>, Cell { row, col }: Cell) -> PyResult<&Py<PyAny>> {
    static CELLS: [[PyOnceLock<Py<PyAny>>; MAX_SIDE]; MAX_SIDE] =
        [const { [const { PyOnceLock::new() }; MAX_SIDE] }; MAX_SIDE];
    CELLS[row][col].get_or_try_init(py, || Ok(class(py, "Cell")?.call1((row, col))?.unbind()))
}

pub fn cells<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, cells.iter().map(|&at| cell(py, at)).collect::<PyResult<Vec<_>>>()?)
}
