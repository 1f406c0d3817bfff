//! `matchfall stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use matchfall::draw::Detail;

use crate::judge::{Problem, problem_parser};
use crate::options::{Seed, parse_time};
use crate::stress::{self, Bench, Program};
use crate::{Status, interrupt, output};

const EXAMPLES: &str = "\
Examples:
  matchfall stress hdu3427 -- ./solution
  matchfall stress hiho1039 --save failing.txt -- python3 solution.py
  matchfall stress poj1390 --time-limit 5s --time 3m -- java Main

Exit status:
  0  no fault was found
  1  a wrong answer, a crash or a time-out
  2  the command cannot start";

/// Find an input that breaks a contest solution
///
/// Runs your program on legal inputs, from all the tiny ones to the largest. If one fails, it is
/// shrunk and shown with both answers and the right play.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Stress {
    /// The problem that the program solves
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// The program and its arguments, which are run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// The wall time for one run of the program
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = parse_time)]
    time_limit: Duration,
    /// The most wall time for the whole search, shrinking included
    #[arg(long, default_value = "50s", value_parser = parse_time)]
    time: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// Show the first failing input as it is
    #[arg(long)]
    no_shrink: bool,
    #[command(flatten)]
    seed: Seed,
    /// Draw every step in full
    #[arg(long)]
    steps: bool,
}

impl Stress {
    pub fn run(self) -> Result<Status> {
        if stress::is_guard() {
            stress::guard();
            return Ok(Status::Answered);
        }
        if self.time.is_zero() || self.time_limit.is_zero() {
            bail!("--time and --time-limit must be more than zero");
        }
        interrupt::listen()?;
        let program = Program::new(self.command, self.time_limit)?;
        let mut bench = Bench { problem: self.problem, program };
        let outcome = interrupt::defer(|| {
            stress::search(&mut bench, self.seed.get(), self.time, !self.no_shrink)
        })?;
        let detail = if self.steps { Detail::Full } else { Detail::Abridged };
        let mut report = stress::report(&bench, &outcome, detail)?;
        let mut saved = Ok(());
        if let (Some((fault, _)), Some(path)) = (&outcome.fault, &self.save) {
            let name = output::printable(&path.display().to_string());
            saved = std::fs::write(path, self.problem.write(&fault.cases))
                .map(|()| report += &format!("\nSaved the input to {name}.\n"))
                .with_context(|| format!("cannot write {name}"));
        }
        let status = match outcome.fault {
            _ if interrupt::heard() => Status::Interrupted,
            Some(_) => Status::Fault,
            None => Status::Answered,
        };
        saved.and(output::conclude(report, status))
    }
}
