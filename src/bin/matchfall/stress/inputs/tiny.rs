//! Every case of a few colors, shortest first.

use matchfall::Color;
use matchfall::zuma::Shot;

use super::case_of;
use crate::judge::{Case, Cases, Problem, Shape};

const COLORS: Color = 3;
const LARGEST_GROUP: usize = 4;

pub fn cases(problem: &'static Problem) -> impl Iterator<Item = Case> {
    // Where each case costs a run, one naming of the colors has to do.
    let is_wanted = |blocks: &Vec<Color>| problem.cases != Cases::One || is_named_in_order(blocks);
    let rows = problem
        .length
        .clone()
        .flat_map(|length| every_row(length, problem.colors(length).min(COLORS)));
    let cases = rows.filter(is_wanted).flat_map(|blocks| questions(problem.shape, blocks));
    cases.filter(|case| problem.allows(case)).cycle()
}

pub fn every_row(length: usize, colors: Color) -> impl Iterator<Item = Vec<Color>> + Clone {
    std::iter::successors(Some(vec![0; length]), move |row| {
        let place = row.iter().rposition(|&color| color + 1 < colors)?;
        let mut next = row.clone();
        next[place] += 1;
        next[place + 1..].fill(0);
        Some(next)
    })
}

fn is_named_in_order(blocks: &[Color]) -> bool {
    let name = |named: Color, &color: &Color| (color <= named).then(|| named.max(color + 1));
    blocks.iter().try_fold(0, name).is_some()
}

/// The cases that have this row.
fn questions(shape: Shape, blocks: Vec<Color>) -> Vec<Case> {
    let (length, case) = (blocks.len(), case_of(blocks));
    match shape {
        Shape::Letters | Shape::Numbers => vec![case],
        Shape::LettersAndGroup => (1..=LARGEST_GROUP.min(length + 1))
            .map(|min_group| Case { min_group, ..case.clone() })
            .collect(),
        Shape::LettersAndShots { .. } => {
            let colors = case.blocks.iter().max().map_or(1, |last| COLORS.min(last + 2));
            let shots =
                (0..=length).flat_map(|at| (0..colors).map(move |color| Shot { at, color }));
            let shot_at = shots.map(|shot| Case { shots: vec![shot], ..case.clone() });
            shot_at.chain((length < 2).then(|| case.clone())).collect()
        }
    }
}
