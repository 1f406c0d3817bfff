//! Drawing an insertion and its cascade.

use super::drawing::Mark;
use super::{Detail, Drawing};
use crate::Color;
use crate::insert::{Answer, cascade};
use crate::text::{Row, counted};

/// Draws an insertion, and then each round with the runs that vanish in it.
pub fn insertion(row: &Row, answer: Answer, detail: Detail) -> Drawing {
    let Answer { removed, color, .. } = answer;
    let at = answer.at.min(row.blocks.len());
    let mut blocks = row.blocks.clone();
    blocks.insert(at, color);
    let (name, total) = (row.palette.name(color), counted(blocks.len(), "block"));
    let verdict = format!("Insert {name} at {at} to remove {removed} of {total}.");
    let mut drawing = Drawing::of_row(verdict, row, detail);
    drawing.strip("insert", &blocks, at, |block| Mark::New.when(block == at));

    const NEVER: usize = usize::MAX;
    let step_of =
        |round: Option<std::num::NonZeroU32>| round.map_or(NEVER, |round| round.get() as usize - 1);
    let dies_in: Vec<usize> = cascade(&blocks).into_iter().map(step_of).collect();
    let rounds = dies_in.iter().filter(|&&step| step != NEVER).max().map_or(0, |last| last + 1);
    let standing =
        |step| (0..blocks.len()).filter(|&block| dies_in[block] >= step).collect::<Vec<_>>();
    let colors =
        |standing: &[usize]| standing.iter().map(|&block| blocks[block]).collect::<Vec<Color>>();
    for step in 0..rounds {
        if drawing.shows(step, rounds, "round") {
            let standing = standing(step);
            let vanishes = |place: usize| dies_in[standing[place]] == step;
            let vanishing = (0..standing.len()).filter(|&place| vanishes(place));
            let focus = vanishing.min_by_key(|&place| standing[place].abs_diff(at)).unwrap_or(0);
            let mark = |place| Mark::Vanishing.when(vanishes(place));
            drawing.strip(format!("round {}", step + 1), &colors(&standing), focus, mark);
        }
    }
    drawing.last_strip(&colors(&standing(NEVER)));
    drawing
}
