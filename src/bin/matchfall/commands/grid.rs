//! `matchfall grid`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use matchfall::draw::{self, Detail};
use matchfall::{Budget, Goal, grid, text};

use crate::batch::Boards;
use crate::meter::metered;
use crate::options::{Search, one_of};
use crate::{Status, interrupt, output};

const EXAMPLES: &str = "\
Examples:
  matchfall grid board.txt
  matchfall grid board.csv --goal score --time 10s --svg game.svg
  matchfall grid 3x2c3s2:1,2,2,1,3,3 --steps
  matchfall gen grid --size 10x10 --colors 4 | matchfall grid --rules popstar --json";

/// Search a Clickomania or SameGame board for the best play
///
/// A board is a row a line, top first, as characters or separated names, with . for an empty cell
/// and === between boards. Tatham save files work too. Ctrl-C prints the best game so far.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grid {
    /// Leave the fewest blocks, or earn the most points
    #[arg(long, value_name = "NAME", default_value = "clear")]
    #[arg(value_parser = one_of(&[Goal::Clear, Goal::Score], Goal::name))]
    goal: Goal,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    boards: Boards,
    /// Write the steps as a picture; after game.svg, later boards go to game-2.svg and so on
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
}

impl Grid {
    pub fn run(self) -> Result<Status> {
        if let Some(path) =
            self.svg.as_deref().filter(|path| *path == "-" || self.boards.include(path))
        {
            bail!("--svg needs a file of its own, not {}", path.display());
        }
        interrupt::listen()?;
        self.boards.run(|grid, number| interrupt::defer(|| self.answer(grid, number)))
    }

    fn answer(&self, grid: &text::Grid, number: usize) -> Result<Status> {
        let rules = self.search.rules.over(grid.scoring);
        let solve = |budget: &Budget| grid::solve(&grid.board, self.goal, rules, budget);
        let answer = metered(self.search.budget(), solve)?;

        let draw = |detail| draw::grid_answer(grid, self.goal, rules, &answer, detail);
        let mut out = self.boards.spacer(number);
        self.boards.format.push(&mut out, &answer, draw);
        let picture = self.svg.as_deref().map(|path| {
            let path = numbered(path, number);
            std::fs::write(&path, draw(Detail::Full).svg())
                .with_context(|| format!("cannot write {}", path.display()))
        });
        if let Some(Err(error)) = picture {
            // The answer is not lost, and the complaint comes last, where it is seen.
            let status = output::conclude(out, Status::BadInput);
            output::complain(&output::explain(&error));
            return status;
        }
        output::print(out).map(|()| Status::Answered)
    }
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.svg"));
    path.with_file_name(name)
}
