//! Playing and solving Zuma.

use matchfall::draw::{self, Detail, Drawing};
use matchfall::text::{self, NamedShot, NamedZumaAnswer, Row};
use matchfall::zuma::Shot;
use matchfall::{Budget, zuma};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::{Deserialize, Serialize};

use crate::input::{RowInput, Text, is_text};
use crate::moves::{class, read_named_shots};
use crate::options::{Seconds, Whole};
use crate::result::{Draw, result_class};
use crate::run::{self, Limits, Outcome, Task};

result_class! {
    /// The fewest shots that empty a row.
    ZumaAnswer(NamedZumaAnswer) { row: RowInput }
    |this, py| {
        /// Whether the hand can empty the row, or `None` if the search was cut short.
        solvable: this.answer.solvable,
        /// Shots that empty the row, if it is solvable.
        shots: this.list.get(py, || {
            let class = class(py, "Shot")?;
            let shot = |shot: &NamedShot| class.call1((shot.at, this.row.color(py, &shot.color)?));
            this.answer.shots.iter().map(shot).collect::<PyResult<Vec<_>>>()
        })?,
        /// Whether it is proved that no fewer shots do, or that none do.
        optimal: this.answer.optimal,
    }
}

impl Draw for ZumaAnswer {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        let NamedZumaAnswer { solvable, ref shots, optimal } = self.answer;
        let mut row = self.row.read()?;
        let colors = row.colors_named(shots.iter().map(|shot| &shot.color))?;
        let shots = shots.iter().zip(colors).map(|(shot, color)| Shot { at: shot.at, color });
        let answer = zuma::Answer { solvable, shots: shots.collect(), fewest: optimal, work: 0 };
        Ok(draw::zuma_answer(&row, &answer, detail))
    }
}

/// Finds the fewest shots from a hand that empty a row, or proves that there are none.
///
/// The search gives up after `time` seconds (3 by default) or `work` positions.
#[pyfunction]
#[pyo3(signature = (row, hand, *, time=None, work=None, memory=None))]
pub fn solve_zuma(
    py: Python,
    row: RowInput,
    hand: RowInput,
    time: Option<Seconds>,
    work: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<ZumaAnswer> {
    let (limits, answer) = (Limits::new(memory)?.effort(time, work)?, shooter(hand)?);
    run::one(py, limits, |budget| answer(&mut Row::default(), row, budget))
}

/// `solve_zuma` for many rows and one hand, on all cores. The limits are for each row.
#[pyfunction]
#[pyo3(signature = (rows, hand, *, time=None, work=None, threads=None, memory=None))]
pub fn solve_zumas<'py>(
    rows: &Bound<'py, PyAny>,
    hand: RowInput,
    time: Option<Seconds>,
    work: Option<Whole>,
    threads: Option<Whole>,
    memory: Option<Whole>,
) -> PyResult<Bound<'py, PyList>> {
    run::each(rows, Limits::new(memory)?.effort(time, work)?.threads(threads)?, shooter(hand)?)
}

fn shooter(hand: RowInput) -> PyResult<impl Task<Row, ZumaAnswer>> {
    hand.validate("hand")?;
    Ok(move |row: &mut Row, input: RowInput, budget: &Budget| {
        input.read_into(row)?;
        let hand = hand.read_colors(row)?;
        let answer = zuma::solve(&row.blocks, &hand, budget)?;
        Ok(ZumaAnswer::new(NamedZumaAnswer::new(&answer, &row.palette), input))
    })
}

result_class! {
    /// What some shots do to a row.
    ZumaReplay(text::ZumaReplay) { start: RowInput, shots: ShotsInput }
    |this, py| {
        /// How many blocks are left.
        left: this.answer.left,
        /// The row after the last shot, as text that reads back as that row.
        row: &this.answer.row,
        /// How many blocks each shot removes, its own included.
        removed: this.list.get(py, || Ok(&this.answer.removed))?,
    }
}

impl Draw for ZumaReplay {
    fn draw(&self, detail: Detail) -> Outcome<Drawing> {
        let mut row = self.start.read()?;
        let shots = self.shots.read(&mut row)?;
        Ok(draw::zuma_replay(&row, &shots, detail))
    }
}

/// Plays shots, given as pairs of an index and a color or as text such as "1:B 0:A".
#[pyfunction]
pub fn replay_zuma(py: Python, row: RowInput, shots: &Bound<PyAny>) -> PyResult<ZumaReplay> {
    let input = match is_text(shots) {
        true => ShotsInput::Text(Text::new(shots)?),
        false => ShotsInput::Pairs(read_named_shots(shots)?),
    };
    run::one(py, Limits::new(None)?, |_| {
        let mut start = row.read()?;
        let shots = input.read(&mut start)?;
        Ok(ZumaReplay::new(text::ZumaReplay::new(&start, &shots)?, row, input))
    })
}

#[derive(Serialize, Deserialize)]
enum ShotsInput {
    Text(Text),
    Pairs(Vec<NamedShot>),
}

impl ShotsInput {
    fn read(&self, row: &mut Row) -> Outcome<Vec<Shot>> {
        match self {
            Self::Text(text) => Ok(text::read_shots(text, row)?),
            Self::Pairs(shots) => {
                // In JSON any name stays whole, and the library's message names a bad shot.
                let json = format!("{{\"shots\":{}}}", serde_json::to_string(shots)?);
                text::read_shots(&json, row).map_err(|error| error.cause.into())
            }
        }
    }
}
