//! `matchfall stress` and `matchfall gen tests`, against right and flawed solutions.

#![cfg(all(unix, feature = "cli"))]

mod flaws;
mod legal;
mod processes;
mod reports;
mod test_sets;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The program in `solution/`, built once.
static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solution");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stress/solution/main.rs");
    // Test runners with a process for each test build it side by side.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = folder.path().join("solution");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=2", "-o"]).args([&built, &source]);
    assert!(rustc.status().unwrap().success());
    std::fs::rename(built, &program).unwrap();
    program
});

fn matchfall() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_matchfall"));
    command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    command
}

/// Unless `options` sets them, the limits are so wide that a busy machine changes nothing.
fn stress(problem: &str, flaw: &str, options: &[&str]) -> Command {
    let mut command = matchfall();
    command.args(["stress", problem]).args(options);
    for limit in [["--time-limit", "1m"], ["--time", "10m"]] {
        if !options.contains(&limit[0]) {
            command.args(limit);
        }
    }
    command.arg("--").arg(&*SOLUTION).args([problem, flaw]);
    command
}

/// The exit status, and all that was printed.
fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}
