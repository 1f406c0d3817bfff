//! Playing a row at random, for its difficulty.
//!
//! [`row::Game`](crate::row::Game) finds runs by index, which random play has no use for and which
//! would cost it several times the work.

use rand::RngExt;

use super::Random;
use crate::Color;

/// Colors that no block has, for the two ends.
const WALLS: [u32; 2] = [u32::MAX - 1, u32::MAX];

#[derive(Clone, Copy)]
struct Run {
    color: u32,
    /// 0 once it has joined its left neighbour.
    size: u32,
    before: u32,
    after: u32,
}

/// The blocks left by each of `count` games that click any run of two or more with even odds.
pub(super) fn random_games(row: &[Color], count: usize, random: &mut Random) -> Vec<usize> {
    let inner = row.chunk_by(Color::eq).map(|run| (run[0].into(), run.len() as u32));
    let walled = [(WALLS[0], 0)].into_iter().chain(inner).chain([(WALLS[1], 0)]).zip(0u32..);
    let link = |((color, size), place): (_, u32)| Run {
        color,
        size,
        before: place.saturating_sub(1),
        after: place + 1,
    };
    let start: Vec<Run> = walled.map(link).collect();
    let first_clicks: Vec<usize> = (0..start.len()).filter(|&run| start[run].size > 1).collect();

    let (mut runs, mut clickable) = (start.clone(), first_clicks.clone());
    let play = |_| {
        runs.copy_from_slice(&start);
        clickable.copy_from_slice(&first_clicks);
        row.len() - removed_at_random(&mut runs, &mut clickable, random)
    };
    (0..count).map(play).collect()
}

/// Whether two runs join is a coin toss to the processor, so the loop computes instead of branching.
fn removed_at_random(runs: &mut [Run], clickable: &mut [usize], random: &mut Random) -> usize {
    let (mut choices, mut removed) = (clickable.len(), 0);
    while choices > 0 {
        let choice = random.random_range(0..choices);
        let Run { size, before, after, .. } = runs[clickable[choice]];
        choices -= 1;
        clickable[choice] = clickable[choices];
        if size == 0 {
            continue;
        }
        removed += size as usize;
        let (left, right) = (runs[before as usize], runs[after as usize]);
        let joins = left.color == right.color;
        clickable[choices] = before as usize;
        choices += usize::from(joins & (left.size == 1));
        let moved = right.size * u32::from(joins);
        runs[before as usize].size += moved;
        runs[after as usize].size -= moved;
        let after = std::hint::select_unpredictable(joins, right.after, after);
        (runs[before as usize].after, runs[after as usize].before) = (after, before);
    }
    removed
}
