//! Drawing Zuma shots and their chain reactions.

use std::ops::Range;

use super::drawing::Mark;
use super::{Detail, Drawing};
use crate::Color;
use crate::text::{Row, counted};
use crate::zuma::{Answer, Game, Shot};

/// Draws the answer to a row and a hand.
pub fn zuma_answer(row: &Row, answer: &Answer, detail: Detail) -> Drawing {
    let shots = counted(answer.shots.len(), "shot");
    let verdict = match answer.solvable {
        Some(true) if answer.fewest => format!("Solvable in {shots}, and no fewer."),
        Some(true) => format!("Solvable in {shots}. The search was cut short, so fewer may do."),
        Some(false) => "Unsolvable with this hand.".to_owned(),
        None => "Undecided: the search was cut short before it found shots or ruled them out."
            .to_owned(),
    };
    let mut drawing = Drawing::of_row(verdict, row, detail);
    drawing.shots(row, &answer.shots);
    drawing
}

/// Draws shots, up to the first one that is aimed past the end of the row.
pub fn zuma_replay(row: &Row, shots: &[Shot], detail: Detail) -> Drawing {
    let mut drawing = Drawing::of_row(String::new(), row, detail);
    let left = counted(drawing.shots(row, shots), "block");
    drawing.verdict.insert_str(0, &format!("After {}: {left} left.", counted(shots.len(), "shot")));
    drawing
}

impl Drawing {
    /// Adds the shots and the row that they leave, and returns its length.
    fn shots(&mut self, row: &Row, shots: &[Shot]) -> usize {
        let mut game = Game::new(&row.blocks);
        let mut collapses = Vec::new();
        for (step, &shot) in shots.iter().enumerate() {
            let shown = self.shows(step, shots.len(), "shot");
            let before: Option<Vec<Color>> = shown.then(|| game.blocks().collect());
            collapses.clear();
            if game.shoot_with(shot, |run| collapses.push(run)).is_err() {
                break;
            }
            if let Some(mut blocks) = before {
                blocks.insert(shot.at, shot.color);
                let label = format!("shot {}:{}", shot.at, self.palette.name(shot.color));
                self.strip(label, &blocks, shot.at, |at| Mark::New.when(at == shot.at));
                self.chain(&blocks, &collapses);
            }
        }
        self.last_strip(&game.blocks().collect::<Vec<_>>());
        game.len()
    }

    fn chain(&mut self, blocks: &[Color], collapses: &[Range<usize>]) {
        // Each collapse is around the one before, so what has gone is one stretch of `blocks`.
        let mut gone = 0..0;
        for (step, run) in collapses.iter().enumerate() {
            if self.shows(step, collapses.len(), "collapse") {
                let standing = [&blocks[..gone.start], &blocks[gone.end..]].concat();
                self.strip("", &standing, run.start, |at| Mark::Vanishing.when(run.contains(&at)));
            }
            gone = run.start..run.end + gone.len();
        }
    }
}
