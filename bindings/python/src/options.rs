//! The keyword arguments that several functions share, with the command line's names and defaults.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::time::Duration;

use matchfall::text::quoted;
use matchfall::{Budget, Goal, Rules, Scoring};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyFloat;
use serde::{Deserialize, Serialize};

use crate::run::{Limits, value_error};

const MOST_THREADS: usize = 1024;
const LEAST_MEMORY: usize = 1_000_000;
const LONGEST_TIME: f64 = 365.0 * 24.0 * 60.0 * 60.0;

/// Reads an integer of any size, or a whole float such as `1e9`. Those past `i128` saturate.
pub fn whole(number: &Bound<PyAny>) -> PyResult<i128> {
    if let Ok(float) = number.cast::<PyFloat>()
        && float.value().fract() == 0.0
    {
        return Ok(float.value() as i128);
    }
    number.extract::<i64>().map(i128::from).or_else(|error| {
        if !error.is_instance_of::<PyOverflowError>(number.py()) {
            return Err(error);
        }
        number.extract().or_else(|_| Ok(if number.lt(0)? { i128::MIN } else { i128::MAX }))
    })
}

/// An optional argument that [`whole`] reads.
#[derive(Clone, Copy)]
pub struct Whole(i128);

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(number: Borrowed<PyAny>) -> PyResult<Self> {
        whole(&number).map(Self)
    }
}

/// Refuses a number outside `allowed`.
pub fn within(name: &str, number: i128, allowed: RangeInclusive<usize>) -> PyResult<usize> {
    let (least, most) = allowed.into_inner();
    match usize::try_from(number) {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ if number < least as i128 => Err(value_error(format!("{name} must be at least {least}"))),
        _ => Err(value_error(format!("{name} must be at most {most}"))),
    }
}

/// Reads an index, or a size whose real limit the library knows.
pub fn natural(name: &str, number: i128) -> PyResult<usize> {
    within(name, number, 0..=usize::MAX)
}

pub fn unsigned(name: &str, number: i128) -> PyResult<u64> {
    u64::try_from(number).map_err(|_| value_error(format!("{name} must be from 0 to 2**64 - 1")))
}

/// Finds one of some named values.
pub fn one_of<T: Copy>(
    option: &str,
    given: &str,
    values: &[T],
    name: fn(T) -> &'static str,
) -> PyResult<T> {
    values.iter().copied().find(|&value| name(value) == given).ok_or_else(|| {
        let names: Vec<_> = values.iter().copied().map(name).collect();
        value_error(format!("{option} must be one of {}, not {}", names.join(", "), quoted(given)))
    })
}

/// The rules asked for, or else those that the puzzle brings.
pub fn rules(name: Option<&str>, min_group: Option<Whole>, brought: Rules) -> PyResult<Rules> {
    let scoring = name.map(|name| one_of("rules", name, &Scoring::NAMED, Scoring::name));
    let rules = scoring.transpose()?.map_or(brought, Rules::new);
    min_group.map_or(Ok(rules), |Whole(size)| {
        Ok(rules.with_min_group(within("min_group", size, 1..=usize::MAX)?))
    })
}

impl Limits {
    /// The limits of a solver that has one thread.
    pub fn new(memory: Option<Whole>) -> PyResult<Self> {
        let Budget { memory: default, time, work, threads, seed, .. } = Budget::default();
        let memory = memory.map(|Whole(bytes)| within("memory", bytes, LEAST_MEMORY..=usize::MAX));
        Ok(Self { memory: memory.unwrap_or(Ok(default))?, time, work, threads, seed })
    }

    /// All cores by default.
    pub fn threads(self, threads: Option<Whole>) -> PyResult<Self> {
        // Counting reads system files, which takes longer than a small board does.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let threads = threads.map(|Whole(count)| within("threads", count, 1..=MOST_THREADS));
        Ok(Self { threads: threads.unwrap_or_else(|| Ok(*CORES))?, ..self })
    }

    /// A limit on work alone lifts the default limit on time.
    pub fn effort(self, time: Option<Seconds>, work: Option<Whole>) -> PyResult<Self> {
        let work = work.map(|Whole(work)| unsigned("work", work)).transpose()?;
        let time = time.map(|Seconds(time)| time).or(self.time.filter(|_| work.is_none()));
        Ok(Self { time, work, ..self })
    }

    pub fn seed(self, seed: i128) -> PyResult<Self> {
        Ok(Self { seed: unsigned("seed", seed)?, ..self })
    }
}

#[derive(Clone, Copy)]
pub struct Seconds(Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(time: Borrowed<PyAny>) -> PyResult<Self> {
        let seconds = time.extract().or_else(|error: PyErr| {
            error.is_instance_of::<PyOverflowError>(time.py()).then_some(f64::NAN).ok_or(error)
        })?;
        if !(0.0..=LONGEST_TIME).contains(&seconds) {
            return Err(value_error("time must be in seconds, from 0 up to a year"));
        }
        Ok(Self(Duration::from_secs_f64(seconds.abs())))
    }
}

/// How [`Rules`] are pickled.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
pub struct SavedRules {
    min_group: usize,
    #[serde(with = "SavedScoring")]
    scoring: Scoring,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scoring")]
enum SavedScoring {
    SameGame,
    Tatham,
    TathamS1,
    PopStar,
    Blocks,
}

/// How a [`Goal`] is pickled.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Goal")]
pub enum SavedGoal {
    Clear,
    Clicks,
    Score,
}
