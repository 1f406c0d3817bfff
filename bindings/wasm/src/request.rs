//! What JavaScript asks for, turned into the library's types.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use matchfall::draw::{Detail, Drawing, Ink};
use matchfall::text::{Grid, InputError, Row, quoted};
use matchfall::{Budget, Color, Goal, Progress, Rules, Scoring};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::Result;

#[wasm_bindgen]
extern "C" {
    /// Hears a solver's progress.
    pub type Listener;

    /// Returns whether the solver should stop.
    #[wasm_bindgen(method)]
    fn hear(this: &Listener, progress: &str) -> bool;
}

/// Blocks as people type them, or as a list of their colors' names.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text or a list of color names")]
pub enum Spelled<Names> {
    Text(String),
    Names(Names),
}

/// The arguments and options of every function. Each function reads those that it has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Request {
    row: Option<Spelled<Vec<String>>>,
    board: Option<Spelled<Vec<Vec<String>>>>,
    hand: Option<Spelled<Vec<String>>>,
    palette: Option<Spelled<Vec<String>>>,
    #[serde(default)]
    moves: Value,
    goal: Option<String>,
    rules: Option<String>,
    min_group: Option<NonZeroUsize>,
    time: Option<f64>,
    work: Option<u64>,
    #[serde(default)]
    seed: u64,
    memory: Option<u64>,
    draw: Option<Picture>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Picture {
    Summary,
    Text,
    Svg,
}

/// Reads JSON. An error names the option at fault, since the caller never saw the JSON.
pub fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(json);
    serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let cause = error.inner();
        let place = format!(" at line {} column {}", cause.line(), cause.column());
        JsError::new(&error.to_string().replace(&place, ""))
    })
}

/// The one of `values` that has the name `given`.
pub fn one_of<T: Copy>(
    option: &str,
    given: Option<&str>,
    values: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>> {
    let find = |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or_else(|| {
            let names = values.iter().copied().map(name).collect::<Vec<_>>().join(", ");
            JsError::new(&format!("{option}: {} is not one of {names}", quoted(given)))
        })
    };
    given.map(find).transpose()
}

/// Runs `job` with `budget`, and lets `listener` watch it.
pub fn watched<T>(budget: Budget, listener: Option<Listener>, job: impl FnOnce(&Budget) -> T) -> T {
    let Some(listener) = listener else { return job(&budget) };
    let watcher = |progress: Progress| {
        let stops = serde_json::to_string(&progress).is_ok_and(|json| listener.hear(&json));
        if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    job(&Budget { watcher: Some(&watcher), ..budget })
}

fn given<'a, T>(argument: &str, value: &'a Option<T>) -> Result<&'a T> {
    value.as_ref().ok_or_else(|| JsError::new(&format!("the {argument} is missing")))
}

/// Reads a hand or a palette, and adds its new colors to the row's.
fn more_colors(what: &str, colors: &Spelled<Vec<String>>, row: &mut Row) -> Result<Vec<Color>> {
    let colors = match colors {
        Spelled::Text(text) => row.read_colors(text),
        Spelled::Names(names) => row.colors_named(names),
    };
    colors.map_err(|error| JsError::new(&format!("in the {what}, {error}")))
}

impl Request {
    pub fn row(&self) -> Result<Row> {
        Ok(match given("row", &self.row)? {
            Spelled::Text(text) => text.parse()?,
            Spelled::Names(names) => Row::from_names(names)?,
        })
    }

    pub fn grid(&self) -> Result<Grid> {
        Ok(match given("board", &self.board)? {
            Spelled::Text(text) => text.parse()?,
            Spelled::Names(rows) => Grid::from_names(rows)?,
        })
    }

    pub fn hand(&self, row: &mut Row) -> Result<Vec<Color>> {
        more_colors("hand", given("hand", &self.hand)?, row)
    }

    /// The colors that may be inserted: the palette option, or else the row's own.
    pub fn offered(&self, row: &mut Row) -> Result<Vec<Color>> {
        match &self.palette {
            Some(palette) => more_colors("palette", palette, row),
            None => Ok(row.palette.colors().collect()),
        }
    }

    /// Gives one of the library's readers the moves: as typed, or else as an answer's `field`.
    pub fn moves<T>(
        &self,
        field: &str,
        reader: impl FnOnce(&str) -> std::result::Result<T, InputError>,
    ) -> Result<T> {
        let moves = match &self.moves {
            Value::String(text) => reader(text).map_err(|error| error.to_string()),
            list => reader(&format!("{{\"{field}\":{list}}}")).map_err(|error| error.cause),
        };
        moves.map_err(|cause| JsError::new(&format!("in the moves, {cause}")))
    }

    pub fn goal(&self, goals: &[Goal]) -> Result<Goal> {
        Ok(one_of("goal", self.goal.as_deref(), goals, Goal::name)?.unwrap_or_default())
    }

    /// The rules asked for, or else those that the puzzle brings.
    pub fn rules(&self, brought: Scoring) -> Result<Rules> {
        let named = one_of("rules", self.rules.as_deref(), &Scoring::NAMED, Scoring::name)?;
        let rules = Rules::new(named.unwrap_or(brought));
        Ok(self.min_group.map_or(rules, |min_group| rules.with_min_group(min_group.get())))
    }

    /// Runs `job` within the limits asked for.
    pub fn spend<T>(
        &self,
        listener: Option<Listener>,
        job: impl FnOnce(&Budget) -> T,
    ) -> Result<T> {
        let time = self.time.map(Duration::try_from_secs_f64).transpose();
        let time = time.map_err(|_| JsError::new("time: expected seconds, from 0 up"))?;
        let bytes = |memory| usize::try_from(memory).unwrap_or(usize::MAX);
        let budget = Budget {
            memory: self.memory.map_or(Budget::DEFAULT_MEMORY, bytes),
            time: time.or(self.work.is_none().then_some(Budget::DEFAULT_TIME)),
            work: self.work,
            seed: self.seed,
            ..Budget::default()
        };
        Ok(watched(budget, listener, job))
    }

    /// An answer as JSON, with its drawing if one was asked for.
    pub fn answer(
        &self,
        answer: &impl Serialize,
        draw: impl FnOnce(Detail) -> Drawing,
    ) -> Result<String> {
        #[derive(Serialize)]
        struct Drawn<Answer> {
            #[serde(flatten)]
            answer: Answer,
            #[serde(skip_serializing_if = "Option::is_none")]
            drawing: Option<String>,
        }
        let drawing = self.draw.map(|picture| match picture {
            Picture::Summary => draw(Detail::Abridged).verdict,
            Picture::Text => draw(Detail::Abridged).text(Ink::Plain),
            Picture::Svg => draw(Detail::Abridged).svg(),
        });
        Ok(serde_json::to_string(&Drawn { answer, drawing })?)
    }
}
