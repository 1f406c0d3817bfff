//! The commands, each with its options, its help and what it does.

mod coach;
mod generate;
mod generate_tests;
mod grid;
mod insert;
mod judge;
mod manual;
mod row;
mod stress;
mod zuma;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::Status;

const EXAMPLES: &str = "\
Examples:
  matchfall row ABBAABBAAB
  matchfall insert ABCBCCCAA --json
  matchfall zuma solve WWRRBBWW --hand WRBRW
  matchfall grid board.txt --goal score --time 10s
  matchfall judge hdu3427 < input.txt

Exit status:
  0  an answer, even \"unsolvable\"
  1  check or stress found a fault
  2  bad input, or a puzzle past a limit";

/// Solve match-and-collapse puzzles: Clickomania, SameGame, Zuma and cascades
#[derive(Parser)]
#[command(name = "matchfall", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Row(row::Row),
    Insert(insert::Insert),
    #[command(subcommand)]
    Zuma(zuma::Zuma),
    Grid(grid::Grid),
    #[command(subcommand)]
    Check(coach::Check),
    #[command(subcommand)]
    Hint(coach::Hint),
    #[command(subcommand, name = "gen")]
    Generate(generate::Generate),
    Judge(judge::Judge),
    Stress(stress::Stress),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Row(command) => command.run(),
            Command::Insert(command) => command.run(),
            Command::Zuma(command) => command.run(),
            Command::Grid(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Hint(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Stress(command) => command.run(),
            Command::Judge(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
