//! Drawing hints and reviews.

use std::fmt::Display;

use super::drawing::Mark;
use super::{Detail, Drawing};
use crate::Rules;
use crate::coach::{Hint, Hints, Review, Verdict};
use crate::grid::Cell;
use crate::row::Game;
use crate::text::{Grid, Row, counted};

/// Draws a row with its best click marked, and lists all the clicks.
pub fn row_hints(row: &Row, rules: Rules, hints: &Hints<usize>, detail: Detail) -> Drawing {
    let verdict = hint_verdict(&hints.hints, row.blocks.len());
    let mut drawing = Drawing::of_row(verdict, row, detail);
    let best =
        hints.hints.first().and_then(|best| Game::new(&row.blocks, rules).run_at(best.click));
    let best = best.unwrap_or_default();
    drawing.strip("row", &row.blocks, best.start, |at| Mark::Vanishing.when(best.contains(&at)));
    drawing.list_hints(&hints.hints);
    drawing
}

/// Draws a board with its best click marked, and lists all the clicks.
pub fn grid_hints(grid: &Grid, hints: &Hints<Cell>) -> Drawing {
    let verdict = hint_verdict(&hints.hints, grid.board.blocks());
    let mut drawing = Drawing::new(verdict, &grid.palette, Detail::Full);
    let best = hints.hints.first().map(|best| grid.board.group(best.click));
    drawing.board(String::new(), &grid.board, best.unwrap_or_default());
    drawing.list_hints(&hints.hints);
    drawing
}

/// Draws a row's game as far as it is legal.
pub fn row_review(
    row: &Row,
    rules: Rules,
    clicks: &[usize],
    review: &Review,
    detail: Detail,
) -> Drawing {
    let mut drawing = Drawing::of_row(review_verdict(review, clicks), row, detail);
    drawing.clicks(row, rules, legal_part(review, clicks), false);
    drawing
}

/// Draws a board's game as far as it is legal or, abridged, the board where it went wrong or ended.
pub fn grid_review(
    grid: &Grid,
    rules: Rules,
    clicks: &[Cell],
    review: &Review,
    detail: Detail,
) -> Drawing {
    let mut drawing = Drawing::new(review_verdict(review, clicks), &grid.palette, detail);
    if detail == Detail::Full {
        drawing.boards(&grid.board, rules, legal_part(review, clicks));
        return drawing;
    }
    let fault = review.illegal.as_ref().map(|illegal| illegal.index).or(review.fatal_move);
    let mut board = grid.board.clone();
    let before = clicks.iter().take(fault.unwrap_or(clicks.len()));
    let played = before.take_while(|&&click| board.play(click, rules).is_ok()).count();
    match clicks.get(played) {
        Some(&click) => {
            drawing.board(format!("before move {}", played + 1), &board, board.group(click))
        }
        None if review.left > 0 => drawing.board("at the end".to_owned(), &board, Vec::new()),
        None => {}
    }
    drawing
}

fn legal_part<'a, Click>(review: &Review, clicks: &'a [Click]) -> &'a [Click] {
    review.illegal.as_ref().and_then(|illegal| clicks.get(..illegal.index)).unwrap_or(clicks)
}

fn hint_verdict(hints: &[Hint<impl Display>], blocks: usize) -> String {
    let Some(best) = hints.first() else {
        return if blocks == 0 { "Nothing is left to click." } else { "No click is legal." }
            .to_owned();
    };
    let (click, left) = (&best.click, counted(best.left, "block"));
    match best.verdict {
        Verdict::Winning => format!("Click {click}: it wins."),
        Verdict::Unknown => format!(
            "No winning click was found. The best game found starts at {click} and leaves {left}."
        ),
        Verdict::Losing => {
            format!("No click wins. The best game found starts at {click} and leaves {left}.")
        }
    }
}

fn review_verdict(review: &Review, clicks: &[impl Display]) -> String {
    let name = |index: usize| {
        let click = clicks.get(index).map(ToString::to_string).unwrap_or_default();
        format!("Move {} (click {click})", index + 1)
    };
    let standing =
        format!("score is {}, with {} left.", review.score, counted(review.left, "block"));
    let replay = match &review.illegal {
        Some(illegal) => format!(
            "{} is illegal: {}. Before it the {standing}",
            name(illegal.index),
            illegal.reason
        ),
        None => format!("Legal. After {} the {standing}", counted(clicks.len(), "click")),
    };
    let prospects = match (review.fatal_move, review.start, review.verdict) {
        _ if review.left == 0 => return replay,
        (Some(index), _, _) => format!("{} made a solvable puzzle unsolvable.", name(index)),
        (_, Verdict::Losing, _) => "The puzzle was unsolvable from the start.".to_owned(),
        (_, _, Verdict::Winning) => "The rest can still be cleared.".to_owned(),
        (_, _, Verdict::Losing) => {
            "The rest cannot be cleared; the search could not tell since when.".to_owned()
        }
        (_, _, Verdict::Unknown) => {
            "The search could not tell whether the rest can be cleared.".to_owned()
        }
    };
    format!("{replay} {prospects}")
}

impl Drawing {
    fn list_hints(&mut self, hints: &[Hint<impl Display>]) {
        if !hints.is_empty() {
            self.note("click  blocks  verdict  left".to_owned());
        }
        for Hint { click, size, verdict, left } in hints {
            self.note(format!("{click:>5}  {size:>6}  {:<7}  {left:>4}", verdict.name()));
        }
    }
}
