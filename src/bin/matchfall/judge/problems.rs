//! The problems that we know. A new one is an entry in [`PROBLEMS`].

use anyhow::Result;
use matchfall::zuma::Game;
use matchfall::{Budget, Goal, Rules, Scoring};

use super::{BadShot, Case, Cases, Output, Problem, Puzzle, Shape, Solvers};

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub static PROBLEMS: [Problem; 7] = [
    Problem {
        name: "hdu3427",
        title: "Clickomania: can the row be cleared? (also POJ 3821 and BOJ 4829)",
        puzzle: Puzzle::Clear,
        cases: Cases::UntilEnd,
        shape: Shape::Letters,
        alphabet: CAPITALS,
        length: 1..=150,
        answer: |case, solvers, out| {
            out.line(if clears(case, solvers)? { "solvable" } else { "unsolvable" })
        },
    },
    Problem {
        name: "uva1261",
        title: "String Popping: can the row of two colors be cleared?",
        puzzle: Puzzle::Clear,
        cases: Cases::Counted(100),
        shape: Shape::Letters,
        alphabet: "ab",
        length: 1..=25,
        answer: |case, solvers, out| out.line(if clears(case, solvers)? { "1" } else { "0" }),
    },
    Problem {
        name: "boj20260",
        title: "A Color Game: can the row be cleared in runs of m or more?",
        puzzle: Puzzle::Clear,
        cases: Cases::One,
        shape: Shape::LettersAndGroup,
        alphabet: "RGBCMYK",
        length: 1..=500,
        answer: |case, solvers, out| out.line(if clears(case, solvers)? { "Yes" } else { "No" }),
    },
    Problem {
        name: "poj1390",
        title: "Blocks: the best score, where a run earns its length squared (LeetCode 546)",
        puzzle: Puzzle::Score(Scoring::Blocks),
        cases: Cases::Counted(15),
        shape: Shape::Numbers,
        alphabet: "",
        length: 1..=200,
        answer: |case, solvers, out| {
            let rules = Rules::new(Scoring::Blocks);
            let best = solvers.row.solve(&case.blocks, Goal::Score, rules, &Budget::default())?;
            out.line(&format!("Case {}: {}", case.number, best.score))
        },
    },
    Problem {
        name: "hiho1039",
        title: "Character elimination: the most blocks that one insertion removes",
        puzzle: Puzzle::Insert,
        cases: Cases::Counted(100),
        shape: Shape::Letters,
        alphabet: "ABC",
        length: 1..=100,
        answer: |case, solvers, out| {
            let best = solvers.insert.solve(&case.blocks, &[0, 1, 2], &Budget::default())?;
            out.line(&best.map_or(0, |best| best.removed).to_string())
        },
    },
    Problem {
        name: "thu-zuma",
        title: "Zuma (Tsinghua): the row after each shot",
        puzzle: Puzzle::Zuma,
        cases: Cases::One,
        shape: Shape::LettersAndShots { stepwise: true },
        alphabet: CAPITALS,
        length: 0..=10_000,
        answer: |case, solvers, out| {
            let game = solvers.zuma(case);
            case.shots.iter().enumerate().try_for_each(|(index, &shot)| {
                game.shoot(shot).map_err(|illegal| BadShot(index, illegal))?;
                print_row(game, "-", out)
            })
        },
    },
    Problem {
        name: "thu-zuma-large",
        title: "Zuma (Tsinghua): the row after the last of half a million shots",
        puzzle: Puzzle::Zuma,
        cases: Cases::One,
        shape: Shape::LettersAndShots { stepwise: false },
        alphabet: CAPITALS,
        length: 0..=500_000,
        answer: |case, solvers, out| {
            let game = solvers.zuma(case);
            game.shoot_all(&case.shots).map_err(|(index, illegal)| BadShot(index, illegal))?;
            if case.unfinished { Ok(()) } else { print_row(game, "", out) }
        },
    },
];

fn clears(case: &Case, solvers: &mut Solvers) -> Result<bool> {
    Ok(solvers.row.is_solvable(&case.blocks, case.min_group, &Budget::default())?)
}

fn print_row(game: &Game, if_empty: &str, out: &mut Output) -> Result<()> {
    for slice in game.slices() {
        out.bytes.extend(slice.iter().map(|&color| b'A' + color as u8));
    }
    out.line(if game.is_empty() { if_empty } else { "" })
}
