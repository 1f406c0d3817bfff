//! `matchfall gen`

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use matchfall::generate::{Dealer, Difficulty, Family, GridRequest, Request, RowRequest};
use matchfall::text::{self, BOARD_SEPARATOR, GridLevel, RowLevel};
use matchfall::{Budget, Progress};

use super::generate_tests::Tests;
use crate::meter::Meter;
use crate::options::{Seed, one_of};
use crate::{Status, output};

const ROW_EXAMPLES: &str = "\
Examples:
  matchfall gen row --length 40 --colors 3 --solvable --count 200 --seed 7
  matchfall gen row --length 20 --colors 4 --difficulty hard --json
  matchfall gen row --length 1000000 --family mirror | matchfall row";

const GRID_EXAMPLES: &str = "\
Examples:
  matchfall gen grid --size 15x10 --colors 4 --solvable
  matchfall gen grid --size 10x10 --difficulty easy --count 20 --json
  matchfall gen grid --size 20x15 --solvable --tatham";

/// Make puzzles and contest tests; the same seed gives the same ones everywhere
#[derive(clap::Subcommand)]
pub enum Generate {
    Row(Rows),
    Grid(Grids),
    Tests(Tests),
}

/// Make rows, one a line
#[derive(clap::Args)]
#[command(after_help = ROW_EXAMPLES)]
pub struct Rows {
    /// The blocks in each row
    #[arg(long, value_name = "N", default_value_t = 20)]
    length: usize,
    /// Only rows that cannot be emptied, most of them one block away from one that can
    #[arg(long, conflicts_with_all = ["solvable", "difficulty"])]
    unsolvable: bool,
    /// Only rows of a named shape; some shapes need more colors than the default
    #[arg(long, value_name = "NAME", value_parser = one_of(&Family::ALL, Family::name))]
    family: Option<Family>,
    #[command(flatten)]
    order: Order,
}

/// Make boards, with === between them
#[derive(clap::Args)]
#[command(after_help = GRID_EXAMPLES)]
pub struct Grids {
    /// Columns by rows
    #[arg(long, value_name = "WxH", default_value = "15x10", value_parser = parse_size)]
    size: (usize, usize),
    /// Print game IDs for Simon Tatham's Same Game, one a line
    #[arg(long, conflicts_with = "json")]
    tatham: bool,
    #[command(flatten)]
    order: Order,
}

#[derive(clap::Args)]
struct Order {
    /// The colors to draw from [default: 3]
    #[arg(long, value_name = "N")]
    colors: Option<usize>,
    /// Only puzzles that can be emptied
    #[arg(long)]
    solvable: bool,
    /// Only solvable puzzles from that third of their kind, by the blocks that random play leaves
    #[arg(long, value_name = "NAME", value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    seed: Seed,
    /// Print one JSON object a line, with the solution and the measure of difficulty
    #[arg(long)]
    json: bool,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Row(command) => command.run(),
            Self::Grid(command) => command.run(),
            Self::Tests(command) => command.run(),
        }
    }
}

impl Rows {
    fn run(self) -> Result<Status> {
        let Self { length, unsolvable, family, order } = self;
        let solvable = (order.wants_solvable() || unsolvable).then_some(!unsolvable);
        let request = RowRequest { length, colors: order.colors(), solvable, family };
        order.fill(request, |dealer, blocks, _, out| {
            if let (Some(family), Some(colors), Some(&last)) =
                (family, order.colors, blocks.iter().max())
                && usize::from(last) >= colors
            {
                bail!("a {} row of this length needs {} colors", family.name(), last + 1);
            }
            if order.json {
                output::push_json(out, &RowLevel::new(dealer, blocks, &Budget::default())?);
            } else {
                out.extend(format!("{}\n", dealer.spell(blocks)).bytes());
            }
            Ok(())
        })
    }
}

impl Grids {
    fn run(self) -> Result<Status> {
        let Self { size: (width, height), tatham, order } = self;
        const TOO_MANY: &str = "Tatham's game has at most 9 colors";
        if tatham && order.colors() > 9 {
            bail!(TOO_MANY);
        }
        let request =
            GridRequest { width, height, colors: order.colors(), solvable: order.wants_solvable() };
        order.fill(request, |dealer, dealt, index, out| {
            if order.json {
                output::push_json(out, &GridLevel::new(dealer, dealt));
                return Ok(());
            }
            let grid = text::Grid::standard(dealt.board);
            let text = match index {
                _ if tatham => grid.tatham_id().context(TOO_MANY)?,
                0 => grid.to_string(),
                _ => format!("{BOARD_SEPARATOR}\n{grid}"),
            };
            out.extend(text.bytes().chain(*b"\n"));
            Ok(())
        })
    }
}

impl Order {
    fn colors(&self) -> usize {
        self.colors.unwrap_or(3)
    }

    fn wants_solvable(&self) -> bool {
        self.solvable || self.difficulty.is_some()
    }

    /// Deals the puzzles, and prints what `write` appends for each.
    fn fill<R: Request>(
        &self,
        request: R,
        write: impl Fn(&Dealer<R>, R::Puzzle, usize, &mut Vec<u8>) -> Result<()>,
    ) -> Result<Status> {
        const PRINT_EVERY: Duration = Duration::from_millis(2);
        let mut dealer = Dealer::new(request, self.difficulty, self.seed.get());
        let (meter, mut out, mut printed) = (Meter::new(), Vec::new(), Instant::now());
        let outcome = (0..self.count).try_for_each(|index| {
            let watcher = |_| {
                meter.show(Progress::of(index, self.count).done, || format!("{index} made"));
                ControlFlow::Continue(())
            };
            let budget = Budget { watcher: Some(&watcher), ..Budget::default() };
            budget.report(Progress::default())?;
            let puzzle = dealer.deal(&budget)?;
            write(&dealer, puzzle, index, &mut out)?;
            if printed.elapsed() >= PRINT_EVERY {
                meter.make_way();
                output::print(std::mem::take(&mut out))?;
                printed = Instant::now();
            }
            anyhow::Ok(())
        });
        meter.clear();
        outcome.and(output::print(out)).map(|()| Status::Answered)
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let parse =
        |(width, height): (&str, &str)| width.trim().parse().ok().zip(height.trim().parse().ok());
    text.split_once(['x', 'X', '×']).and_then(parse).ok_or("write columns x rows, such as 15x10")
}
