//! Each judge's limits, checked on the text of an input.

use std::ops::RangeInclusive;

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Panics unless the judge could pose `input`. A shot past the end is left to the solution.
pub fn assert_legal(problem: &str, input: &str) {
    assert!(input.ends_with('\n'));
    let lines: Vec<&str> = input.lines().collect();
    let number = |text: &str, range: RangeInclusive<usize>| {
        let number = text.parse().unwrap();
        assert!(range.contains(&number), "{problem}: {number} is not in {range:?}");
        number
    };
    let row = |text: &str, letters: &str, lengths: RangeInclusive<usize>| {
        assert!(lengths.contains(&text.len()), "{problem}: a row of {}", text.len());
        assert!(text.chars().all(|letter| letters.contains(letter)), "{problem}: {text}");
    };
    match problem {
        "hdu3427" => lines.iter().for_each(|line| row(line, CAPITALS, 1..=150)),
        "uva1261" | "hiho1039" => {
            let (letters, limit) = if problem == "uva1261" { ("ab", 25) } else { ("ABC", 100) };
            assert_eq!(number(lines[0], 1..=100), lines.len() - 1);
            lines[1..].iter().for_each(|line| row(line, letters, 1..=limit));
        }
        "boj20260" => {
            assert_eq!(lines.len(), 2);
            row(lines[0], "RGBCMYK", 1..=500);
            number(lines[1], 1..=500);
        }
        "poj1390" => {
            assert_eq!(2 * number(lines[0], 1..=15), lines.len() - 1);
            for case in lines[1..].chunks(2) {
                let length = number(case[0], 1..=200);
                let colors = case[1].split(' ').map(|color| number(color, 1..=length));
                assert_eq!(colors.collect::<Vec<_>>().len(), length);
            }
        }
        _ => {
            let limit = if problem == "thu-zuma" { 10_000 } else { 500_000 };
            row(lines[0], CAPITALS, 0..=limit);
            assert!(lines[0].as_bytes().chunk_by(u8::eq).all(|run| run.len() < 3));
            assert_eq!(number(lines[1], 0..=limit), lines.len() - 2);
            for (at, letter) in lines[2..].iter().map(|shot| shot.split_once(' ').unwrap()) {
                number(at, 0..=2 * limit);
                row(letter, CAPITALS, 1..=1);
            }
        }
    }
}
