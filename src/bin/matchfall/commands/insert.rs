//! `matchfall insert`

use anyhow::{Context, Result};
use matchfall::draw;
use matchfall::insert::Solver;
use matchfall::text::NamedInsertion;

use crate::Status;
use crate::batch::Rows;
use crate::options::parse_colors;

const EXAMPLES: &str = "\
Examples:
  matchfall insert ABCBCCCAA
  matchfall insert AAAA --palette ABC --json
  matchfall insert --file rows.txt --json";

/// Find the one insertion whose cascade removes the most blocks
///
/// After the insertion, every run of two or more vanishes at the same moment, round after round.
/// On a tie the leftmost gap wins, and then the first color on offer.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Insert {
    /// The colors that may be inserted, written as a row [default: the row's own]
    #[arg(long, value_name = "COLORS", value_parser = parse_colors)]
    palette: Option<String>,
    #[command(flatten)]
    rows: Rows,
}

impl Insert {
    pub fn run(self) -> Result<Status> {
        self.rows.run(|solver: &mut Solver, row, budget, out| {
            let offered = match &self.palette {
                Some(palette) => row.read_colors(palette)?,
                None => row.palette.colors().collect(),
            };
            let answer = solver.solve(&row.blocks, &offered, budget)?;
            let answer = answer.context("there is no color to insert; name some with --palette")?;
            let draw = |detail| draw::insertion(row, answer, detail);
            self.rows.format.push(out, &NamedInsertion::new(answer, &row.palette), draw);
            Ok(())
        })
    }
}
