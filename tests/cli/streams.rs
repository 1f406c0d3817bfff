//! Batches, pipes and signals.

use std::io::{BufRead, BufReader, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

use matchfall::generate::{Family, seeded};
use matchfall::text::Row;
use matchfall::{Budget, Goal, Rules, row};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(crate::BINARY);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &[&str], input: &str) -> Output {
    let mut child = start(arguments);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    })
}

fn first_line(child: &mut Child) -> String {
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

#[test]
fn a_batch_keeps_its_order_and_its_bad_lines_on_any_number_of_threads() {
    let mut random = seeded(1);
    let (mut input, mut expected) = (String::new(), String::new());
    for line in 1..=6000 {
        if line % 1000 == 0 {
            input += "A,,B\n";
            expected += &format!(
                "{{\"line\":{line},\"column\":3,\"error\":\"a block is missing here\"}}\n"
            );
            continue;
        }
        let text = Row::standard(Family::Random.row(1 + line % 90, 4, &mut random)).to_string();
        let blocks = text.parse::<Row>().unwrap().blocks;
        let answer =
            row::solve(&blocks, Goal::Clear, Rules::default(), &Budget::default()).unwrap();
        input += &format!("{text}\n");
        expected += &format!("{}\n", serde_json::to_string(&answer).unwrap());
    }
    for threads in ["1", "2", "7"] {
        let output = run(&["row", "--json", "--threads", threads], &input);
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stdout == expected.as_bytes(), "{threads} threads");
    }
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    for arguments in [
        &["row", "--json", "--threads", "2"][..],
        &["row", "--threads", "1"],
        &["judge", "hdu3427"],
    ] {
        let mut child = start(arguments);
        child.stdin.as_mut().unwrap().write_all(b"ABBA\n").unwrap();
        assert!(first_line(&mut child).contains("olvable"));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&["gen", "row", "--count", "1000000000"]);
    assert_eq!(first_line(&mut child).len(), 20);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_closed_pipe_hides_no_fault_that_was_found() {
    for (command, input, status) in [
        ("check row AABBA", "2", 0),
        ("check row AABBA", "4", 1),
        ("check grid 2x1:1,2", "0,0", 1),
        ("stress uva1261 --no-shrink -- true", "", 1),
        ("row", "AA\n", 0),
        ("row", "A,,B\nAA\n", 2),
        ("row --json", "A,,B\nAA\n", 2),
        ("grid", "AA\n", 0),
        ("grid", "A\n.\n===\nAA\n", 2),
        ("grid --json", "A\n.\n===\nAA\n", 2),
        ("judge hdu3427", "AA\n", 0),
        ("judge hdu3427", "ABBA\nA1\n", 2),
    ] {
        // Unlike a pipe's, this end stays shut if a process of another test briefly inherits it.
        let (unread, _peer) = UnixStream::pair().unwrap();
        unread.shutdown(Shutdown::Write).unwrap();
        let (stdin, mut feed) = std::io::pipe().unwrap();
        feed.write_all(input.as_bytes()).unwrap();
        drop(feed);
        let mut program = Command::new(crate::BINARY);
        program.args(command.split(' ')).stdin(stdin).stdout(OwnedFd::from(unread));
        let output = program.output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{command} on {input:?}");
        assert_eq!(output.stderr.is_empty(), status < 2, "{command} on {input:?}");
    }
}

#[test]
fn a_mirror_of_a_million_blocks_fits_a_worker_threads_stack() {
    let mirror = Row::standard(Family::Mirror.row(1_000_000, 4, &mut seeded(1))).to_string();
    for (command, verdict) in [("row", "Solvable in "), ("insert", "to remove 1000001 of")] {
        let output = run(&[command, "--threads", "2"], &mirror);
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(verdict) && text.lines().count() < 30, "{text}");
    }
}

#[test]
fn ctrl_c_prints_the_best_game_so_far() {
    let board =
        String::from_utf8(run(&["gen", "grid", "--size", "20x20", "--colors", "5"], "").stdout)
            .unwrap();
    let mut child = start(&["grid", "--goal", "score", "--time", "1h", "--json"]);
    // The first board's answer shows that the program is up and listening.
    child.stdin.take().unwrap().write_all(format!("AA\n===\n{board}").as_bytes()).unwrap();
    assert!(first_line(&mut child).contains("\"optimal\":true"));
    thread::sleep(std::time::Duration::from_millis(500));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let answer: matchfall::grid::Answer = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.code() == Some(130) && !answer.optimal && !answer.clicks.is_empty());
}
