//! `matchfall judge`

use std::path::PathBuf;

use anyhow::Result;

use crate::input::Source;
use crate::judge::{PROBLEMS, Problem, problem_parser};
use crate::{Status, output};

const EXAMPLES: &str = "\
Examples:
  matchfall judge
  echo ABBAABBAAB | matchfall judge hdu3427
  matchfall judge hiho1039 --file input.txt";

/// Answer a contest problem's input exactly as its judge expects
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Judge {
    /// The problem; leave it out for a list
    #[arg(value_parser = problem_parser())]
    problem: Option<&'static Problem>,
    /// Read the input from a file instead of standard input
    #[arg(short, long, value_name = "PATH", requires = "problem")]
    file: Option<PathBuf>,
}

impl Judge {
    pub fn run(self) -> Result<Status> {
        if let Some(problem) = self.problem {
            let source = Source::open_or_stdin(self.file.as_deref())?;
            problem.answer_all(source, |answers| output::print(answers))?;
        } else {
            let line = |problem: &Problem| {
                let Problem { name, title, length, .. } = problem;
                format!("{name:<16}{:>6} blocks  {title}\n", length.end())
            };
            output::print(PROBLEMS.iter().map(line).collect::<String>())?;
        }
        Ok(Status::Answered)
    }
}
