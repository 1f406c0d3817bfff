//! Times every feature through the library and through the command line, on a small and a large
//! input. The bindings time the same inputs; `scripts/bench-interfaces` joins the tables.

use std::error::Error;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use matchfall::coach::{self, GridGame};
use matchfall::generate::{Dealer, Family, GridRequest, RowRequest};
use matchfall::text::{self, Grid, GridLevel, Row, RowLevel, ZumaReplay};
use matchfall::{Budget, Goal, Rules, grid, insert, row, zuma};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SEED: u64 = 2027;

/// The best of at least three runs, in seconds.
fn best_time(mut work: impl FnMut() -> Outcome) -> Outcome<f64> {
    let (started, mut times) = (Instant::now(), Vec::new());
    while times.len() < 3 || started.elapsed() < Duration::from_millis(50) {
        let run = Instant::now();
        work()?;
        times.push(run.elapsed().as_secs_f64());
    }
    Ok(times.into_iter().fold(f64::MAX, f64::min))
}

struct Bench {
    size: &'static str,
    folder: tempfile::TempDir,
}

impl Bench {
    /// `command` finds the `inputs` in the files `0` and `1`.
    fn time<T>(
        &self,
        feature: &str,
        command: &str,
        inputs: &[&str],
        mut call: impl FnMut() -> Outcome<T>,
    ) -> Outcome {
        for (number, input) in inputs.iter().enumerate() {
            std::fs::write(self.folder.path().join(number.to_string()), input)?;
        }
        let mut process = Command::new(env!("CARGO_BIN_EXE_matchfall"));
        process
            .args(command.split(' '))
            .arg("--json")
            .current_dir(&self.folder)
            .stdout(Stdio::null());
        let library = best_time(|| call().map(|answer| drop(black_box(answer))))?;
        let command_line =
            best_time(|| process.status()?.success().then_some(()).ok_or(command.into()))?;
        println!("{feature}\t{}\t{library:.9}\t{command_line:.9}", self.size);
        Ok(())
    }

    fn pick<T>(&self, small: T, large: T) -> T {
        if self.size == "small" { small } else { large }
    }

    fn rows(&self) -> Outcome {
        let (rules, budget) = (Rules::default(), &Budget::default());
        let blocks = |text: &str| text.parse::<Row>().map(|row| row.blocks);
        for (feature, goal, length) in [
            ("row", Goal::Clear, self.pick(150, 1_000_000)),
            ("row-score", Goal::Score, self.pick(50, 500)),
        ] {
            let (text, command) =
                (deal_row(length, None)?, format!("row -f 0 --threads 1 --goal {}", goal.name()));
            self.time(feature, &command, &[&text], || {
                Ok(row::solve(&blocks(&text)?, goal, rules, budget)?)
            })?;
        }
        let text = deal_row(self.pick(100, 1_000_000), None)?;
        self.time("insert", "insert -f 0 --threads 1", &[&text], || {
            Ok(insert::solve(&blocks(&text)?, &[0, 1, 2], budget)?)
        })?;

        let text = deal_row(self.pick(40, 2000), None)?;
        self.time("hint-row", "hint row -f 0 --threads 1", &[&text], || {
            Ok(coach::hint(&row::Game::new(&blocks(&text)?, rules), budget)?)
        })?;

        let text = deal_row(self.pick(150, 100_000), None)?;
        let clicks = row::solve(&blocks(&text)?, Goal::Clear, rules, budget)?.clicks;
        let half = &clicks[..clicks.len() / 2];
        self.time(
            "check-row",
            "check row --row-file 0 -f 1",
            &[&text, &format!("{half:?}")],
            || Ok(coach::check(&row::Game::new(&blocks(&text)?, rules), half, budget)?),
        )
    }

    fn zuma(&self) -> Outcome {
        let text = deal_row(self.pick(10, 20), None)?;
        self.time("zuma-solve", "zuma solve -f 0 --threads 1 --hand AABBC", &[&text], || {
            let mut row: Row = text.parse()?;
            let hand = row.read_colors("AABBC")?;
            Ok(zuma::solve(&row.blocks, &hand, &Budget::default())?)
        })?;

        let length = self.pick(100, 500_000);
        let text = deal_row(length, Some(Family::NoPairs))?;
        let shot = |index: usize| {
            format!("{}:{} ", index * 7919 % (length / 2), ["A", "B", "C"][index % 3])
        };
        let shots: String = (0..length).map(shot).collect();
        self.time("zuma-replay", "zuma replay --row-file 0 -f 1", &[&text, &shots], || {
            let mut row: Row = text.parse()?;
            let shots = text::read_shots(&shots, &mut row)?;
            Ok(ZumaReplay::new(&row, &shots)?)
        })
    }

    fn grids(&self) -> Outcome {
        let budget = |work| Budget { time: None, work: Some(work), ..Budget::default() };
        let (text, work) =
            self.pick((deal_board(10, 10, 4)?, 100_000), (deal_board(15, 15, 5)?, 5_000_000));
        self.time(
            "grid",
            &format!("grid 0 --threads 1 --goal score --work {work}"),
            &[&text],
            || {
                Ok(grid::solve(
                    &text.parse::<Grid>()?.board,
                    Goal::Score,
                    Rules::default(),
                    &budget(work),
                )?)
            },
        )?;

        let text = self.pick(deal_board(6, 5, 3)?, deal_board(15, 10, 4)?);
        self.time("hint-grid", "hint grid 0 --threads 1 --work 1000000", &[&text], || {
            Ok(coach::hint(
                &GridGame::new(text.parse::<Grid>()?.board, Rules::default()),
                &budget(1_000_000),
            )?)
        })
    }

    fn dealing(&self) -> Outcome {
        let budget = &Budget::default();
        let count = self.pick(1, 2000);
        self.time(
            "gen-row",
            &format!("gen row --solvable --length 150 --seed {SEED} --count {count}"),
            &[],
            || {
                let mut dealer = Dealer::new(
                    RowRequest { length: 150, colors: 3, solvable: Some(true), family: None },
                    None,
                    SEED,
                );
                let level = |_| {
                    dealer.deal(budget).and_then(|row| Ok(RowLevel::new(&dealer, row, budget)?))
                };
                Ok((0..count).map(level).collect::<Result<Vec<_>, _>>()?)
            },
        )?;

        let count = self.pick(1, 20);
        self.time(
            "gen-grid",
            &format!("gen grid --solvable --colors 4 --seed {SEED} --count {count}"),
            &[],
            || {
                let mut dealer = Dealer::new(
                    GridRequest { width: 15, height: 10, colors: 4, solvable: true },
                    None,
                    SEED,
                );
                let level = |_| dealer.deal(budget).map(|board| GridLevel::new(&dealer, board));
                Ok((0..count).map(level).collect::<Result<Vec<_>, _>>()?)
            },
        )
    }
}

fn deal_row(length: usize, family: Option<Family>) -> Outcome<String> {
    let request = RowRequest { length, colors: 3, solvable: None, family };
    Ok(Row::standard(Dealer::new(request, None, SEED).deal(&Budget::default())?).to_string())
}

fn deal_board(width: usize, height: usize, colors: usize) -> Outcome<String> {
    let request = GridRequest { width, height, colors, solvable: false };
    Ok(Grid::standard(Dealer::new(request, None, SEED).deal(&Budget::default())?.board).to_string())
}

fn main() -> Outcome {
    for size in ["small", "large"] {
        let bench = Bench { size, folder: tempfile::tempdir()? };
        bench.rows()?;
        bench.zuma()?;
        bench.grids()?;
        bench.dealing()?;
    }
    Ok(())
}
