//! The files that `gen tests` writes.

use std::fs;
use std::path::Path;

use crate::{matchfall, run};

fn generate(problem: &str, folder: &Path, options: &[&str]) -> (i32, String) {
    run(matchfall().args(["gen", "tests", problem, "--out"]).arg(folder).args(options))
}

/// FNV-1a over all the files.
fn fingerprint(problem: &str, seed: &str) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(generate(problem, folder.path(), &["--seed", seed]).0, 0);
    let mut paths: Vec<_> = fs::read_dir(&folder).unwrap().map(|f| f.unwrap().path()).collect();
    paths.sort();
    let bytes = paths.iter().flat_map(|path| fs::read(path).unwrap());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn a_seed_gives_the_same_set_everywhere() {
    const SEED_7: u64 = 11892401641005368372;
    assert_eq!(fingerprint("boj20260", "7"), SEED_7);
    assert_ne!(fingerprint("boj20260", "8"), SEED_7);
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (mine, notes) = (folder.path().join("005.ans"), folder.path().join("notes"));
    fs::write(&notes, "mine").unwrap();
    std::os::unix::fs::symlink(&notes, &mine).unwrap();

    let (status, text) = generate("uva1261", folder.path(), &[]);
    assert!(status == 2 && text.contains("005.ans exists"), "{text}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    assert_eq!(generate("uva1261", folder.path(), &["--force"]).0, 0);
    assert_ne!(fs::read_to_string(mine).unwrap(), "mine");
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}
