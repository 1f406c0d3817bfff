//! Both commands fail every flawed solution and pass the right one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::legal::assert_legal;
use crate::{SOLUTION, matchfall, run, stress};

/// Only the first flaw is shrunk, as that takes most of the time.
fn check(problem: &str, flaws: &str) {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(matchfall().args(["gen", "tests", problem, "--out"]).arg(folder.path())).0, 0);
    let tests: Vec<PathBuf> = (1..)
        .map(|number| folder.path().join(format!("{number:03}.in")))
        .take_while(|path| path.exists())
        .collect();
    for test in &tests {
        assert_legal(problem, &fs::read_to_string(test).unwrap());
        assert!(passes(problem, "none", test), "{problem}: the right solution fails {test:?}");
    }
    let (status, text) = run(&mut stress(problem, "none", &["--time", "200ms"]));
    assert!(status == 0 && text.starts_with("No fault found"), "{problem}: {text}");

    let saved = folder.path().join("saved");
    for (index, flaw) in flaws.split_whitespace().enumerate() {
        assert!(!tests.iter().all(|test| passes(problem, flaw, test)), "{problem}: {flaw} passes");
        let options = ["--no-shrink", "--save", saved.to_str().unwrap()];
        let (status, text) = run(&mut stress(problem, flaw, &options[usize::from(index == 0)..]));
        assert_eq!(status, 1, "{problem}, {flaw}: {text}");
        assert_legal(problem, &fs::read_to_string(&saved).unwrap());
        fs::write(saved.with_extension("ans"), answer(problem, "none", &saved).unwrap()).unwrap();
        assert!(!passes(problem, flaw, &saved), "{problem}: {flaw} passes the saved input");
    }
}

fn answer(problem: &str, flaw: &str, input: &Path) -> Option<Vec<u8>> {
    let mut solution = Command::new(&*SOLUTION);
    let output = solution.args([problem, flaw]).stdin(File::open(input).unwrap()).output().unwrap();
    output.status.success().then_some(output.stdout)
}

fn passes(problem: &str, flaw: &str, input: &Path) -> bool {
    answer(problem, flaw, input) == Some(fs::read(input.with_extension("ans")).unwrap())
}

#[test]
fn hdu3427() {
    check("hdu3427", "greedy counts-only two-pieces short-buffer overflow stale-tail few-colors");
}

#[test]
fn uva1261() {
    check("uva1261", "greedy counts-only two-pieces short-buffer overflow stale-tail");
}

#[test]
fn boj20260() {
    check(
        "boj20260",
        "greedy counts-only group-one-less two-pieces three-pieces small-groups short-buffer",
    );
}

#[test]
fn poj1390() {
    check("poj1390", "greedy nearest-only short-score short-buffer stale-tail few-colors");
}

#[test]
fn hiho1039() {
    check(
        "hiho1039",
        "leftmost-first beside-same beside-or-inside no-last-gap no-first-gap hundred-gaps
         near-run-ends few-rounds short-buffer stale-best",
    );
}

#[test]
fn thu_zuma() {
    check(
        "thu-zuma",
        "exactly-three skips-empty-row empty-row no-last-gap no-chain pairs-chain one-chunk
         shallow-chain short-buffer no-room-to-grow",
    );
}

#[test]
fn thu_zuma_large() {
    check(
        "thu-zuma-large",
        "no-chain skips-empty-row empty-row no-last-gap pairs-chain exactly-three one-chunk
         shallow-chain short-buffer",
    );
}
