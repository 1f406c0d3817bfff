//! Playing a row at random, for its difficulty.
//!
//! [`row::Game`](crate::row::Game) finds runs by index, which random play has no use for and which
//! would make a game quadratic.

use rand::RngExt;

use super::Random;
use crate::Color;

#[derive(Clone, Copy)]
struct Run {
    /// `None` for the wall at each end.
    color: Option<Color>,
    /// 0 once it has vanished or joined a neighbour.
    size: usize,
    before: usize,
    after: usize,
}

/// The blocks left by each of `count` games that click any run of two or more with even odds.
pub(super) fn random_games(row: &[Color], count: usize, random: &mut Random) -> Vec<usize> {
    let inner = row.chunk_by(Color::eq).map(|run| (Some(run[0]), run.len()));
    let walled = [(None, 0)].into_iter().chain(inner).chain([(None, 0)]).zip(0usize..);
    let link = |((color, size), place): (_, usize)| Run {
        color,
        size,
        before: place.saturating_sub(1),
        after: place + 1,
    };
    let start: Vec<Run> = walled.map(link).collect();
    let first_clicks: Vec<usize> = (0..start.len()).filter(|&run| start[run].size > 1).collect();

    let (mut runs, mut clickable) = (Vec::new(), Vec::new());
    let mut play = |_| {
        runs.clone_from(&start);
        clickable.clone_from(&first_clicks);
        let mut left = row.len();
        while !clickable.is_empty() {
            let Run { size, before, mut after, .. } =
                runs[clickable.swap_remove(random.random_range(0..clickable.len()))];
            if size == 0 {
                continue;
            }
            left -= size;
            if runs[before].color.is_some() && runs[before].color == runs[after].color {
                if runs[before].size == 1 {
                    clickable.push(before);
                }
                runs[before].size += std::mem::take(&mut runs[after].size);
                after = runs[after].after;
            }
            (runs[before].after, runs[after].before) = (after, before);
        }
        left
    };
    (0..count).map(&mut play).collect()
}
