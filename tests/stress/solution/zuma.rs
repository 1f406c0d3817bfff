//! Zuma, on a row in chunks.

use std::io::{self, Write};

const CHUNK: usize = 2048;

pub fn replay(input: &str, stepwise: bool, flaw: &str, out: &mut impl Write) -> io::Result<()> {
    let limit = if stepwise { 10_000 } else { 500_000 };
    let input = if flaw == "skips-empty-row" { input.trim_start() } else { input };
    let mut lines = input.lines();
    let mut start = lines.next().unwrap().as_bytes();
    if flaw == "short-buffer" {
        start = &start[..start.len().min(limit - 1)];
    }
    let mut chunks: Vec<Vec<u8>> = start.chunks(CHUNK).map(Vec::from).chain([vec![]]).collect();
    let mut length = start.len();
    for line in lines.by_ref().skip(1) {
        let (at, color) = line.split_once(' ').unwrap();
        let at: usize = at.parse().unwrap();
        let at = if flaw == "no-last-gap" { at.min(length.saturating_sub(1)) } else { at };
        length = length + 1 - shoot(&mut chunks, at, color.as_bytes()[0], flaw);
        assert!(flaw != "no-room-to-grow" || length <= limit + 10, "out of bounds");
        if stepwise {
            print(&chunks, if length == 0 && flaw != "empty-row" { "-" } else { "" }, out)?;
        }
    }
    if !stepwise {
        print(&chunks, if length == 0 && flaw == "empty-row" { "-" } else { "" }, out)?;
    }
    out.flush()
}

fn print(chunks: &[Vec<u8>], end: &str, out: &mut impl Write) -> io::Result<()> {
    chunks.iter().try_for_each(|chunk| out.write_all(chunk))?;
    writeln!(out, "{end}")
}

/// Returns how many blocks vanish.
fn shoot(chunks: &mut Vec<Vec<u8>>, mut at: usize, color: u8, flaw: &str) -> usize {
    let mut chunk = 0;
    while at > chunks[chunk].len() {
        at -= chunks[chunk].len();
        chunk += 1;
    }
    chunks[chunk].insert(at, color);
    let most_links = match flaw {
        "no-chain" => 1,
        "shallow-chain" => 1000,
        _ => usize::MAX,
    };
    let mut gone = 0;
    for link in 0..most_links {
        // A run has at most five blocks, so all of it is in this chunk once these loops end.
        while flaw != "one-chunk" && at < 5 && chunk > 0 {
            let tail = chunks.remove(chunk);
            chunk -= 1;
            at += chunks[chunk].len();
            chunks[chunk].extend(tail);
        }
        while flaw != "one-chunk" && at + 5 > chunks[chunk].len() && chunk + 1 < chunks.len() {
            let tail = chunks.remove(chunk + 1);
            chunks[chunk].extend(tail);
        }
        let row = &mut chunks[chunk];
        let Some(&color) = row.get(at) else { break };
        let start = at - row[..at].iter().rev().take_while(|&&other| other == color).count();
        let end = at + row[at..].iter().take_while(|&&other| other == color).count();
        if end - start < if flaw == "pairs-chain" && link > 0 && start < at { 2 } else { 3 } {
            break;
        }
        let end = if flaw == "exactly-three" { start + 3 } else { end };
        gone += row.drain(start..end).len();
        at = start;
    }
    if chunks[chunk].len() > 2 * CHUNK {
        let tail = chunks[chunk].split_off(CHUNK);
        chunks.insert(chunk + 1, tail);
    }
    gone
}
