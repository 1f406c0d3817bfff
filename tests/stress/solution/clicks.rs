//! Clearing a row, and scoring it.

pub fn clears(row: &[u8], min_group: usize, flaw: &str) -> bool {
    match flaw {
        "greedy" => clears_leftmost_first(row, min_group),
        "exponential" => clears_by_search(row, min_group),
        "counts-only" => {
            row.iter().all(|color| row.iter().filter(|&other| other == color).count() >= min_group)
        }
        "group-one-less" => clears_by_table(row, min_group - 1, usize::MAX),
        "two-pieces" => clears_by_table(row, min_group, 2),
        "three-pieces" => clears_by_table(row, min_group, 3),
        "small-groups" => clears_by_table(row, min_group.min(100), usize::MAX),
        _ => clears_by_table(row, min_group, usize::MAX),
    }
}

/// A stretch is cleared by a group that holds its first run, joined from at most `most_pieces`.
fn clears_by_table(row: &[u8], min_group: usize, most_pieces: usize) -> bool {
    let runs: Vec<&[u8]> = row.chunk_by(u8::eq).collect();
    let mut clear = vec![vec![false; runs.len() + 1]; runs.len() + 1];
    clear[runs.len()][runs.len()] = true;
    for first in (0..runs.len()).rev() {
        clear[first][first] = true;
        // Groups as (last run, blocks, pieces).
        let mut groups = vec![(first, runs[first].len(), 1)];
        for last in (first + 1..runs.len()).filter(|&last| runs[last][0] == runs[first][0]) {
            let joined = groups
                .iter()
                .filter(|&&(end, _, pieces)| pieces < most_pieces && clear[end + 1][last])
                .map(|&(_, size, pieces)| (last, size + runs[last].len(), pieces + 1));
            groups.extend(joined.max());
        }
        for (last, _, _) in groups.into_iter().filter(|&(_, size, _)| size >= min_group) {
            for end in last + 1..=runs.len() {
                clear[first][end] |= clear[last + 1][end];
            }
        }
    }
    clear[0][runs.len()]
}

/// The rows that one click leaves, with the size of its run.
fn clicks(row: &[u8], min_group: usize) -> impl Iterator<Item = (Vec<u8>, usize)> {
    let mut end = 0;
    row.chunk_by(u8::eq).filter_map(move |run| {
        end += run.len();
        (run.len() >= min_group)
            .then(|| ([&row[..end - run.len()], &row[end..]].concat(), run.len()))
    })
}

fn clears_leftmost_first(row: &[u8], min_group: usize) -> bool {
    let first = clicks(row, min_group).next();
    first.map_or(row.is_empty(), |(rest, _)| clears_leftmost_first(&rest, min_group))
}

fn clears_by_search(row: &[u8], min_group: usize) -> bool {
    row.is_empty() || clicks(row, min_group).any(|(rest, _)| clears_by_search(&rest, min_group))
}

pub fn best_score(row: &[u8], flaw: &str) -> i64 {
    if flaw == "greedy" {
        let shortest = clicks(row, 1).min_by_key(|&(_, size)| size);
        return shortest.map_or(0, |(rest, size)| (size * size) as i64 + best_score(&rest, flaw));
    }
    let mut known = vec![0; (row.len() + 1).pow(3)];
    let partners = if flaw == "nearest-only" { 2 } else { usize::MAX };
    let score = score(row, [0, row.len(), 0], partners, &mut known);
    if flaw == "short-score" { (score as i16).into() } else { score.into() }
}

/// The best score for `start..end` with `extra` blocks of its first color before it.
fn score(row: &[u8], [start, end, extra]: [usize; 3], partners: usize, known: &mut [u16]) -> u16 {
    let key = (start * (row.len() + 1) + end) * (row.len() + 1) + extra;
    if start == end || known[key] > 0 {
        return known[key];
    }
    let mut best = (extra as u16 + 1).pow(2) + score(row, [start + 1, end, 0], partners, known);
    let joins_next = row.get(start + 1) == Some(&row[start]);
    let same = (start + 1..end).filter(|&next| row[next] == row[start]);
    for next in same.take(if joins_next { 1 } else { partners }) {
        let between = score(row, [start + 1, next, 0], partners, known);
        best = best.max(between + score(row, [next, end, extra + 1], partners, known));
    }
    known[key] = best;
    best
}
