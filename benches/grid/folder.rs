//! Plays a folder of boards for points, and reports on all the games that are saved.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use matchfall::grid::{self, Answer, Board};
use matchfall::text::Grid;
use matchfall::{Budget, Goal, Rules};

use crate::{Options, plot, replay};

pub fn run(folder: &Path, options: &Options) -> Result<()> {
    let boards = read_boards(folder)?;
    fs::create_dir_all(&options.out)?;
    for &time in &options.times {
        let budget = Budget { time: Some(time), threads: options.threads, ..Budget::default() };
        let mut lines = String::new();
        for (name, board) in &boards {
            let answer = grid::solve(board, Goal::Score, Rules::default(), &budget)?;
            eprintln!("{name} in {time:?}: {}", answer.score);
            lines += &(serde_json::to_string(&answer)? + "\n");
        }
        fs::write(options.out.join(format!("{}ms.jsonl", time.as_millis())), lines)?;
    }
    let runs = read_runs(&options.out, &boards)?;
    ensure!(!runs.is_empty(), "no games are saved yet: pass --times, such as --times 100ms,1s");
    print_table(&boards, &runs);
    let totals = runs.iter().map(|(time, games)| (time.as_secs_f64(), total(games) as f64));
    plot::draw(&options.out.join("scores.svg"), &Vec::from_iter(totals), &options.mark)?;
    println!("\nThe games and the plot are in {}", options.out.display());
    Ok(())
}

fn read_boards(folder: &Path) -> Result<BTreeMap<String, Board>> {
    let mut boards = BTreeMap::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        let grid: Grid =
            fs::read_to_string(&path)?.parse().with_context(|| path.display().to_string())?;
        boards.insert(path.file_stem().unwrap_or_default().display().to_string(), grid.board);
    }
    Ok(boards)
}

/// Reads the saved games by their time, and replays them.
fn read_runs(
    out: &Path,
    boards: &BTreeMap<String, Board>,
) -> Result<BTreeMap<Duration, Vec<Answer>>> {
    let mut runs = BTreeMap::new();
    for entry in fs::read_dir(out)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(time) = name.strip_suffix(".jsonl") else { continue };
        let games: Vec<Answer> = fs::read_to_string(&path)?
            .lines()
            .map(serde_json::from_str)
            .collect::<Result<_, _>>()?;
        ensure!(games.len() == boards.len(), "{} is for other boards", path.display());
        for ((name, board), game) in boards.iter().zip(&games) {
            replay(board, Rules::default(), game)
                .with_context(|| format!("{name} in {}", path.display()))?;
        }
        runs.insert(humantime::parse_duration(time)?, games);
    }
    Ok(runs)
}

fn total(games: &[Answer]) -> u64 {
    games.iter().map(|game| game.score).sum()
}

fn print_table(boards: &BTreeMap<String, Board>, runs: &BTreeMap<Duration, Vec<Answer>>) {
    let row = |title: &str, cell: &dyn Fn(Duration, &[Answer]) -> String| {
        let cells = Vec::from_iter(runs.iter().map(|(&time, games)| cell(time, games)));
        println!("| {title} | {} |", cells.join(" | "));
    };
    row("board", &|time, _| format!("{} s", time.as_secs_f64()));
    row("---", &|_, _| "---:".to_owned());
    for (index, name) in boards.keys().enumerate() {
        row(name, &|_, games| match &games[index] {
            Answer { score, left: 0, .. } => score.to_string(),
            Answer { score, left, .. } => format!("{score} ({left} left)"),
        });
    }
    row("total", &|_, games| total(games).to_string());
    row("cleared", &|_, games| games.iter().filter(|game| game.left == 0).count().to_string());
}
