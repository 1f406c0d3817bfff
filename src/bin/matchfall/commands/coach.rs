//! `matchfall check` and `matchfall hint`

use anyhow::{Result, bail};
use matchfall::coach::{self, GridGame, Position, Review};
use matchfall::draw::{self, Detail, Drawing};
use matchfall::row::Game;
use matchfall::{Budget, Scoring, SolveError, text};

use crate::batch::{Boards, Rows};
use crate::input::{self, Moves, RowAndMoves};
use crate::meter::metered;
use crate::options::{Format, Resources, RuleOptions, Search};
use crate::{Status, interrupt, output};

const CHECK_ROW_EXAMPLES: &str = "\
A move is an index from 0 into the row as it stands.

Examples:
  matchfall check row AABBA 0 0
  matchfall row ABBAABBAAB --json | matchfall check row ABBAABBAAB";

const CHECK_GRID_EXAMPLES: &str = "\
A move is row,column from 0 at the top left of the board as it stands.

Examples:
  matchfall check grid board.txt 14,0 13,2
  matchfall grid board.txt --json | matchfall check grid board.txt";

/// Replay clicks: the score, the first illegal click, and the click that lost the game
#[derive(clap::Subcommand)]
pub enum Check {
    /// Replay clicks on a row
    #[command(after_help = CHECK_ROW_EXAMPLES)]
    Row {
        #[command(flatten)]
        game: RowAndMoves,
        #[command(flatten)]
        rules: RuleOptions,
        #[command(flatten)]
        format: Format,
        #[command(flatten)]
        resources: Resources,
    },
    /// Replay clicks on a board
    #[command(after_help = CHECK_GRID_EXAMPLES)]
    Grid {
        /// A file or a Tatham game ID; - is standard input
        board: String,
        #[command(flatten)]
        moves: Moves,
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        format: Format,
    },
}

/// List each legal click as winning, losing or unknown, best first
#[derive(clap::Subcommand)]
pub enum Hint {
    /// Judge the clicks of a row
    #[command(after_help = "Examples:\n  matchfall hint row AABBA")]
    Row {
        #[command(flatten)]
        rules: RuleOptions,
        #[command(flatten)]
        rows: Rows,
    },
    /// Judge the clicks of a board
    #[command(after_help = "Examples:\n  matchfall hint grid board.txt --time 10s")]
    Grid {
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        boards: Boards,
    },
}

impl Check {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Row { game, rules, format, resources } => {
                let (row, moves) = game.read_row()?;
                let (clicks, rules) =
                    (moves.read(text::read_row_clicks)?, rules.over(Scoring::default()));
                let review = review(&Game::new(&row.blocks, rules), &clicks, resources.budget())?;
                print_review(format, &review, |detail| {
                    draw::row_review(&row, rules, &clicks, &review, detail)
                })
            }
            Self::Grid { board, moves, search, format } => {
                if board == "-" && moves.uses_stdin() {
                    bail!("the board and the moves cannot both come from standard input");
                }
                let grid = input::read_board(&board)?;
                let (clicks, rules) =
                    (moves.read(text::read_grid_clicks)?, search.rules.over(grid.scoring));
                let review =
                    review(&GridGame::new(grid.board.clone(), rules), &clicks, search.budget())?;
                print_review(format, &review, |detail| {
                    draw::grid_review(&grid, rules, &clicks, &review, detail)
                })
            }
        }
    }
}

impl Hint {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Row { rules, rows } => rows.run(|(): &mut (), row, budget, out| {
                let rules = rules.over(Scoring::default());
                let hints = coach::hint(&Game::new(&row.blocks, rules), budget)?;
                rows.format.push(out, &hints, |detail| draw::row_hints(row, rules, &hints, detail));
                Ok(())
            }),
            Self::Grid { search, boards } => interrupt::listen().and_then(|()| {
                boards.run(|grid, number| {
                    let game = GridGame::new(grid.board.clone(), search.rules.over(grid.scoring));
                    let hints = interrupt::defer(|| {
                        metered(search.budget(), |budget| coach::hint(&game, budget))
                    })?;
                    let mut out = boards.spacer(number);
                    boards.format.push(&mut out, &hints, |_| draw::grid_hints(grid, &hints));
                    output::print(out).map(|()| Status::Answered)
                })
            }),
        }
    }
}

fn review<P: Position>(
    start: &P,
    clicks: &[P::Click],
    budget: Budget,
) -> Result<Review, SolveError> {
    metered(budget, |budget| coach::check(start, clicks, budget))
}

fn print_review(
    format: Format,
    review: &Review,
    draw: impl FnOnce(Detail) -> Drawing,
) -> Result<Status> {
    let mut out = Vec::new();
    format.push(&mut out, review, draw);
    output::conclude(out, if review.legal { Status::Answered } else { Status::Fault })
}
