//! Rows as Python holds them: text, sequences and arrays.

use compact_str::{CompactString, ToCompactString};
use matchfall::Color;
use matchfall::text::{InputError, Palette, Row};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyFrozenSet, PyList, PySet, PyString};
use pyo3::{IntoPyObjectExt, intern};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::options::whole;
use crate::run::value_error;

/// A row that is not read yet. Reading needs no GIL, and a result keeps this to draw itself.
#[derive(Serialize, Deserialize)]
pub enum RowInput {
    Text(Text),
    Names(Vec<CompactString>),
    Numbers(Vec<i64>),
}

impl FromPyObject<'_, '_> for RowInput {
    type Error = PyErr;

    fn extract(row: Borrowed<PyAny>) -> PyResult<Self> {
        if is_text(&row) {
            return Text::new(&row).map(Self::Text);
        }
        let blocks = items(&row)?;
        match blocks.iter().map(|block| number(&block)).collect() {
            Some(numbers) => Ok(Self::Numbers(numbers)),
            None => {
                blocks.iter().map(|block| name(&block)).collect::<PyResult<_>>().map(Self::Names)
            }
        }
    }
}

impl RowInput {
    pub fn read(&self) -> Result<Row, InputError> {
        let mut row = Row::default();
        self.read_into(&mut row).map(|()| row)
    }

    /// Replaces `row`, and keeps its buffers where it can.
    pub fn read_into(&self, row: &mut Row) -> Result<(), InputError> {
        match self {
            // The lines of an open file come with their ends, which would cost the fast path.
            Self::Text(text) => row.read(text.trim_end_matches(['\n', '\r']))?,
            Self::Names(names) => *row = Row::from_names(names)?,
            Self::Numbers(numbers) => *row = read_numbers(numbers)?,
        }
        Ok(())
    }

    /// Refuses a bad `argument` once, by its name, before each row reads it into its own palette.
    pub fn validate(&self, argument: &str) -> PyResult<()> {
        self.read().map(drop).map_err(|error| value_error(format!("{argument}: {error}")))
    }

    /// Reads this as colors that go with `row`, such as a hand.
    pub fn read_colors(&self, row: &mut Row) -> Result<Vec<Color>, InputError> {
        match self {
            Self::Text(text) => row.read_colors(text),
            Self::Names(names) => row.colors_named(names),
            Self::Numbers(numbers) => row.colors_named(numbers.iter().map(i64::to_compact_string)),
        }
    }

    /// A color of this row as the caller would write it.
    pub fn color<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        color(py, name, matches!(self, Self::Numbers(_)))
    }
}

/// Spells each number once, and not once for each block.
fn read_numbers(numbers: &[i64]) -> Result<Row, InputError> {
    let (mut colors, mut names) = (FxHashMap::default(), Vec::new());
    let mut blocks = Vec::with_capacity(numbers.len());
    for number in numbers {
        blocks.push(*colors.entry(number).or_insert_with(|| {
            names.push(number.to_compact_string());
            (names.len() - 1) as Color
        }));
        if names.len() > Palette::MAX_COLORS {
            // The library words the refusal, with its place.
            return Row::from_names(numbers.iter().map(i64::to_compact_string));
        }
    }
    Ok(Row { blocks, ..Row::from_names(names)? })
}

/// A color's name or, for a puzzle that came as numbers, its number.
pub fn color<'py>(py: Python<'py>, name: &str, numbered: bool) -> PyResult<Bound<'py, PyAny>> {
    match name.parse::<i64>() {
        Ok(number) if numbered => number.into_bound_py_any(py),
        _ => name.into_bound_py_any(py),
    }
}

pub fn number(block: &Bound<PyAny>) -> Option<i64> {
    whole(block).ok()?.try_into().ok()
}

/// A block's name. `None` has the empty name, which on a board is an empty cell.
pub fn name(block: &Bound<PyAny>) -> PyResult<CompactString> {
    if is_text(block) {
        Ok(CompactString::new(&*Text::new(block)?))
    } else if block.is_none() {
        Ok(CompactString::default())
    } else if let Some(number) = number(block) {
        Ok(number.to_compact_string())
    } else if whole(block).is_ok() {
        Ok(block.str()?.to_str()?.into())
    } else {
        let kind = block.get_type().name()?;
        Err(PyTypeError::new_err(format!("a block is a string or a whole number, not this {kind}")))
    }
}

/// The items of a sequence, an iterator or an array.
pub fn items<'py>(sequence: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    let py = sequence.py();
    if let Ok(list) = sequence.cast::<PyList>() {
        return Ok(list.clone());
    }
    if sequence.is_instance_of::<PyDict>()
        || sequence.is_instance_of::<PySet>()
        || sequence.is_instance_of::<PyFrozenSet>()
    {
        let kind = sequence.get_type().name()?;
        return Err(PyTypeError::new_err(format!("expected a sequence, not a {kind}")));
    }
    // An array lists itself much faster than it iterates, and a data frame iterates its headings.
    let (to_list, to_array) = (intern!(py, "tolist"), intern!(py, "__array__"));
    let iterable = if sequence.hasattr(to_list)? {
        sequence.call_method0(to_list)?
    } else if sequence.hasattr(to_array)? {
        sequence.call_method0(to_array)?.call_method0(to_list)?
    } else {
        sequence.clone()
    };
    Ok(py.get_type::<PyList>().call1((iterable,))?.cast_into()?)
}

pub fn is_text(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
}

/// A Python string, shared and not copied.
pub struct Text(PyBackedStr);

impl Text {
    /// Takes a string, or bytes in UTF-8.
    pub fn new(text: &Bound<PyAny>) -> PyResult<Self> {
        match text.cast::<PyString>() {
            Ok(text) => text.clone().try_into().map(Self),
            Err(_) => PyString::from_encoded_object(text, None, None)?.try_into().map(Self),
        }
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Python::attach(|py| Self::new(&PyString::new(py, &text))).map_err(serde::de::Error::custom)
    }
}
