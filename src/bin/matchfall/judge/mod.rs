//! Contest problems: their input formats, their limits and their answers.

mod problems;
mod reader;
mod writer;

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::builder::TypedValueParser;
use matchfall::zuma::{Game, IllegalShot, Shot};
use matchfall::{Color, Scoring, insert, row};

use crate::input::Source;
use crate::options::one_of;
pub use problems::PROBLEMS;
use reader::Reader;

/// Answers are passed on in pieces of about this many bytes.
const OUTPUT_CHUNK: usize = 64 << 10;

/// One judge's problem. Its limits say what is legal there; we accept more.
pub struct Problem {
    pub name: &'static str,
    pub title: &'static str,
    pub puzzle: Puzzle,
    pub cases: Cases,
    pub shape: Shape,
    /// The letters of the colors, in order. Empty if the colors are numbers.
    pub alphabet: &'static str,
    /// The blocks in a row. Its end also limits the smallest group and the number of shots.
    pub length: RangeInclusive<usize>,
    /// Appends a case's expected output.
    pub answer: fn(&Case, &mut Solvers, &mut Output) -> Result<()>,
}

/// What a problem asks, which decides how it is tested and drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Puzzle {
    /// Whether clicks can empty the row.
    Clear,
    /// The best score in clicks.
    Score(Scoring),
    /// The best insertion of any letter.
    Insert,
    /// What shots leave.
    Zuma,
}

/// How the input says how many cases it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    /// They go on until the end.
    UntilEnd,
    /// A count comes first, which the judge keeps to this limit.
    Counted(usize),
    One,
}

/// How a case is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A row of letters.
    Letters,
    /// A row of letters, then the smallest group.
    LettersAndGroup,
    /// A length, then that many numbers.
    Numbers,
    /// A row of letters that may be empty, a count, then an index and a letter for each shot.
    LettersAndShots {
        /// Whether every shot has an answer of its own.
        stepwise: bool,
    },
}

/// One case of any problem, with the fields that its [`Shape`] has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// From 1.
    pub number: usize,
    pub blocks: Vec<Color>,
    pub min_group: usize,
    /// A long list is read in instalments, each answered as a case with the next number.
    pub shots: Vec<Shot>,
    /// Whether another instalment follows.
    pub unfinished: bool,
}

/// A shot that cannot be played, by its index among the case's shots.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
struct BadShot(usize, IllegalShot);

impl Case {
    /// The blocks and the shots together.
    pub fn size(&self) -> usize {
        self.blocks.len() + self.shots.len()
    }

    /// The color of each block, and then of each shot.
    pub fn colors_mut(&mut self) -> impl Iterator<Item = &mut Color> {
        self.blocks.iter_mut().chain(self.shots.iter_mut().map(|shot| &mut shot.color))
    }
}

/// The solvers, kept between cases for their buffers.
#[derive(Default)]
pub struct Solvers {
    row: row::Solver,
    insert: insert::Solver,
    zuma: Game,
}

impl Solvers {
    /// The game that a case's shots are aimed at.
    fn zuma(&mut self, case: &Case) -> &mut Game {
        if case.number == 1 {
            self.zuma = Game::new(&case.blocks);
        }
        &mut self.zuma
    }
}

/// Answers on their way out. One case can print far more than it reads.
pub struct Output<'a> {
    pub bytes: Vec<u8>,
    sink: &'a mut dyn FnMut(&[u8]) -> Result<()>,
}

impl Output<'_> {
    /// Ends a line with `text`.
    fn line(&mut self, text: &str) -> Result<()> {
        self.bytes.extend_from_slice(text.as_bytes());
        self.bytes.push(b'\n');
        if self.bytes.len() < OUTPUT_CHUNK { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> Result<()> {
        let outcome = (self.sink)(&self.bytes);
        self.bytes.clear();
        outcome
    }
}

impl Problem {
    /// Hands the expected output to `sink`. On bad input, that is the output for the cases before.
    pub fn answer_all(
        &self,
        source: Source,
        mut sink: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut output = Output { bytes: Vec::new(), sink: &mut sink };
        let outcome = self.answer_cases(Reader::new(self, source), &mut output);
        outcome.and(output.flush())
    }

    fn answer_cases(&self, mut reader: Reader, output: &mut Output) -> Result<()> {
        let (mut case, mut solvers) = (Case::default(), Solvers::default());
        loop {
            let cases_before = case.number;
            let read = reader.read(&mut case);
            // The shots before a malformed one still have their answers.
            let stepwise = self.shape == Shape::LettersAndShots { stepwise: true };
            if case.number > cases_before && (read.is_ok() || stepwise) {
                (self.answer)(&case, &mut solvers, output).map_err(|error| {
                    match error.downcast_ref() {
                        Some(BadShot(index, illegal)) => {
                            reader.shot_error(&case, *index, &illegal.to_string())
                        }
                        None => error.context(format!("case {}", case.number)),
                    }
                })?;
            }
            if !read? {
                return Ok(());
            }
            if reader.would_wait() {
                output.flush()?;
            }
        }
    }
}

pub fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    one_of(&PROBLEMS.each_ref(), |problem| problem.name)
}
