//! Literal play and textbook solvers for rows: the tests' oracles and the benchmarks' yardsticks.
//!
//! This file stands alone, so that it shares no mistake with the library.
#![allow(dead_code, reason = "each test or benchmark that includes this file uses a part of it")]

use std::collections::HashMap;
use std::ops::Range;

/// Where each run stands.
fn run_ranges(row: &[u16]) -> impl Iterator<Item = Range<usize>> {
    row.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}

/// Plays clicks on a plain list. Gives each group's size and what is left, or none if one is illegal.
pub fn replay(row: &[u16], clicks: &[usize], min_group: usize) -> Option<(Vec<usize>, Vec<u16>)> {
    let mut row = row.to_vec();
    let mut sizes = Vec::new();
    for click in clicks {
        let run = run_ranges(&row).find(|run| run.contains(click))?;
        sizes.push(Some(run.len()).filter(|&size| size >= min_group)?);
        row.drain(run);
    }
    Some((sizes, row))
}

/// The best of all games on a row, goal by goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub left: usize,
    /// The fewest clicks that empty the row, if any do.
    pub clicks: Option<usize>,
    pub score: u64,
}

/// Tries every click in every position, and remembers the positions.
pub struct Literal<Points, Bonus> {
    min_group: usize,
    points: Points,
    bonus: Bonus,
    seen: HashMap<Vec<u16>, Best>,
}

impl<Points: Fn(usize) -> u64, Bonus: Fn(usize) -> u64> Literal<Points, Bonus> {
    pub fn new(min_group: usize, points: Points, bonus: Bonus) -> Self {
        Self { min_group, points, bonus, seen: HashMap::new() }
    }

    pub fn best(&mut self, row: &[u16]) -> Best {
        if let Some(&best) = self.seen.get(row) {
            return best;
        }
        let (left, min_group) = (row.len(), self.min_group);
        let mut best = Best { left, clicks: (left == 0).then_some(0), score: (self.bonus)(left) };
        for run in run_ranges(row).filter(|run| run.len() >= min_group) {
            let rest = self.best(&[&row[..run.start], &row[run.end..]].concat());
            best.left = best.left.min(rest.left);
            best.clicks = best.clicks.into_iter().chain(rest.clicks.map(|more| more + 1)).min();
            best.score = best.score.max(rest.score + (self.points)(run.len()));
        }
        self.seen.insert(row.to_vec(), best);
        best
    }
}

/// `table[i][j]` tells whether `row[i..j]` can be cleared, by the grammar `xy | AxA | AxAyA`.
fn clearable(row: &[u16]) -> Vec<Vec<bool>> {
    let n = row.len();
    let mut table = vec![vec![false; n + 1]; n + 1];
    for i in (0..=n).rev() {
        table[i][i] = true;
        for j in i + 2..=n {
            let splits = || (i + 1..j).any(|k| table[i][k] && table[k][j]);
            let has_middle = |k: usize| row[k] == row[i] && table[i + 1][k] && table[k + 1][j - 1];
            table[i][j] = row[i] == row[j - 1]
                && (table[i + 1][j - 1] || (i + 1..j - 1).any(has_middle))
                || splits();
        }
    }
    table
}

/// Whether clicks on two or more blocks can empty the row: the cubic table.
pub fn is_solvable(row: &[u16]) -> bool {
    clearable(row)[0][row.len()]
}

/// The fewest blocks left, from the plain recurrence on bit sets with no partner skipped.
pub fn fewest_left(row: &[u16], min_group: usize) -> usize {
    let n = row.len();
    let has = |set: &[u64], j: usize| set[j / 64] >> (j % 64) & 1 == 1;
    // ends[i][k]: where a cleared stretch from `i` can end, if `k` blocks wait to join block `i`.
    let mut ends = vec![vec![vec![0u64; n / 64 + 1]; min_group]; n + 1];
    let mut left = vec![0; n + 1];
    for i in (0..n).rev() {
        let (here, later) = ends[i..].split_first_mut().unwrap();
        let mut next = later[0][0].clone();
        next[(i + 1) / 64] |= 1 << ((i + 1) % 64);
        for p in (i + 1..n).filter(|&p| row[p] == row[i] && has(&next, p)) {
            for (k, set) in here.iter_mut().enumerate() {
                let more = &later[p - i - 1][(k + 1).min(min_group - 1)];
                set.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
            }
        }
        here[min_group - 1].iter_mut().zip(next).for_each(|(word, more)| *word |= more);
        let cleared = (i + 1..=n).filter(|&j| has(&here[0], j)).map(|j| left[j]);
        left[i] = cleared.fold(left[i + 1] + 1, usize::min);
    }
    left[0]
}

const UNKNOWN: i32 = i32::MAX;
const IMPOSSIBLE: i32 = i32::MIN / 4;

/// The usual memoised recursion on (first run, end, blocks that wait to join the first run).
struct Memo<Value> {
    sizes: Vec<usize>,
    next_of_color: Vec<usize>,
    min_group: usize,
    /// Counts of waiting blocks above this one make no difference.
    cap: usize,
    /// No stretch is worth more, so the search stops when it gets this.
    enough: i32,
    value: Value,
    /// One table for each first run, made when it is first needed.
    known: Vec<Vec<i32>>,
}

impl<Value: Fn(usize) -> i32> Memo<Value> {
    fn new(row: &[u16], min_group: usize, cap: usize, enough: i32, value: Value) -> Self {
        let (colors, sizes): (Vec<u16>, Vec<usize>) =
            row.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).unzip();
        let n = colors.len();
        let next = |i: usize| (i + 1..n).find(|&j| colors[j] == colors[i]).unwrap_or(n);
        let next_of_color = (0..n).map(next).collect();
        Self { sizes, next_of_color, min_group, cap, enough, value, known: vec![Vec::new(); n] }
    }

    fn whole_row(mut self) -> Option<i32> {
        Some(self.best(0, self.sizes.len(), 0)).filter(|&best| best != IMPOSSIBLE)
    }

    fn best(&mut self, first: usize, end: usize, waiting: usize) -> i32 {
        if first == end {
            return 0;
        }
        let width = self.sizes.len() - first;
        let slot = waiting * width + end - first - 1;
        match self.known[first].get(slot) {
            Some(&UNKNOWN) => {}
            Some(&known) => return known,
            None => self.known[first].resize((waiting + 1) * width, UNKNOWN),
        }
        let size = waiting + self.sizes[first];
        let mut best = IMPOSSIBLE;
        if size >= self.min_group {
            best = (self.value)(size) + self.best(first + 1, end, 0);
        }
        let mut partner = self.next_of_color[first];
        while partner < end && best < self.enough {
            let between = self.best(first + 1, partner, 0);
            if between != IMPOSSIBLE {
                best = best.max(between + self.best(partner, end, size.min(self.cap)));
            }
            partner = self.next_of_color[partner];
        }
        best = if best < IMPOSSIBLE / 2 { IMPOSSIBLE } else { best };
        self.known[first][slot] = best;
        best
    }
}

/// Whether the row can be emptied, by memoised recursion that stops at the first way.
pub fn is_solvable_memoised(row: &[u16], min_group: usize) -> bool {
    Memo::new(row, min_group, min_group - 1, 0, |_| 0).whole_row().is_some()
}

/// The fewest clicks that empty the row, by memoised recursion.
pub fn fewest_clicks(row: &[u16], min_group: usize) -> Option<usize> {
    let best = Memo::new(row, min_group, min_group - 1, 0, |_| -1).whole_row();
    best.map(|best| best.unsigned_abs() as usize)
}

/// The most points for emptying the row, by memoised recursion.
pub fn best_clearing_score(
    row: &[u16],
    min_group: usize,
    points: impl Fn(usize) -> u64,
) -> Option<u64> {
    let memo = Memo::new(row, min_group, usize::MAX, i32::MAX, |size| points(size) as i32);
    memo.whole_row().map(|best| best as u64)
}

/// The best score, bonus included, when blocks may stay.
pub fn best_score(
    row: &[u16],
    min_group: usize,
    points: impl Fn(usize) -> u64,
    bonus: impl Fn(usize) -> u64,
) -> u64 {
    let mut memo = Memo::new(row, min_group, usize::MAX, i32::MAX, |size| points(size) as i32);
    // For each cut, the most points for each count of blocks left before it.
    let mut games = vec![vec![IMPOSSIBLE; row.len() + 1]];
    games[0][0] = 0;
    for end in 1..=memo.sizes.len() {
        let mut here = games[end - 1].clone();
        here.rotate_right(memo.sizes[end - 1]);
        for (first, before) in games.iter().enumerate() {
            let cleared = memo.best(first, end, 0);
            for (best, before) in here.iter_mut().zip(before).filter(|_| cleared >= 0) {
                *best = (*best).max(before + cleared);
            }
        }
        games.push(here);
    }
    let endings = games.pop().unwrap().into_iter().enumerate();
    let scores = endings.filter_map(|(left, best)| Some(u64::try_from(best).ok()? + bonus(left)));
    scores.max().unwrap()
}
