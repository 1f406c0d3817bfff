//! Rows on the edge between solvable and unsolvable, where one bit of answer tells the most.

use std::iter;

use matchfall::generate::Random;
use matchfall::row::Solver;
use matchfall::{Budget, Color};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Maker, case_of, rows};
use crate::judge::{Case, Problem, Shape};

/// How many shapes [`dead_ends`] goes through.
pub const DEAD_ENDS: usize = 8;

/// The solvable rows among which the hardest is chosen.
const CANDIDATES: usize = 8;
/// The games that measure how hard a row is.
const GAMES: usize = 8;
/// The edits to try in search of a near miss.
const EDITS: usize = 30;

/// Rows of a few groups: those that careless play loses, and near misses.
pub fn short(problem: &'static Problem) -> Maker {
    let mut solver = Solver::default();
    Box::new(move |index, random| {
        let min_group = rows::group(problem, random);
        let length = random.random_range(3 * min_group..=14 * min_group).min(*problem.length.end());
        let mut case = hardest(problem, length, min_group, random);
        match index % 6 {
            5 if problem.shape == Shape::LettersAndGroup => raise_group(&mut case, &mut solver),
            1 | 3 | 5 => spoil(&mut case, None, &mut solver, random),
            _ => {}
        }
        case
    })
}

/// The same at full length, where the last block or the first decides.
pub fn long(problem: &'static Problem) -> Maker {
    let (length, mut solver) = (*problem.length.end(), Solver::default());
    Box::new(move |index, random| {
        let min_group = match problem.shape {
            Shape::LettersAndGroup if index % 5 >= 3 => random.random_range(8..=length / 3),
            _ => rows::group(problem, random),
        };
        let mut case = hardest(problem, length, min_group, random);
        match index % 6 {
            1 => spoil(&mut case, Some(length - 1), &mut solver, random),
            3 if problem.shape == Shape::LettersAndGroup => raise_group(&mut case, &mut solver),
            3 => spoil(&mut case, None, &mut solver, random),
            5 => spoil(&mut case, Some(0), &mut solver, random),
            _ => {}
        }
        case
    })
}

/// Rows with very many ways to play that all fail late, for searches that forget their failures.
pub fn dead_ends(problem: &'static Problem) -> Maker {
    let length = *problem.length.end();
    Box::new(move |index, random| {
        let min_group = rows::group(problem, random).min(3);
        let body = match index % DEAD_ENDS / 2 {
            0 | 1 => {
                let word = iter::once(0).chain(iter::repeat_n(1, min_group));
                word.cycle().take(length).collect()
            }
            2 => rows::runs(length, 2, min_group..=min_group, random),
            _ => rows::runs(length, 3, 1..=min_group + 1, random),
        };
        // Counting colors exposes the lone block, but not two colors that lock each other in.
        let lock = match index % 4 {
            0 | 1 => vec![0, 3],
            _ => [3, 4].repeat(min_group),
        };
        let mut blocks = [&body[..length - lock.len()], &lock].concat();
        if index % 2 == 1 {
            blocks.reverse();
        }
        Case { min_group, ..case_of(blocks) }
    })
}

/// Of a few solvable rows, the one that careless play wins least often.
fn hardest(problem: &Problem, length: usize, min_group: usize, random: &mut Random) -> Case {
    let colors = rows::some_colors(problem, length, random);
    let spare = *[0, 1, 1, min_group].choose(random).expect("there are some");
    let candidate = |_| {
        let blocks = grow(length, colors, min_group, spare, random);
        let wins = (0..GAMES).filter(|&game| wins_carelessly(&blocks, min_group, game, random));
        (wins.count(), blocks)
    };
    let (_, blocks) =
        (0..CANDIDATES).map(candidate).min_by_key(|(wins, _)| *wins).expect("there are some");
    Case { min_group, ..case_of(blocks) }
}

/// Plays backwards: each step pushes in a run that one click takes out again, and mostly splits
/// an earlier one. A run has up to `spare` blocks more than it needs.
fn grow(
    length: usize,
    colors: Color,
    min_group: usize,
    spare: usize,
    random: &mut Random,
) -> Vec<Color> {
    let mut row: Vec<Color> = Vec::new();
    while row.len() < length {
        let (at, color) = (random.random_range(0..=row.len()), random.random_range(0..colors));
        let touches = |place: usize| row.get(place) == Some(&color);
        let (room, size) = (length - row.len(), min_group + random.random_range(0..=spare));
        let splits = at > 0 && row.get(at) == Some(&row[at - 1]);
        if !touches(at) && !touches(at.wrapping_sub(1)) && (splits || random.random_ratio(1, 3)) {
            let size = if size + min_group > room { room } else { size };
            row.splice(at..at, iter::repeat_n(color, size));
        }
    }
    row
}

/// Plays the leftmost run, the rightmost, the longest, the shortest or, in later games, any.
fn wins_carelessly(blocks: &[Color], min_group: usize, game: usize, random: &mut Random) -> bool {
    let mut runs: Vec<(Color, usize)> =
        blocks.chunk_by(Color::eq).map(|run| (run[0], run.len())).collect();
    loop {
        let legal: Vec<usize> = (0..runs.len()).filter(|&run| runs[run].1 >= min_group).collect();
        let choice = match game {
            0 => legal.first(),
            1 => legal.last(),
            2 => legal.iter().max_by_key(|&&run| runs[run].1),
            3 => legal.iter().min_by_key(|&&run| runs[run].1),
            _ => legal.choose(random),
        };
        let Some(&run) = choice else { return runs.is_empty() };
        runs.remove(run);
        if run > 0 && run < runs.len() && runs[run - 1].0 == runs[run].0 {
            runs[run - 1].1 += runs.remove(run).1;
        }
    }
}

/// Raises the smallest group just far enough to make the row unsolvable.
fn raise_group(case: &mut Case, solver: &mut Solver) {
    while case.min_group < case.blocks.len()
        && solver.is_solvable(&case.blocks, case.min_group, &Budget::default()) == Ok(true)
    {
        case.min_group += 1;
    }
}

/// Looks for one edit, at `place` or anywhere, that makes the row unsolvable. Moving a block keeps
/// each color's count, so that counting does not give the answer away.
fn spoil(case: &mut Case, place: Option<usize>, solver: &mut Solver, random: &mut Random) {
    let length = case.blocks.len();
    for attempt in 0..EDITS {
        let mut blocks = case.blocks.clone();
        let at = place.unwrap_or_else(|| random.random_range(0..length));
        let other = random.random_range(0..length);
        match random.random_range(0..3) {
            _ if place.is_some() && attempt > EDITS / 2 => {
                blocks[at] = Color::from(blocks[at] == 0)
            }
            0 if place.is_none() => blocks.swap(at, other),
            1 if place.is_none() => {
                let moved = blocks.remove(other);
                blocks.insert(at, moved);
            }
            _ => blocks[at] = blocks[other],
        }
        if solver.is_solvable(&blocks, case.min_group, &Budget::default()) == Ok(false) {
            case.blocks = blocks;
            return;
        }
    }
}
