//! Legal inputs for a judge's problem. The same seed gives the same ones on every platform.
//!
//! Each kind of input is an endless stream of cases. A round takes a few files from each kind in
//! turn, and the first round is the test set.

mod clearing;
mod insertions;
mod rows;
mod shots;
mod tiny;

use std::iter::{self, Peekable};

use matchfall::Color;
use matchfall::generate::{Random, seeded};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::judge::{Case, Cases, Problem, Puzzle};

/// The most cases in a file, where the judge states no limit.
const UNSTATED_COUNT: usize = 500;
/// Where a file holds one case, a round has this many times the files.
const SINGLE_CASE_FILES: usize = 5;

/// One run's input.
pub struct Input {
    /// The name of its kind.
    pub kind: &'static str,
    pub cases: Vec<Case>,
}

/// Makes the case with some index in its stream.
type Maker = Box<dyn FnMut(usize, &mut Random) -> Case>;

struct Kind {
    name: &'static str,
    /// The files in a round.
    files: usize,
    /// Whether to fill a file up to the judge's count, however long its rows are.
    crammed: bool,
    cases: Peekable<Box<dyn Iterator<Item = Case>>>,
}

/// Rounds of inputs of some kinds.
pub struct Inputs {
    problem: &'static Problem,
    random: Random,
    kinds: Vec<Kind>,
}

impl Inputs {
    /// The inputs that even a slow program answers at once, simplest first.
    pub fn small(problem: &'static Problem, seed: u64) -> Self {
        let mut inputs = Self { problem, random: seeded(seed), kinds: Vec::new() };
        inputs.push("tiny", inputs.files(4), Box::new(tiny::cases(problem)));
        if problem.puzzle == Puzzle::Zuma {
            inputs.add("chains", 12, Box::new(shots::chain));
            inputs.add("short", 14, Box::new(shots::short));
            return inputs;
        }
        match problem.puzzle {
            Puzzle::Clear => inputs.add("tricky", inputs.files(10), clearing::short(problem)),
            Puzzle::Insert => inputs.add("tricky", inputs.files(3), insertions::short(problem)),
            _ => {}
        }
        inputs.add("short", inputs.files(6), rows::varied(problem, 1..=30));
        inputs
    }

    /// The inputs up to the judge's limits, cheapest first.
    pub fn large(problem: &'static Problem, seed: u64) -> Self {
        let mut inputs = Self { problem, random: seeded(!seed), kinds: Vec::new() };
        let limit = *problem.length.end();
        if problem.puzzle == Puzzle::Zuma {
            inputs.add("medium", 6, Box::new(shots::medium));
            let (files, largest) = shots::largest(problem);
            inputs.add("longest", files, largest);
            return inputs;
        }
        inputs.add("medium", 4, rows::varied(problem, limit / 5..=limit * 2 / 3));
        match problem.puzzle {
            Puzzle::Clear => inputs.add("long-tricky", inputs.files(3), clearing::long(problem)),
            Puzzle::Insert => inputs.add("long-tricky", 3, insertions::long(problem)),
            _ => {}
        }
        let per_file = inputs.longest_rows_per_file();
        inputs.add("longest", rows::EXTREMES.div_ceil(per_file), rows::extremes(problem));
        if problem.puzzle == Puzzle::Clear {
            let files = clearing::DEAD_ENDS.div_ceil(per_file);
            inputs.add("dead-ends", files, clearing::dead_ends(problem));
        }
        if let Cases::Counted(_) = problem.cases {
            inputs.add("full", 1, rows::random(problem, limit));
            inputs.kinds.last_mut().expect("it was just added").crammed = true;
        }
        inputs
    }

    /// The files in one round.
    pub fn per_round(&self) -> usize {
        self.kinds.iter().map(|kind| kind.files).sum()
    }

    /// The inputs of the first `count` rounds, each made when it is asked for.
    pub fn rounds(mut self, count: usize) -> impl ExactSizeIterator<Item = Input> {
        let round = self.kinds.iter().enumerate();
        let round: Vec<usize> =
            round.flat_map(|(index, kind)| iter::repeat_n(index, kind.files)).collect();
        round.repeat(count).into_iter().map(move |kind| self.fill_file(kind))
    }

    fn files(&self, of_many_cases: usize) -> usize {
        of_many_cases * if self.problem.cases == Cases::One { SINGLE_CASE_FILES } else { 1 }
    }

    fn most_cases(&self) -> usize {
        match self.problem.cases {
            Cases::UntilEnd => UNSTATED_COUNT,
            Cases::Counted(count) => count,
            Cases::One => 1,
        }
    }

    /// Few enough that a right solution in cubic time is not blamed for the size of the file.
    fn longest_rows_per_file(&self) -> usize {
        match self.problem.cases {
            Cases::UntilEnd => 4,
            _ => self.most_cases().div_ceil(5),
        }
    }

    fn fill_file(&mut self, kind: usize) -> Input {
        let cube = |length: usize| (length as u64).pow(3);
        let mut room = self.longest_rows_per_file() as u64 * cube(*self.problem.length.end());
        let most_cases = self.most_cases();
        let Kind { name, crammed, cases, .. } = &mut self.kinds[kind];
        let mut fits = |case: &Case| {
            let left = room.checked_sub(cube(case.blocks.len()));
            room = left.unwrap_or(0);
            *crammed || left.is_some()
        };
        let cases = iter::from_fn(|| cases.next_if(&mut fits)).take(most_cases).collect();
        Input { kind: name, cases }
    }

    /// Adds a kind whose cases get their colors shuffled, so that every letter has its turn.
    fn add(&mut self, name: &'static str, files: usize, mut make: Maker) {
        let (problem, mut random) = (self.problem, seeded(self.random.random()));
        let case = move |index| recolored(problem, make(index, &mut random), &mut random);
        self.push(name, files, Box::new((0..).map(case)));
    }

    fn push(&mut self, name: &'static str, files: usize, cases: Box<dyn Iterator<Item = Case>>) {
        self.kinds.push(Kind { name, files, crammed: false, cases: cases.peekable() });
    }
}

/// A case that is only a row.
fn case_of(blocks: Vec<Color>) -> Case {
    Case { blocks, min_group: 2, ..Case::default() }
}

/// Renames the colors at random, and folds in any that the judge does not have.
fn recolored(problem: &Problem, mut case: Case, random: &mut Random) -> Case {
    let mut names: Vec<Color> = (0..problem.colors(case.blocks.len())).collect();
    names.shuffle(random);
    for color in case.colors_mut() {
        *color = names[usize::from(*color) % names.len()];
    }
    case
}
