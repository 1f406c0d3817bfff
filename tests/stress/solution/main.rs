//! A contest solution to every problem, with a flaw of the caller's choice.
//!
//! The tests build it with `rustc`. It shares no code with the crate.
//! Usage: `solution PROBLEM FLAW`, where the flaw `none` makes it right.

mod clicks;
mod insertion;
mod manners;
mod zuma;

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let [_, problem, flaw] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage") };
    manners::misbehave(flaw)?;
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());
    if problem.starts_with("thu-zuma") {
        return zuma::replay(&input, problem == "thu-zuma", flaw, &mut out);
    }
    let (limit, count) = match problem.as_str() {
        "hdu3427" => (150, input.lines().count()),
        "boj20260" => (500, 1),
        "uva1261" => (25, number(words.next())),
        "poj1390" => (200, number(words.next())),
        _ => (100, number(words.next())),
    };
    let (mut buffer, mut best) = (Vec::new(), 0);
    for case in 1..=count {
        let mut row: Vec<u8> = match problem.as_str() {
            "poj1390" => (0..number(words.next())).map(|_| number(words.next()) as u8).collect(),
            _ => words.next().unwrap().into(),
        };
        match flaw.as_str() {
            "short-buffer" => row.truncate(limit - 1),
            "overflow" => assert!(row.len() < limit, "out of bounds"),
            "stale-tail" => {
                row.extend(buffer.iter().skip(row.len()).take(1));
                buffer = row.clone();
            }
            "slow-then-wrong" if row.len() > 4 => manners::misbehave("hang")?,
            "slow-then-wrong" if row == b"ZZ" => row.truncate(1),
            "few-colors" => row.iter_mut().for_each(|color| *color %= 16),
            _ => {}
        }
        let clears = |min_group| clicks::clears(&row, min_group, flaw);
        let answer = match problem.as_str() {
            "hdu3427" => if clears(2) { "solvable" } else { "unsolvable" }.to_owned(),
            "uva1261" => u8::from(clears(2)).to_string(),
            "boj20260" => if clears(number(words.next())) { "Yes" } else { "No" }.to_owned(),
            "poj1390" => format!("Case {case}: {}", clicks::best_score(&row, flaw)),
            _ => {
                best = insertion::best(&row, flaw).max(if flaw == "stale-best" { best } else { 0 });
                best.to_string()
            }
        };
        writeln!(out, "{answer}{}", if flaw == "trailing-space" { " \r" } else { "" })?;
    }
    out.flush()
}

fn number(word: Option<&str>) -> usize {
    word.unwrap().parse().unwrap()
}
