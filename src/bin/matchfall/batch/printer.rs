//! Printing a batch's answers, with its failures in their places.

use anyhow::Result;

use crate::meter::Meter;
use crate::{Status, output};

/// What a piece prints.
#[derive(Default)]
pub struct Answers {
    pub text: Vec<u8>,
    /// Each failure's message, and the place in `text` where it belongs.
    pub failures: Vec<(usize, String)>,
}

pub struct Printer<'a> {
    json: bool,
    meter: &'a Meter,
    printed: usize,
    failures: usize,
    first_failure: Option<String>,
}

impl<'a> Printer<'a> {
    pub fn new(json: bool, meter: &'a Meter) -> Self {
        Self { json, meter, printed: 0, failures: 0, first_failure: None }
    }

    pub fn print(&mut self, answers: Answers) -> Result<()> {
        match self.write(answers) {
            // Returning would wait for threads that are deep in a row, or waiting for input.
            Err(error) if error.is::<output::Closed>() => std::process::exit(self.finish() as i32),
            outcome => outcome,
        }
    }

    fn write(&mut self, answers: Answers) -> Result<()> {
        self.meter.make_way();
        // A blank line goes before every drawing but the first.
        let mut start = usize::from(self.printed == 0 && answers.text.starts_with(b"\n"));
        self.printed += answers.text.len();
        self.failures += answers.failures.len();
        for (place, message) in answers.failures {
            if self.json {
                self.first_failure.get_or_insert(message);
            } else {
                let printed = output::print(&answers.text[start.min(place)..place]);
                self.meter.clear();
                output::complain(&message);
                printed?;
                start = start.max(place);
            }
        }
        output::print(&answers.text[start..])
    }

    /// In JSON the failures went to standard output, so standard error gets a summary.
    pub fn finish(&self) -> Status {
        self.meter.clear();
        match (self.failures, &self.first_failure) {
            (0, _) => return Status::Answered,
            (1, Some(message)) => output::complain(message),
            (count, Some(message)) => {
                output::complain(&format!("{message} (and {} more)", count - 1))
            }
            (_, None) => {}
        }
        Status::BadInput
    }
}
