//! The insertion puzzle played to the letter, and solved by trying everything.

#![allow(dead_code, reason = "each test and benchmark uses its own part")]

/// Plays one round: every run of two or more vanishes at once. Tells whether any did.
fn play_round<T: Copy>(row: &mut Vec<T>, color: impl Fn(T) -> u16) -> bool {
    let (mut start, mut kept) = (0, 0);
    while start < row.len() {
        let first = row[start];
        let run = row[start..].iter().take_while(|&&block| color(block) == color(first)).count();
        if run == 1 {
            row[kept] = first;
            kept += 1;
        }
        start += run;
    }
    row.truncate(kept);
    kept < start
}

/// The round, from 1, in which each block of a row vanishes.
pub fn rounds(row: &[u16]) -> Vec<Option<u32>> {
    let mut rounds = vec![Some(1); row.len()];
    let mut left: Vec<usize> = (0..row.len()).collect();
    let mut round = 1;
    while play_round(&mut left, |block| row[block]) {
        round += 1;
        left.iter().for_each(|&block| rounds[block] = Some(round));
    }
    left.iter().for_each(|&block| rounds[block] = None);
    rounds
}

/// How many blocks vanish once `color` goes into gap `at`.
pub fn removed(row: &[u16], at: usize, color: u16) -> usize {
    let mut played = [&row[..at], &[color], &row[at..]].concat();
    while play_round(&mut played, |color| color) {}
    row.len() + 1 - played.len()
}

/// The best insertion as (removed, gap, color): the leftmost gap on a tie, then the first color.
pub fn best(row: &[u16], colors: &[u16]) -> Option<(usize, usize, u16)> {
    (0..=row.len())
        .flat_map(|at| colors.iter().map(move |&color| (removed(row, at, color), at, color)))
        .min_by_key(|&(removed, ..)| std::cmp::Reverse(removed))
}

/// The most blocks that one insertion removes.
pub fn most_removed(row: &[u16], colors: &[u16]) -> usize {
    best(row, colors).map_or(0, |(removed, ..)| removed)
}
