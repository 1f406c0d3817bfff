//! The grid's rules, its bitboards and its search, against literal play.

mod bitboards;
mod board;
mod budget;
mod exact;
mod strength;

use matchfall::generate::{Family, seeded};
use matchfall::grid::{Answer, Board};
use matchfall::{Budget, Color, Rules, Scoring};

const SCORINGS: [Scoring; 5] =
    [Scoring::SameGame, Scoring::Tatham, Scoring::TathamS1, Scoring::PopStar, Scoring::Blocks];

/// Rows of digits with `/` between them, and `.` for an empty cell.
fn cells(text: &str) -> (usize, usize, Vec<Option<Color>>) {
    let cells = text.chars().filter(|&c| c != '/').map(|c| c.to_digit(36).map(|d| d as Color));
    (text.find('/').unwrap_or(text.len()), text.split('/').count(), cells.collect())
}

fn drawn(text: &str) -> Board {
    let (width, height, cells) = cells(text);
    Board::new(width, height, cells).unwrap()
}

fn generated(width: usize, height: usize, colors: Color, seed: u64) -> Board {
    let cells = Family::Random.row(width * height, colors, &mut seeded(seed));
    Board::new(width, height, cells.into_iter().map(Some).collect()).unwrap()
}

fn work(positions: u64) -> Budget<'static> {
    Budget { time: None, work: Some(positions), ..Budget::default() }
}

/// Checks that the answer is a whole game, and that it comes to what it says.
#[track_caller]
fn replay(board: &Board, rules: Rules, answer: &Answer) {
    let mut board = board.clone();
    let sizes = answer.clicks.iter().map(|&click| board.play(click, rules).unwrap());
    let points: u64 = sizes.map(|size| rules.points(size)).sum();
    assert_eq!(board.legal_moves(rules), []);
    assert_eq!((points + rules.bonus(board.blocks()), board.blocks()), (answer.score, answer.left));
}
