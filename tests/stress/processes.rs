//! Programs that misbehave neither hang `stress` nor outlive it.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::{run, stress};

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let hurried = ["--time-limit", "100ms", "--time", "200ms"];
    for (flaw, options, verdict) in [
        ("hang", &hurried[..], "Time-out"),
        ("flood-errors", &hurried, "Time-out"),
        ("flood", &[], "Too much output"),
        ("deaf", &[], "Wrong answer"),
        ("abort", &[], "Crash"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (status, text) = run(stress("uva1261", flaw, options).current_dir(&folder));
        assert!(status == 1 && text.starts_with(verdict) && text.len() < 5000, "{flaw}: {text}");
    }
}

#[test]
fn children_end_with_their_run() {
    let folder = tempfile::tempdir().unwrap();
    let (status, text) =
        run(stress("uva1261", "children", &["--time", "100ms"]).current_dir(&folder));
    assert_eq!(status, 0, "{text}");
    assert_all_end(folder.path());
}

#[test]
fn children_end_when_we_are_stopped() {
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = stress("uva1261", "children-and-hang", &[]);
        if signal == Signal::KILL {
            command.env("STAY_IN_GROUP", "1");
        }
        let mut tool = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| pids(folder.path()).len() == 3));
        kill_process(Pid::from_child(&tool), signal).unwrap();
        assert_eq!(tool.wait().unwrap().code(), (signal != Signal::KILL).then_some(130));
        assert_all_end(folder.path());
    }
}

fn pids(folder: &Path) -> Vec<i32> {
    let list = fs::read_to_string(folder.join("pids")).unwrap_or_default();
    list.lines().map(|pid| pid.parse().unwrap()).collect()
}

fn assert_all_end(folder: &Path) {
    assert!(!pids(folder).is_empty());
    for pid in pids(folder) {
        // In a container, nobody may collect a dead orphan.
        let is_zombie =
            || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|s| s.contains(") Z "));
        assert!(eventually(
            || test_kill_process(Pid::from_raw(pid).unwrap()).is_err() || is_zombie()
        ));
    }
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| {
        thread::sleep(Duration::from_millis(u64::from(!condition()) * 10));
        condition()
    })
}
