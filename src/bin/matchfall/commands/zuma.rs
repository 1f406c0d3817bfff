//! `matchfall zuma replay` and `matchfall zuma solve`

use anyhow::Result;
use matchfall::text::{self, NamedZumaAnswer, ZumaReplay};
use matchfall::{draw, zuma};

use crate::batch::Rows;
use crate::input::RowAndMoves;
use crate::options::{Effort, Format, parse_colors};
use crate::{Status, output};

const REPLAY_EXAMPLES: &str = "\
A move is a shot: an index from 0 and a color, as 1:B, 1B or 1 B.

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
    #[command(flatten)]
    game: RowAndMoves,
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
    rows: Rows,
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
        let (mut row, moves) = self.game.read_row()?;
        let shots = moves.read(|text| text::read_shots(text, &mut row))?;
        let mut out = Vec::new();
        let draw = |detail| draw::zuma_replay(&row, &shots, detail);
        self.format.push(&mut out, &ZumaReplay::new(&row, &shots)?, draw);
        output::print(out).map(|()| Status::Answered)
    }
}

impl Solve {
    fn run(self) -> Result<Status> {
        self.rows.run(|(): &mut (), row, budget, out| {
            let hand = row.read_colors(&self.hand)?;
            let answer = zuma::solve(&row.blocks, &hand, &self.effort.limit(*budget))?;
            let draw = |detail| draw::zuma_answer(row, &answer, detail);
            self.rows.format.push(out, &NamedZumaAnswer::new(&answer, &row.palette), draw);
            Ok(())
        })
    }
}
