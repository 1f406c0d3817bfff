//! Speed and strength on generated boards.

use std::time::{Duration, Instant};

use anyhow::Result;
use matchfall::generate::{Family, seeded};
use matchfall::grid::workshop::{levels, perft, solve_with};
use matchfall::grid::{self, Answer, Board};
use matchfall::{Budget, Color, Goal, Rules, Scoring};

use crate::replay;

/// Columns, rows and colors.
type Shape = (usize, usize, Color);

/// Prints its figures.
type Table = fn() -> Result<()>;

const SHAPES: [Shape; 4] = [(10, 10, 5), (15, 15, 5), (20, 15, 5), (50, 50, 5)];

pub fn run(only: &str) -> Result<()> {
    let tables: [(&str, Table); 4] = [
        ("Millions of moves a second", moves),
        ("Millions of positions a second in the search", positions),
        ("Boards cleared in 300 ms on one thread", clearing),
        ("Mean points on two threads", points),
    ];
    for (title, table) in tables.into_iter().filter(|(title, _)| title.contains(only)) {
        println!("\n{title}\n");
        table()?;
    }
    Ok(())
}

fn boards((width, height, colors): Shape, count: usize) -> impl Iterator<Item = Board> {
    let mut random = seeded(2008);
    (0..count).map(move |_| {
        let cells = Family::Random.row(width * height, colors, &mut random).into_iter().map(Some);
        Board::new(width, height, cells.collect()).expect("a full board is valid")
    })
}

/// Millions a second, for a job that returns how many it did.
fn rate(mut job: impl FnMut() -> u64) -> f64 {
    let (start, mut done) = (Instant::now(), 0);
    while start.elapsed() < Duration::from_millis(200) {
        done += job();
    }
    done as f64 / start.elapsed().as_secs_f64() / 1e6
}

/// Prints a row for each set of instructions, with a figure for each shape.
fn by_level(threads: usize, figure: impl Fn(grid::workshop::Level, &Board) -> f64) {
    for level in levels().into_iter().skip(if threads > 1 { levels().len() - 1 } else { 0 }) {
        let boards = SHAPES.into_iter().flat_map(|shape| boards(shape, 1));
        let cells = Vec::from_iter(boards.map(|board| format!("{:.2}", figure(level, &board))));
        let name = format!("{level:?}");
        println!(
            "| {} | {threads} | {} |",
            name.split('(').next().unwrap_or_default(),
            cells.join(" | ")
        );
    }
}

fn print_shapes() {
    let names = SHAPES.map(|(width, height, _)| format!("{width}x{height}"));
    println!("| instructions | threads | {} |\n| --- |{}", names.join(" | "), " ---: |".repeat(5));
}

/// Each move is found and made in full.
fn moves() -> Result<()> {
    print_shapes();
    by_level(1, |level, board| {
        rate(|| perft(level, board, Rules::default(), 2 + usize::from(board.blocks() < 999)))
    });
    Ok(())
}

/// A position is made, told from its twins and valued. Moves that hints rule out do not count.
fn positions() -> Result<()> {
    print_shapes();
    for threads in [1, 2] {
        by_level(threads, |level, board| {
            let work = if board.blocks() < 999 { 500_000 } else { 50_000 };
            // With a time, however long, the search fits its passes to the threads.
            let time = Some(Duration::from_secs(3600));
            let budget = Budget { time, work: Some(work), threads, ..Budget::default() };
            rate(|| {
                solve_with(level, board, Goal::Score, Rules::default(), &budget);
                work
            })
        });
    }
    Ok(())
}

fn play(
    shape: Shape,
    count: usize,
    goal: Goal,
    rules: Rules,
    budget: &Budget,
) -> Result<Vec<Answer>> {
    let games = boards(shape, count).map(|board| {
        let answer = grid::solve(&board, goal, rules, budget)?;
        replay(&board, rules, &answer).map(|()| answer)
    });
    games.collect()
}

fn clearing() -> Result<()> {
    println!("| board | colors | cleared | mean time |\n| --- | ---: | ---: | ---: |");
    let budget = Budget { time: Some(Duration::from_millis(300)), ..Budget::default() };
    for (shape, count) in
        [((10, 16, 5), 200), ((10, 16, 6), 200), ((10, 16, 7), 40), ((30, 20, 5), 40)]
    {
        let (start, (width, height, colors)) = (Instant::now(), shape);
        let games = play(shape, count, Goal::Clear, Rules::default(), &budget)?;
        let cleared = games.iter().filter(|game| game.left == 0).count();
        let time = start.elapsed() / count as u32;
        println!("| {width}x{height} | {colors} | {cleared} of {count} | {time:.0?} |");
    }
    Ok(())
}

fn points() -> Result<()> {
    println!("| board | colors | rules | 30 ms | 300 ms |\n| --- | ---: | --- | ---: | ---: |");
    for (shape @ (width, height, colors), scoring) in [
        ((15, 15, 5), Scoring::SameGame),
        ((20, 15, 4), Scoring::SameGame),
        ((20, 20, 10), Scoring::SameGame),
        ((15, 10, 3), Scoring::Tatham),
        ((10, 10, 5), Scoring::PopStar),
    ] {
        print!("| {width}x{height} | {colors} | {} |", scoring.name());
        for time in [30, 300].map(Duration::from_millis) {
            let budget = Budget { time: Some(time), threads: 2, ..Budget::default() };
            let games = play(shape, 10, Goal::Score, Rules::new(scoring), &budget)?;
            print!(" {} |", games.iter().map(|game| game.score).sum::<u64>() / 10);
        }
        println!();
    }
    Ok(())
}
