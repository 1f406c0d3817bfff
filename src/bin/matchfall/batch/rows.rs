//! Answering rows, one a line, on many threads, in input order and in bounded memory.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use matchfall::text::{self, Row};
use matchfall::{Budget, Progress};

use super::failure::Failure;
use super::printer::{Answers, Printer};
use super::queue::{Piece, Queue};
use super::threads;
use crate::input::{self, Source};
use crate::meter::Meter;
use crate::options::{Format, Resources};
use crate::{Status, output};

/// The rows of a command, and how to answer them.
#[derive(Args)]
pub struct Rows {
    /// Rows such as ABBA, "red blue blue red" or "[1, 2, 2, 1]" [default: standard input]
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    /// Read the rows, one a line, from a file instead of standard input
    #[arg(short, long, value_name = "PATH", conflicts_with = "rows")]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Rows {
    /// Calls `answer` on each row, with a `State` for each thread, and prints what it appends.
    pub fn run<State: Default>(
        &self,
        answer: impl Fn(&mut State, &mut Row, &Budget, &mut Vec<u8>) -> Result<()> + Sync,
    ) -> Result<Status> {
        let from_arguments = !self.rows.is_empty() && self.rows != ["-"];
        let source = match from_arguments {
            true => self.arguments()?,
            false => Source::open_or_stdin(self.file.as_deref())?,
        };
        let run = Run {
            batch: self,
            answer: &answer,
            unit: if from_arguments { "argument" } else { "line" },
            name: self.file.as_ref().map_or(String::new(), |_| format!("{}: ", source.name)),
            size: source.size,
            meter: Meter::new(),
        };
        let threads =
            if self.rows.len() == 1 && from_arguments { 1 } else { self.resources.threads() };
        let mut printer = Printer::new(self.format.json, &run.meter);
        let work = |worker: &mut _, piece| run.piece(worker, piece);
        threads::in_order(Queue::new(source), threads, work, |answers| printer.print(answers))?;
        Ok(printer.finish())
    }

    /// The arguments as lines, so that they take the same path as a file.
    fn arguments(&self) -> Result<Source> {
        input::check_rows(&self.rows)?;
        let mut lines = String::new();
        for (row, number) in self.rows.iter().zip(1..) {
            if row.trim().contains(['\n', '\r']) {
                return Err(anyhow!(
                    "argument {number} has several lines; give such rows on standard input"
                ));
            }
            // A blank line is passed over, but an empty argument is the empty row.
            lines += if text::is_blank(row) { "[]" } else { row.trim_matches(['\n', '\r']) };
            lines += "\n";
        }
        Ok(Source::of_bytes("the arguments", lines.into_bytes()))
    }
}

type Answer<'a, State> =
    dyn Fn(&mut State, &mut Row, &Budget, &mut Vec<u8>) -> Result<()> + Sync + 'a;

/// What the threads of one run share.
struct Run<'a, State> {
    batch: &'a Rows,
    answer: &'a Answer<'a, State>,
    unit: &'static str,
    name: String,
    size: Option<u64>,
    meter: Meter,
}

/// One thread's buffers.
#[derive(Default)]
struct Worker<State> {
    state: State,
    row: Row,
}

impl<State> Run<'_, State> {
    fn piece(&self, worker: &mut Worker<State>, piece: Piece) -> Answers {
        let mut answers = Answers::default();
        for (index, (number, range)) in piece.lines.into_iter().enumerate() {
            let span = range.clone().unwrap_or_default();
            let watcher = |Progress { done, .. }| {
                let bytes = (piece.bytes_before + span.start) as f64 + done * span.len() as f64;
                let share = self.size.map_or(done, |size| bytes / size as f64);
                self.meter.show(share, || format!("{} {number}", self.unit));
                ControlFlow::Continue(())
            };
            let budget = Budget { watcher: Some(&watcher), ..self.batch.resources.budget() };
            if index == 0 {
                // Solvers do not report on short rows.
                let _ = budget.report(Progress::default());
            }
            let outcome = match range {
                Ok(range) => self.line(worker, &piece.bytes[range], &budget, &mut answers.text),
                Err(refusal) => Err(refusal.into()),
            };
            if let Err(error) = outcome {
                self.fail(number, &error, &mut answers);
            }
        }
        answers
    }

    fn line(
        &self,
        worker: &mut Worker<State>,
        line: &[u8],
        budget: &Budget,
        text: &mut Vec<u8>,
    ) -> Result<()> {
        let line = str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Into::into);
        if text::is_blank(&line) {
            return Ok(());
        }
        worker.row.read(&line)?;
        let start = text.len();
        if !self.batch.format.json {
            text.push(b'\n');
        }
        (self.answer)(&mut worker.state, &mut worker.row, budget, text)
            .inspect_err(|_| text.truncate(start))
    }

    fn fail(&self, number: usize, error: &anyhow::Error, answers: &mut Answers) {
        // Each row is read as a text of its own, whose first line it is.
        let failure = Failure { line: Some(number), ..Failure::of(error) };
        if self.batch.format.json {
            output::push_json(&mut answers.text, &failure);
        }
        let column = failure.column.map_or(String::new(), |column| format!(", column {column}"));
        let message = format!("{}{} {number}{column}: {}", self.name, self.unit, failure.error);
        answers.failures.push((answers.text.len(), message));
    }
}
