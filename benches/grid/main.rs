//! Measures the grid solver: on a folder of boards, or else on generated ones.

mod folder;
mod generated;
mod plot;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use matchfall::Rules;
use matchfall::grid::{Answer, Board};

#[derive(Parser)]
struct Options {
    /// Boards to play for SameGame points, one a file.
    folder: Option<PathBuf>,
    /// The times a board to play them for. Games saved by earlier runs join the table.
    #[arg(long, value_delimiter = ',', value_parser = humantime::parse_duration)]
    times: Vec<Duration>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// Where the games and the plot go.
    #[arg(long, default_value = concat!(env!("CARGO_TARGET_TMPDIR"), "/grid"))]
    out: PathBuf,
    /// A total to draw across the plot, as NAME=TOTAL.
    #[arg(long)]
    mark: Vec<String>,
    /// Without a folder, print only the tables whose title has this word.
    #[arg(long, default_value = "")]
    only: String,
    /// Passed by `cargo bench`, and not by `cargo test`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    match &options.folder {
        Some(folder) => folder::run(folder, &options),
        None if options.bench => generated::run(&options.only),
        None => Ok(()),
    }
}

/// Checks a game by the plain rules.
fn replay(board: &Board, rules: Rules, answer: &Answer) -> Result<()> {
    let (mut board, mut score) = (board.clone(), 0);
    for &click in &answer.clicks {
        score += rules.points(board.play(click, rules)?);
    }
    let left = board.blocks();
    ensure!(board.legal_moves(rules).is_empty(), "the game is not over");
    ensure!((score + rules.bonus(left), left) == (answer.score, answer.left), "the score is wrong");
    Ok(())
}
