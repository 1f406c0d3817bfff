//! The best insertion, by trying each.

pub fn best(row: &[u8], flaw: &str) -> usize {
    let mut best = 0;
    for at in 0..=row.len() {
        let (left, right) = (row.get(at.wrapping_sub(1)), row.get(at));
        for color in b'A'..=b'C' {
            let is_beside = left == Some(&color) || right == Some(&color);
            let is_tried = match flaw {
                "beside-same" => is_beside,
                "beside-or-inside" => is_beside || left == right,
                "near-run-ends" => {
                    !row.get(at.wrapping_sub(2)..at + 2).is_some_and(|near| near == [near[0]; 4])
                }
                "no-last-gap" => at < row.len(),
                "no-first-gap" => at > 0,
                "hundred-gaps" => at < 100,
                _ => true,
            };
            if is_tried {
                let left = cascade([&row[..at], &[color], &row[at..]].concat(), flaw);
                best = best.max(row.len() + 1 - left);
            }
        }
    }
    best
}

/// The blocks that are left.
fn cascade(mut row: Vec<u8>, flaw: &str) -> usize {
    for _ in 0..if flaw == "few-rounds" { 40 } else { usize::MAX } {
        let mut quota = if flaw == "leftmost-first" { 1 } else { usize::MAX };
        let stays = |run: &&[u8]| {
            let vanishes = run.len() > 1 && quota > 0;
            quota -= usize::from(vanishes);
            !vanishes
        };
        let next: Vec<u8> = row.chunk_by(u8::eq).filter(stays).flatten().copied().collect();
        if next.len() == row.len() {
            break;
        }
        row = next;
    }
    row.len()
}
