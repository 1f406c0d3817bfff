//! Judging the program on one input.

use std::time::Duration;

use anyhow::Result;

use super::program::{End, Program, Run};
use crate::judge::{Case, Problem};

/// Room for white space, beyond twice the expected output.
const SPARE_OUTPUT: usize = 1 << 20;

/// A program and the problem that it should solve.
pub struct Bench {
    pub problem: &'static Problem,
    pub program: Program,
}

pub enum Verdict {
    /// With the time that it took.
    Passed(Duration),
    Failed(Box<Fault>),
    Interrupted,
}

/// An input on which the program fails, and how.
pub struct Fault {
    pub cases: Vec<Case>,
    pub expected: Vec<u8>,
    pub run: Run,
    /// Where the output first goes wrong, if it does.
    pub difference: Option<Difference>,
    /// The index of the case whose answer that is.
    pub culprit: usize,
}

/// A place in the output, from 0.
#[derive(Clone, Copy)]
pub struct Difference {
    pub line: usize,
    pub column: usize,
}

impl Fault {
    pub fn is_time_out(&self) -> bool {
        matches!(self.run.end, End::TimedOut)
    }

    /// The blocks and shots in all its cases.
    pub fn size(&self) -> usize {
        self.cases.iter().map(Case::size).sum()
    }
}

impl Bench {
    pub fn judge(&mut self, cases: Vec<Case>) -> Result<Verdict> {
        let answers = self.problem.answers(&cases)?;
        let input = self.problem.write(&cases);
        let run = self.program.run(&input, 2 * answers.text.len() + SPARE_OUTPUT)?;
        let difference = first_difference(&answers.text, &run.output);
        match run.end {
            End::Interrupted => return Ok(Verdict::Interrupted),
            End::Exited(status) if status.success() && difference.is_none() => {
                return Ok(Verdict::Passed(run.time));
            }
            _ => {}
        }
        let right_lines = lines(&answers.text).take(difference.map_or(0, |place| place.line));
        let right_bytes: usize = right_lines.map(|line| line.len() + 1).sum();
        let culprit = answers.ends.partition_point(|&end| end <= right_bytes).min(cases.len() - 1);
        let fault = Fault { cases, expected: answers.text, run, difference, culprit };
        Ok(Verdict::Failed(Box::new(fault)))
    }
}

/// The lines as a judge sees them: without white space at the end of each, or of all.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = text.trim_ascii_end();
    let ends = memchr::memchr_iter(b'\n', text).chain((!text.is_empty()).then_some(text.len()));
    ends.scan(0, |start, end| Some(text[std::mem::replace(start, end + 1)..end].trim_ascii_end()))
}

fn first_difference(expected: &[u8], output: &[u8]) -> Option<Difference> {
    let (mut expected, mut output) = (lines(expected), lines(output));
    let pairs = std::iter::repeat_with(|| (expected.next(), output.next()));
    let mut pairs = pairs.take_while(|&pair| pair != (None, None)).enumerate();
    let (line, (right, given)) = pairs.find(|(_, (right, given))| right != given)?;
    let bytes = right.unwrap_or_default().iter().zip(given.unwrap_or_default());
    Some(Difference { line, column: bytes.take_while(|(right, given)| right == given).count() })
}
