//! Drawing a board's clicks.

use super::{Detail, Drawing};
use crate::grid::{Answer, Board, Cell};
use crate::text::{Grid, counted};
use crate::{Goal, Rules};

const CLICKS_A_LINE: usize = 12;

/// Draws the answer to a board: the board and a list of the clicks or, in full, the board at each.
pub fn grid_answer(
    grid: &Grid,
    goal: Goal,
    rules: Rules,
    answer: &Answer,
    detail: Detail,
) -> Drawing {
    let (clicks, score) = (counted(answer.clicks.len(), "click"), answer.score);
    let outcome = match answer.left {
        0 => format!("Cleared in {clicks}, for a score of {score}."),
        left => format!("{} left after {clicks}, for a score of {score}.", counted(left, "block")),
    };
    let standing = match (answer.optimal, answer.unclearable) {
        _ if goal != Goal::Score && answer.left == 0 => "",
        (true, true) => " This is optimal: the board cannot be cleared.",
        (true, false) => " This is optimal.",
        (false, true) => " This is the best found. The board cannot be cleared.",
        (false, false) => " This is the best found.",
    };
    let mut drawing = Drawing::new(outcome + standing, &grid.palette, detail);
    if detail == Detail::Full {
        drawing.boards(&grid.board, rules, &answer.clicks);
    } else {
        drawing.board(String::new(), &grid.board, Vec::new());
        drawing.list_clicks(&answer.clicks);
    }
    drawing
}

/// Draws a board as it stands, under a line that gives its size.
pub fn grid(grid: &Grid) -> Drawing {
    let Grid { board, palette, .. } = grid;
    let size =
        format!("{}x{}, {}.", board.width(), board.height(), counted(board.blocks(), "block"));
    let mut drawing = Drawing::new(size, palette, Detail::Full);
    drawing.board(String::new(), board, Vec::new());
    drawing
}

impl Drawing {
    /// Adds the board at each click up to the first illegal one, and the board that they leave.
    pub(super) fn boards(&mut self, board: &Board, rules: Rules, clicks: &[Cell]) {
        let mut board = board.clone();
        for (&click, number) in clicks.iter().zip(1..) {
            let before = board.clone();
            let Ok(size) = board.play(click, rules) else { break };
            let (blocks, points) = (counted(size, "block"), rules.points(size));
            let caption = format!("{number}. click {click}: {blocks}, +{points}");
            self.board(caption, &before, before.group(click));
        }
        let (left, bonus) = (counted(board.blocks(), "block"), rules.bonus(board.blocks()));
        let bonus = if bonus > 0 { format!(", +{bonus}") } else { String::new() };
        self.board(format!("end: {left} left{bonus}"), &board, Vec::new());
    }

    fn list_clicks(&mut self, clicks: &[Cell]) {
        if !clicks.is_empty() {
            self.note("Clicks, as row,column:".to_owned());
        }
        for line in clicks.chunks(CLICKS_A_LINE) {
            let cells = line.iter().map(|cell| format!("{cell:>6}"));
            self.note(cells.collect());
        }
    }
}
