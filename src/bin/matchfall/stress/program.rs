//! One run of the user's program, bounded in time and in output.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::leftovers::Sweeper;
use crate::interrupt;

/// The bytes that are kept from the end of standard error.
const ERRORS_KEPT: usize = 4 << 10;
/// How long to wait for a pipe that a process out of our reach may hold open.
const LINGER: Duration = Duration::from_millis(500);

/// The user's program.
pub struct Program {
    /// Its name, and then its arguments.
    command: Vec<OsString>,
    pub time_limit: Duration,
    sweeper: Sweeper,
}

/// How a run ended.
#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Interrupted,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The end of standard error.
    pub errors: Vec<u8>,
}

impl Program {
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Self> {
        let sweeper = Sweeper::new().context("cannot start the process that cleans up")?;
        Ok(Self { command, time_limit, sweeper })
    }

    /// Runs it on `input`, and stops it once it has printed more than `most_output` bytes.
    pub fn run(&mut self, input: &str, most_output: usize) -> Result<Run> {
        // A file, as at a judge: nothing blocks if it is never read.
        let input = file_of(input).context("cannot write the input to a temporary file")?;
        let (name, arguments) = self.command.split_first().context("there is no command")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let spawned = self.sweeper.spawn(&mut command);
        let mut child = spawned.with_context(|| format!("cannot start {}", name.display()))?;
        let started = Instant::now();
        let output = Capture::start(child.stdout.take(), move |bytes| {
            bytes.truncate(most_output + 1);
        });
        let errors = Capture::start(child.stderr.take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(ERRORS_KEPT));
        });
        let end = self.wait(&mut child, started, || output.len() > most_output);
        let time = started.elapsed();
        self.sweeper.sweep(&mut child);
        let (output, errors) = (output.finish(), errors.finish());
        let end = if output.len() > most_output { End::Flooded } else { end? };
        Ok(Run { end, time, output, errors })
    }

    fn wait(&self, child: &mut Child, started: Instant, flooded: impl Fn() -> bool) -> Result<End> {
        loop {
            match child.try_wait()? {
                _ if interrupt::heard() => return Ok(End::Interrupted),
                Some(status) => return Ok(End::Exited(status)),
                None if flooded() => return Ok(End::Flooded),
                None if started.elapsed() > self.time_limit => return Ok(End::TimedOut),
                None => nap(started),
            }
        }
    }
}

fn file_of(text: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Sleeps for a small share of the wait so far: quick runs lose little time, and slow ones little
/// of the processor.
fn nap(since: Instant) {
    thread::sleep((since.elapsed() / 8).clamp(Duration::from_micros(50), Duration::from_millis(5)));
}

/// A pipe that a thread keeps draining.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// `trim` bounds the bytes after each read.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let (shared, mut pipe) = (Arc::clone(&bytes), pipe.expect("a pipe was asked for"));
        let reader = thread::spawn(move || {
            let mut buffer = [0; 64 << 10];
            loop {
                match (pipe.read(&mut buffer), shared.lock()) {
                    (Ok(count @ 1..), Ok(mut bytes)) => {
                        bytes.extend_from_slice(&buffer[..count]);
                        trim(&mut bytes);
                    }
                    (Err(error), _) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => return,
                }
            }
        });
        Self { bytes, reader }
    }

    fn len(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < LINGER {
            nap(started);
        }
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}
