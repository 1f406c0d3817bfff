//! `matchfall gen tests`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use matchfall::Progress;
use matchfall::text::counted;

use crate::judge::{Problem, problem_parser};
use crate::meter::Meter;
use crate::options::Seed;
use crate::stress::inputs::Inputs;
use crate::{Status, output};

const EXAMPLES: &str = "\
Examples:
  matchfall gen tests hdu3427 --out tests
  matchfall gen tests hiho1039 --out tests --seed 7 --force";

/// Write a contest problem's test set
///
/// Each test is a numbered input, such as 001.in, and its answer, 001.ans. They go from tiny cases
/// to the judge's limits, with inputs built against common mistakes and slow algorithms.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Tests {
    /// The problem to write tests for
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// The folder to write to, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    seed: Seed,
    /// Replace files that have the same names
    #[arg(long)]
    force: bool,
}

impl Tests {
    pub fn run(self) -> Result<Status> {
        let small = Inputs::small(self.problem, self.seed.get()).rounds(1);
        let large = Inputs::large(self.problem, self.seed.get()).rounds(1);
        let count = small.len() + large.len();
        let paths =
            |number: usize| ["in", "ans"].map(|end| self.out.join(format!("{number:03}.{end}")));
        let mut taken = (1..=count).flat_map(paths).filter(|path| path.symlink_metadata().is_ok());
        if let Some(path) = taken.next().filter(|_| !self.force) {
            bail!("{} exists, so nothing was written; --force replaces it", path.display());
        }
        let folder = self.out.display().to_string();
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot make the folder {folder}"))?;

        let (meter, mut tests) = (Meter::new(), Vec::new());
        for (input, number) in small.chain(large).zip(1..) {
            let [input_path, answer_path] = paths(number);
            self.write(&input_path, self.problem.write(&input.cases).as_bytes())?;
            self.write(&answer_path, &self.problem.answers(&input.cases)?.text)?;
            tests.push((number, input.kind, input.cases.len()));
            meter.show(Progress::of(number, count).done, || format!("{number} written"));
        }
        meter.clear();

        let mut summary = format!("Wrote {count} tests to {}.\n", output::printable(&folder));
        for same in tests.chunk_by(|(_, kind, _), (_, next, _)| kind == next) {
            let ((first, kind, _), last) = (same[0], same[same.len() - 1].0);
            let cases = counted(same.iter().map(|(_, _, cases)| cases).sum(), "case");
            summary += &format!("  {first:03}-{last:03}  {kind:<11}  {cases}\n");
        }
        output::print(summary).map(|()| Status::Answered)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if self.force {
            // Removed, so that a link is replaced and not followed. A failure shows just below.
            let _ = fs::remove_file(path);
        }
        let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}
