//! Answering rows, one a line, on many threads, in input order and in bounded memory.

use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use clap::Args;
use matchfall::text::{self, InputError, Row};
use matchfall::{Budget, Progress};

use crate::input::{self, Lines, Source};
use crate::meter::Meter;
use crate::options::{Format, Resources};
use crate::{Status, output};

/// A thread takes about this much work at a time: enough to hide the cost of handing it over,
/// and little enough that slow rows are shared out and printed as they come.
const PIECE_TIME: Duration = Duration::from_millis(4);

/// The rows of a command, and how to answer them.
#[derive(Args)]
pub struct Batch {
    /// Rows such as ABBA, "red blue blue red" or "[1, 2, 2, 1]" [default: standard input]
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    /// Read the rows from a file, one a line
    #[arg(short, long, value_name = "PATH", conflicts_with = "rows")]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Batch {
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
        let queue = Queue { lines: Lines::new(source), bytes_taken: 0 };
        let threads =
            if self.rows.len() == 1 && from_arguments { 1 } else { self.resources.threads() };
        let mut printer = Printer { run: &run, printed: 0, failures: 0, first_failure: None };
        run.all(queue, threads, &mut printer)?;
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

/// Some consecutive lines.
#[derive(Default)]
struct Piece {
    bytes: Vec<u8>,
    lines: Vec<(usize, Result<Range<usize>, InputError>)>,
    bytes_before: usize,
}

struct Queue {
    lines: Lines,
    bytes_taken: usize,
}

impl Queue {
    /// Takes at least one line, and more up to `most` if they need no waiting.
    fn take(&mut self, most: usize) -> Result<Option<Piece>> {
        let mut piece = Piece { bytes_before: self.bytes_taken, ..Piece::default() };
        while piece.lines.is_empty() || (piece.lines.len() < most && self.lines.is_ready()) {
            let Some(line) = self.lines.next()? else { return Ok(None) };
            let start = piece.bytes.len();
            let range = line.bytes.and_then(|bytes| {
                let cause = "there is no memory left to hold this line";
                let no_memory =
                    |_| InputError { line: line.number, column: 1, cause: cause.into() };
                piece.bytes.try_reserve(bytes.len()).map_err(no_memory)?;
                piece.bytes.extend_from_slice(bytes);
                Ok(start..piece.bytes.len())
            });
            piece.lines.push((line.number, range));
        }
        self.bytes_taken += piece.bytes.len() + piece.lines.len();
        Ok(Some(piece))
    }
}

/// What a piece prints.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    /// Each failure's message, and the place in `text` where it belongs.
    failures: Vec<(usize, String)>,
}

type Answer<'a, State> =
    dyn Fn(&mut State, &mut Row, &Budget, &mut Vec<u8>) -> Result<()> + Sync + 'a;

struct Run<'a, State> {
    batch: &'a Batch,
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
    extra_lines: usize,
}

impl<State: Default> Run<'_, State> {
    fn all(&self, queue: Queue, threads: usize, printer: &mut Printer<State>) -> Result<()> {
        let queue = &Mutex::new(queue);
        let take = |worker: &Worker<State>, queue: &mut Queue| queue.take(1 + worker.extra_lines);
        thread::scope(|scope| {
            // Each piece books its turn at the printer as it is taken, which keeps the order.
            let (book, turns) = sync_channel(4 * threads);
            for _ in 0..if threads > 1 { threads } else { 0 } {
                let book = book.clone();
                let work = move || {
                    let mut worker = Worker::default();
                    while let Ok(mut queue) = queue.lock()
                        && let Some(piece) = take(&worker, &mut queue).transpose()
                    {
                        let (deliver, turn) = sync_channel(1);
                        let booked = book.send(turn).is_ok();
                        drop(queue);
                        if !booked
                            || deliver
                                .send(piece.map(|piece| self.piece(&mut worker, piece)))
                                .is_err()
                        {
                            break;
                        }
                    }
                };
                // If the system refuses a thread, the others or the loop below do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            drop(book);
            turns.into_iter().try_for_each(|turn| printer.print(turn.recv()??))
        })?;
        let mut worker = Worker::default();
        while let Ok(mut queue) = queue.lock()
            && let Some(piece) = take(&worker, &mut queue)?
        {
            printer.print(self.piece(&mut worker, piece))?;
        }
        Ok(())
    }

    fn piece(&self, worker: &mut Worker<State>, piece: Piece) -> Answers {
        let started = Instant::now();
        let mut answers = Answers::default();
        let count = piece.lines.len();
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
        let pace = PIECE_TIME.div_duration_f64(started.elapsed()).min(4.0);
        worker.extra_lines = (count as f64 * pace) as usize;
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
        let (column, cause) = match error.downcast_ref::<InputError>() {
            Some(error) => (Some(error.column), error.cause.clone()),
            None => (None, output::explain(error)),
        };
        if self.batch.format.json {
            output::push_json(
                &mut answers.text,
                &output::Failure { line: Some(number), column, error: &cause },
            );
        }
        let column = column.map_or(String::new(), |column| format!(", column {column}"));
        let message = format!("{}{} {number}{column}: {cause}", self.name, self.unit);
        answers.failures.push((answers.text.len(), message));
    }
}

struct Printer<'a, State> {
    run: &'a Run<'a, State>,
    printed: usize,
    failures: usize,
    first_failure: Option<String>,
}

impl<State> Printer<'_, State> {
    fn print(&mut self, answers: Answers) -> Result<()> {
        let json = self.run.batch.format.json;
        self.run.meter.make_way();
        // A blank line goes before every drawing but the first.
        let mut start = usize::from(self.printed == 0 && answers.text.starts_with(b"\n"));
        self.printed += answers.text.len();
        self.failures += answers.failures.len();
        for (place, message) in answers.failures {
            if json {
                self.first_failure.get_or_insert(message);
            } else {
                output::print(&answers.text[start.min(place)..place])?;
                self.run.meter.clear();
                output::complain(&message);
                start = start.max(place);
            }
        }
        output::print(&answers.text[start..])
    }

    fn finish(self) -> Status {
        self.run.meter.clear();
        match (self.failures, self.first_failure) {
            (0, _) => return Status::Answered,
            (1, Some(message)) => output::complain(&message),
            (count, Some(message)) => {
                output::complain(&format!("{message} (and {} more)", count - 1))
            }
            (_, None) => {}
        }
        Status::BadInput
    }
}
