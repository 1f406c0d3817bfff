//! `matchfall grid`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use matchfall::draw::{self, Detail};
use matchfall::text::{self, InputError};
use matchfall::{Budget, Goal, Progress, grid};

use crate::meter::Meter;
use crate::options::{Effort, Format, Resources, RuleOptions, one_of};
use crate::{Status, input, interrupt, output};

const EXAMPLES: &str = "\
Examples:
  matchfall grid board.txt
  matchfall grid board.csv --goal score --time 10s --svg game.svg
  matchfall grid 3x2c3s2:1,2,2,1,3,3 --steps
  matchfall gen grid --size 10x10 --colors 4 | matchfall grid --rules popstar --json";

/// Search a Clickomania or SameGame board for the best play
///
/// A board is a row a line, top first, as characters or separated names, with . for an empty cell
/// and === between boards. Tatham save files work too. Ctrl-C prints the best game so far.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grid {
    /// Files or Tatham game IDs; - is standard input
    #[arg(value_name = "BOARD", default_value = "-")]
    boards: Vec<String>,
    /// Leave the fewest blocks, or earn the most points
    #[arg(long, default_value = "clear", value_parser = one_of(&[Goal::Clear, Goal::Score], Goal::name))]
    goal: Goal,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    effort: Effort,
    /// Seeds the search's random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    format: Format,
    /// Write the steps as a picture; later boards go to FILE-2.svg and so on
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

impl Grid {
    pub fn run(self) -> Result<Status> {
        interrupt::listen()?;
        let mut status = Status::Answered;
        let mut number = 0;
        for argument in &self.boards {
            let (name, text) = match input::board_text(argument) {
                Ok(source) => source,
                Err(error) => {
                    status = self.fail(&error)?;
                    continue;
                }
            };
            for grid in text::read_grids(&text) {
                number += 1;
                let outcome = match grid {
                    Ok(grid) => interrupt::defer(|| self.answer(&grid, number)),
                    Err(error) => Err(anyhow::Error::from(error).context(name.clone())),
                };
                status = status.max(outcome.or_else(|error| self.fail(&error))?);
                if interrupt::heard() {
                    return Ok(Status::Interrupted);
                }
            }
        }
        Ok(status)
    }

    fn answer(&self, grid: &text::Grid, number: usize) -> Result<Status> {
        let rules = self.rules.over(grid.scoring);
        let meter = Meter::new();
        let watcher = |Progress { done, score, left }| {
            let best = score
                .zip(left)
                .map(|(score, left)| format!("best so far: score {score}, {left} left"));
            meter.show(done, || best.unwrap_or_default());
            interrupt::verdict()
        };
        let budget = Budget {
            threads: self.resources.threads(),
            seed: self.seed,
            watcher: Some(&watcher),
            ..self.effort.limit(self.resources.budget())
        };
        let answer = grid::solve(&grid.board, self.goal, rules, &budget)?;
        meter.clear();

        let draw = |detail| draw::grid_answer(grid, self.goal, rules, &answer, detail);
        let mut out = if number > 1 && !self.format.json { vec![b'\n'] } else { Vec::new() };
        self.format.push(&mut out, &answer, draw);
        // The picture goes first, since a closed pipe ends the program; its failure comes last.
        let picture = self.svg.as_deref().map(|path| {
            let path = numbered(path, number);
            std::fs::write(&path, draw(Detail::Full).svg())
                .with_context(|| format!("cannot write {}", path.display()))
        });
        output::print(out)?;
        if let Some(Err(error)) = picture {
            output::complain(&output::explain(&error));
            return Ok(Status::BadInput);
        }
        Ok(Status::Answered)
    }

    /// Reports a board that has no answer, in that answer's place.
    fn fail(&self, error: &anyhow::Error) -> Result<Status> {
        let message = output::explain(error);
        if self.format.json {
            let place = error.downcast_ref::<InputError>();
            let (line, column) = place.map(|place| (place.line, place.column)).unzip();
            let error = place.map_or(&message, |place| &place.cause);
            let mut out = Vec::new();
            output::push_json(&mut out, &output::Failure { line, column, error });
            output::print(out)?;
        }
        output::complain(&message);
        Ok(Status::BadInput)
    }
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.svg"));
    path.with_file_name(name)
}
