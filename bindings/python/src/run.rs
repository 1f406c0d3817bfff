//! Running solvers without the GIL, on one thread or many, and stopping them on Ctrl-C.

use std::cell::{Cell, OnceCell};
use std::error::Error;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use matchfall::{Budget, Progress};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::input::{RowInput, is_text, items};
use crate::moves::class;

/// Looking for signals takes the GIL, and so waits for any busy Python thread.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// What the library returns: a value, or any of its errors.
pub type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Answers a row, with a `State` of buffers that it may keep from one row to the next.
pub trait Task<State, T>: Fn(&mut State, RowInput, &Budget) -> Outcome<T> + Sync {}

impl<State, T, F: Fn(&mut State, RowInput, &Budget) -> Outcome<T> + Sync> Task<State, T> for F {}

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// What a call may spend: the part of a [`Budget`] that can cross threads.
#[derive(Clone, Copy)]
pub struct Limits {
    pub memory: usize,
    pub time: Option<Duration>,
    pub work: Option<u64>,
    pub threads: usize,
    pub seed: u64,
}

/// Runs `job` on this thread. If a signal handler raises, that is the outcome.
pub fn one<T: Send>(
    py: Python,
    limits: Limits,
    job: impl FnOnce(&Budget) -> Outcome<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (raised, looked) = (OnceCell::new(), Cell::new(None));
        let watcher = |_| {
            let now = Instant::now();
            let last = looked.get().unwrap_or(now);
            let is_due = now - last >= SIGNAL_INTERVAL;
            looked.set(Some(if is_due { now } else { last }));
            if is_due && let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                raised.get_or_init(|| error);
            }
            stop_if(raised.get().is_some())
        };
        let outcome = job(&limits.budget(&watcher));
        raised.into_inner().map_or_else(|| outcome.map_err(value_error), Err)
    })
}

/// Answers each row on `limits.threads` threads, each with a `State` of its own.
pub fn each<'py, State: Default, T: Send + IntoPyObject<'py>>(
    rows: &Bound<'py, PyAny>,
    limits: Limits,
    answer: impl Task<State, T>,
) -> PyResult<Bound<'py, PyList>> {
    let py = rows.py();
    if is_text(rows) {
        return Err(PyTypeError::new_err("expected many rows, not one string"));
    }
    let extract = |row: Bound<PyAny>| py.check_signals().and_then(|()| row.extract());
    let rows = items(rows)?.iter().map(extract).collect::<PyResult<Vec<RowInput>>>()?;
    let count = rows.len();
    let threads = limits.threads.min(count);
    // Small enough to share out slow rows, and large enough to hide the lock behind quick ones.
    let piece_length = (count / (64 * limits.threads)).clamp(1, 256);
    let queue = Mutex::new((0, rows.into_iter()));
    let take = || {
        let (taken, rows) = &mut *queue.lock().ok()?;
        let piece: Vec<_> = rows.take(piece_length).collect();
        *taken += 1;
        (!piece.is_empty()).then_some((*taken, piece))
    };
    let stopped = AtomicBool::new(false);
    let work = || {
        let watcher = |_| stop_if(stopped.load(Ordering::Relaxed));
        let budget = Limits { threads: 1, ..limits }.budget(&watcher);
        let (mut state, mut pieces) = (State::default(), Vec::new());
        while let Some((place, piece)) = take() {
            let mut outcomes = Vec::with_capacity(piece.len());
            for row in piece {
                if stopped.load(Ordering::Relaxed) {
                    return Vec::new();
                }
                outcomes.push(answer(&mut state, row, &budget));
            }
            pieces.push((place, outcomes));
        }
        pieces
    };
    let pieces = py.detach(|| on_threads(threads, &stopped, work))?;
    let mut pieces: Vec<_> = pieces.into_iter().flatten().collect();
    pieces.sort_unstable_by_key(|&(place, _)| place);
    gather(py, pieces.into_iter().flat_map(|(_, outcomes)| outcomes))
}

/// Runs `work` on new threads, while this one listens for signals. A lasting pool would leave a
/// forked process waiting for threads that it does not have.
fn on_threads<T: Send>(
    threads: usize,
    stopped: &AtomicBool,
    work: impl Fn() -> T + Sync,
) -> PyResult<Vec<T>> {
    thread::scope(|scope| {
        let supervise = || {
            let (deliver, deliveries) = mpsc::channel();
            for deliver in std::iter::repeat_n(deliver, threads) {
                let work = &work;
                thread::Builder::new().spawn_scoped(scope, move || drop(deliver.send(work())))?;
            }
            let mut delivered = Vec::new();
            loop {
                match deliveries.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(delivery) => delivered.push(delivery),
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(delivered),
                    Err(_) => Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))?,
                }
            }
        };
        supervise().inspect_err(|_| stopped.store(true, Ordering::Relaxed))
    })
}

/// Lists the answers. If some rows failed, the list goes into a `BatchError`.
fn gather<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    outcomes: impl Iterator<Item = Outcome<T>>,
) -> PyResult<Bound<'py, PyList>> {
    let (results, mut first_failure, mut failures) = (PyList::empty(py), None, 0);
    for (index, outcome) in outcomes.enumerate() {
        match outcome {
            Ok(answer) => results.append(answer)?,
            Err(error) => {
                first_failure.get_or_insert_with(|| format!("rows[{index}]: {error}"));
                failures += 1;
                results.append(value_error(error))?;
            }
        }
    }
    let Some(mut message) = first_failure else { return Ok(results) };
    if failures > 1 {
        message += &format!(" (and {} more)", failures - 1);
    }
    let error = class(py, "BatchError")?.call1((message,))?;
    error.setattr("results", results)?;
    Err(PyErr::from_value(error))
}

impl Limits {
    fn budget(self, watcher: &impl Fn(Progress) -> ControlFlow<()>) -> Budget<'_> {
        let Self { memory, time, work, threads, seed } = self;
        Budget { memory, time, work, threads, seed, watcher: Some(watcher) }
    }
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
