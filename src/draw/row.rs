//! Drawing a row's clicks.

use super::drawing::Mark;
use super::{Detail, Drawing};
use crate::row::{Answer, Game};
use crate::text::{Row, counted};
use crate::{Goal, Rules};

/// Draws the answer to a row: each click with the run that it takes.
pub fn row_answer(row: &Row, goal: Goal, rules: Rules, answer: &Answer, detail: Detail) -> Drawing {
    let clicks = counted(answer.clicks.len(), "click");
    let left = counted(answer.left, "block");
    let verdict = match goal {
        Goal::Score => {
            format!("The best score is {}, in {clicks}, with {left} left.", answer.score)
        }
        _ if !answer.solvable => format!("Unsolvable. The best play leaves {left}."),
        Goal::Clicks => format!("Solvable in {clicks}, and no fewer."),
        Goal::Clear => format!("Solvable in {clicks}."),
    };
    let mut drawing = Drawing::of_row(verdict, row, detail);
    drawing.clicks(row, rules, &answer.clicks, goal == Goal::Score);
    drawing
}

impl Drawing {
    /// Adds the clicks up to the first illegal one, and the row that they leave.
    pub(super) fn clicks(&mut self, row: &Row, rules: Rules, clicks: &[usize], scored: bool) {
        let mut game = Game::new(&row.blocks, rules);
        for (step, &click) in clicks.iter().enumerate() {
            let before = self.shows(step, clicks.len(), "click").then(|| game.blocks());
            let Ok(run) = game.play(click) else { break };
            if let Some(blocks) = before {
                let points =
                    if scored { format!(" +{}", rules.points(run.len())) } else { String::new() };
                let mark = |at| Mark::Vanishing.when(run.contains(&at));
                self.strip(format!("click {click}{points}"), &blocks, run.start, mark);
            }
        }
        self.last_strip(&game.blocks());
        let bonus = rules.bonus(game.len());
        if scored && bonus > 0 {
            self.note(format!("The end bonus is {bonus}."));
        }
    }
}
