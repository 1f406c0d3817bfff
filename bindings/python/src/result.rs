//! What all results share: fields, JSON, equality, pickling and drawing.

use matchfall::draw::{Detail, Drawing};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;
use pyo3::{IntoPyObjectExt, PyTypeInfo};
use serde::Serialize;

use crate::run::{Outcome, value_error};

/// The items of a list that a `repr` shows.
const SHOWN_ITEMS: usize = 12;
/// The characters of a string that a `repr` shows.
const SHOWN_CHARACTERS: usize = 200;

pub trait Draw: Sync {
    fn draw(&self, detail: Detail) -> Outcome<Drawing>;

    fn render(&self, py: Python, steps: bool, form: fn(&Drawing) -> String) -> PyResult<String> {
        let detail = if steps { Detail::Full } else { Detail::Abridged };
        py.detach(|| self.draw(detail).map(|drawing| form(&drawing))).map_err(value_error)
    }
}

/// A value's `repr`, cut short if it is a long list or string.
pub fn short_repr(value: &Bound<PyAny>) -> PyResult<String> {
    if let Ok(list) = value.cast::<PyList>()
        && list.len() > SHOWN_ITEMS
    {
        let start = list.get_slice(0, SHOWN_ITEMS).repr()?;
        let (open, hidden) = (start.to_str()?.trim_end_matches(']'), list.len() - SHOWN_ITEMS);
        return Ok(format!("{open}, ... {hidden} more]"));
    }
    if let Ok(text) = value.extract::<&str>()
        && let Some((end, _)) = text.char_indices().nth(SHOWN_CHARACTERS)
    {
        return Ok(format!("{}...", text[..end].into_pyobject(value.py())?.repr()?));
    }
    Ok(value.repr()?.to_string())
}

/// Declares a result's class, which must also implement [`Draw`].
///
/// It holds the library's `answer`, which alone decides its JSON and its equality, and as much of
/// the puzzle as a drawing needs. Each field is an expression that runs when the field is read, so
/// that a batch makes one small object for each row.
macro_rules! result_class {
    (
        $(#[$doc:meta])*
        $class:ident($answer:ty) { $($(#[$saved_as:meta])* $part:ident: $kind:ty),* $(,)? }
        |$this:ident, $py:ident| { $($(#[$field_doc:meta])* $field:ident: $value:expr),* $(,)? }
    ) => {
        $(#[$doc])*
        #[pyclass(frozen, module = "matchfall")]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $class {
            answer: $answer,
            $($(#[$saved_as])* $part: $kind,)*
            #[serde(skip)]
            #[allow(dead_code, reason = "some results have no list")]
            list: $crate::result::KeptList,
        }

        impl $class {
            fn new(answer: $answer, $($part: $kind),*) -> Self {
                Self { answer, $($part,)* list: Default::default() }
            }
        }

        #[pymethods]
        impl $class {
            $(
                $(#[$field_doc])*
                #[getter]
                fn $field(&self, $py: Python) -> PyResult<Py<PyAny>> {
                    let $this = self;
                    pyo3::IntoPyObjectExt::into_py_any($value, $py)
                }
            )*

            /// The line that the command line prints with `--json`.
            fn to_json(&self) -> PyResult<String> {
                serde_json::to_string(&self.answer).map_err($crate::run::value_error)
            }

            /// The JSON as plain dicts and lists.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                py.import("json")?.call_method1("loads", (self.to_json()?,))
            }

            /// The game drawn as text. With `steps`, every step is drawn in full.
            #[pyo3(signature = (*, steps=false))]
            fn text(&self, py: Python, steps: bool) -> PyResult<String> {
                self.render(py, steps, |drawing| drawing.text(matchfall::draw::Ink::Plain))
            }

            /// The game drawn as an SVG document. With `steps`, every step is drawn in full.
            #[pyo3(signature = (*, steps=false))]
            fn svg(&self, py: Python, steps: bool) -> PyResult<String> {
                self.render(py, steps, matchfall::draw::Drawing::svg)
            }

            fn _repr_svg_(&self, py: Python) -> PyResult<String> {
                self.svg(py, false)
            }

            fn __str__(&self, py: Python) -> PyResult<String> {
                Ok(self.text(py, false)?.trim_end().to_owned())
            }

            fn __repr__(&self, py: Python) -> PyResult<String> {
                let fields = [$(format!(
                    "{}={}",
                    stringify!($field),
                    $crate::result::short_repr(self.$field(py)?.bind(py))?
                )),*];
                Ok(format!("{}({})", stringify!($class), fields.join(", ")))
            }

            fn __eq__(&self, other: &Self) -> bool {
                self.answer == other.answer
            }

            fn __hash__(&self) -> PyResult<u64> {
                Ok(std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, self.to_json()?))
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<$crate::result::Pickle<'py>> {
                $crate::result::pickle(py, self)
            }

            #[classmethod]
            fn _restore(_class: &Bound<pyo3::types::PyType>, saved: &str) -> PyResult<Self> {
                serde_json::from_str(saved).map_err($crate::run::value_error)
            }
        }
    };
}
pub(crate) use result_class;

/// What `__reduce__` returns: the class's `_restore`, and the JSON to call it with.
pub type Pickle<'py> = (Bound<'py, PyAny>, (String,));

pub fn pickle<'py, T: PyTypeInfo + Serialize>(py: Python<'py>, value: &T) -> PyResult<Pickle<'py>> {
    let saved = serde_json::to_string(value).map_err(value_error)?;
    Ok((py.get_type::<T>().getattr("_restore")?, (saved,)))
}

/// A result's one list. It is made on first use and kept, so that indexing it takes no time.
pub struct KeptList(PyOnceLock<Py<PyAny>>);

impl Default for KeptList {
    fn default() -> Self {
        Self(PyOnceLock::new())
    }
}

impl KeptList {
    pub fn get<'py, T: IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        make: impl FnOnce() -> PyResult<T>,
    ) -> PyResult<&Py<PyAny>> {
        self.0.get_or_try_init(py, || make()?.into_py_any(py))
    }
}
