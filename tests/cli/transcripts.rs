//! Runs the `console` blocks of the snapshots, the README and the docs, and compares their output.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test --test cli` rewrites them. Read the difference before keeping it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// The page with every command's real output under it, and `[status]` if that is not 0.
fn run_page(page: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let binaries = Path::new(crate::BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", env::var("PATH").unwrap());
    let mut in_console = false;
    let mut rewritten = String::new();
    for line in page.lines() {
        in_console = line == "```console" || (in_console && line != "```");
        if !in_console || line == "```console" {
            rewritten += &format!("{line}\n");
        } else if let Some(command) = line.strip_prefix("$ ") {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&folder);
            let output =
                shell.env_clear().env("PATH", &path).stdin(Stdio::null()).output().unwrap();
            rewritten += &format!("{line}\n{}", String::from_utf8(output.stdout).unwrap());
            if !output.status.success() {
                rewritten += &format!("[{}]\n", output.status.code().unwrap());
            }
        }
    }
    rewritten
}

fn pages_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| pages_under(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(
            path.extension().is_some_and(|extension| extension == "md").then_some(path),
        ),
    }
}

fn check_pages(place: &str) {
    let pages = pages_under(Path::new(env!("CARGO_MANIFEST_DIR")).join(place));
    assert!(!pages.is_empty(), "no pages in {place}");
    for path in pages {
        let page = fs::read_to_string(&path).unwrap();
        let actual = run_page(&page);
        if env::var_os("UPDATE_SNAPSHOTS").is_some() && actual != page {
            fs::write(&path, &actual).unwrap();
            continue;
        }
        for (number, (actual, expected)) in actual.lines().zip(page.lines()).enumerate() {
            assert_eq!(actual, expected, "{}:{}", path.display(), number + 1);
        }
        assert_eq!(actual.lines().count(), page.lines().count(), "{}", path.display());
    }
}

#[test]
fn snapshots() {
    check_pages("tests/cli/snapshots");
}

#[test]
fn readme() {
    check_pages("README.md");
}

#[test]
fn docs() {
    check_pages("docs");
}
