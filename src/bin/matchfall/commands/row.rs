//! `matchfall row`

use anyhow::Result;
use matchfall::row::Solver;
use matchfall::{Goal, Scoring, draw};

use crate::Status;
use crate::batch::Rows;
use crate::options::{RuleOptions, one_of};

const EXAMPLES: &str = "\
Examples:
  matchfall row ABBAABBAAB
  matchfall row \"red blue blue red\" --json
  matchfall row 122223331 --goal score --rules blocks
  matchfall row --file rows.txt --min-group 3";

/// Solve a row exactly: click a run of equal blocks, and the row closes up
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Row {
    /// Leave the fewest blocks, empty the row in the fewest clicks, or earn the most points
    #[arg(long, value_name = "NAME", default_value = "clear")]
    #[arg(value_parser = one_of(&Goal::ALL, Goal::name))]
    goal: Goal,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    rows: Rows,
}

impl Row {
    pub fn run(self) -> Result<Status> {
        let (goal, rules) = (self.goal, self.rules.over(Scoring::default()));
        self.rows.run(|solver: &mut Solver, row, budget, out| {
            let answer = solver.solve(&row.blocks, goal, rules, budget)?;
            let draw = |detail| draw::row_answer(row, goal, rules, &answer, detail);
            self.rows.format.push(out, &answer, draw);
            Ok(())
        })
    }
}
