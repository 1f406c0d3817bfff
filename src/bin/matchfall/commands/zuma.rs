//! `matchfall zuma replay` and `matchfall zuma solve`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use matchfall::text::{self, NamedZumaAnswer, Row, ZumaReplay};
use matchfall::{draw, zuma};

use crate::batch::Batch;
use crate::input::{self, Source};
use crate::options::{Effort, Format, parse_colors};
use crate::{Status, output};

const REPLAY_EXAMPLES: &str = "\
Examples:
  matchfall zuma replay ACCBA 1:B 0:A 2:B 4:C
  matchfall zuma replay ACCBA --file shots.txt --json
  matchfall zuma solve WWRRBBWW --hand WRBRW --json | matchfall zuma replay WWRRBBWW";

const SOLVE_EXAMPLES: &str = "\
Examples:
  matchfall zuma solve WWRRBBWW --hand WRBRW
  matchfall zuma solve --file rows.txt --hand RRGB --time 10s --json";

/// Play or solve Zuma: shoot blocks into a row, where runs of three vanish
#[derive(clap::Subcommand)]
pub enum Zuma {
    Replay(Replay),
    Solve(Solve),
}

/// Play shots and draw each chain reaction
#[derive(clap::Args)]
#[command(after_help = REPLAY_EXAMPLES)]
pub struct Replay {
    /// The row, such as ACCBA
    row: String,
    /// An index from 0 and a color: 1:B, 1B or "1 B" [default: standard input]
    #[arg(value_name = "SHOT", allow_negative_numbers = true)]
    shots: Vec<String>,
    /// Read the shots from a file
    #[arg(short, long, value_name = "PATH", conflicts_with = "shots")]
    file: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

/// Find the fewest shots from a hand that empty a row, or prove that there are none
#[derive(clap::Args)]
#[command(after_help = SOLVE_EXAMPLES)]
pub struct Solve {
    /// The blocks that may be shot, in any order, written as a row
    #[arg(long, value_name = "COLORS", value_parser = parse_colors)]
    hand: String,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    batch: Batch,
}

impl Zuma {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Replay(command) => command.run(),
            Self::Solve(command) => command.run(),
        }
    }
}

impl Replay {
    fn run(self) -> Result<Status> {
        if input::looks_like_file(&self.row) {
            bail!(
                "{} looks like a file's name; give the row itself, and the shots with --file",
                text::quoted(&self.row)
            );
        }
        let mut row: Row = self.row.parse().context("the row")?;
        let shots = if self.shots.is_empty() {
            let source = self.file.as_deref().map_or_else(|| Ok(Source::stdin()), Source::open)?;
            let name = source.name.clone();
            text::read_shots(&source.text()?, &mut row).context(name)?
        } else {
            input::check_not_files(&self.shots)?;
            // The separator keeps a lone index from being read as a count of shots.
            let text = self.shots.join(" ") + ";";
            text::read_shots(&text, &mut row).map_err(|error| anyhow!(error.cause))?
        };
        let mut out = Vec::new();
        let draw = |detail| draw::zuma_replay(&row, &shots, detail);
        self.format.push(&mut out, &ZumaReplay::new(&row, &shots)?, draw);
        output::print(out).map(|()| Status::Answered)
    }
}

impl Solve {
    fn run(self) -> Result<Status> {
        self.batch.run(|(): &mut (), row, budget, out| {
            let hand = row.read_colors(&self.hand)?;
            let answer = zuma::solve(&row.blocks, &hand, &self.effort.limit(*budget))?;
            let draw = |detail| draw::zuma_answer(row, &answer, detail);
            self.batch.format.push(out, &NamedZumaAnswer::new(&answer, &row.palette), draw);
            Ok(())
        })
    }
}
