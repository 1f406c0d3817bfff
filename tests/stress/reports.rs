//! What `stress` prints, and its exit status.

use crate::{matchfall, run, stress};

#[test]
fn a_wrong_answer_is_shrunk_and_drawn() {
    let (status, text) = run(&mut stress("hiho1039", "leftmost-first", &[]));
    let expected = "\
Wrong answer at line 1, column 1 of the output.
Found among the tiny inputs, with 0 cases passed.

Input:
  1
  ABAA

Expected output:
  4

Your output:
  5

The right play:
Insert ";
    assert!(status == 1 && text.starts_with(expected) && text.contains("round 1"), "{text}");
}

#[test]
fn state_between_cases_shrinks_to_two() {
    let (_, text) = run(&mut stress("hiho1039", "stale-best", &[]));
    assert!(text.contains("state that is kept between cases"), "{text}");
    assert!(text.contains("Input:\n  2\n  AA\n  A\n"), "{text}");
    assert!(text.contains("The right play in case 2:"), "{text}");
}

#[test]
fn shots_shrink_to_the_one_that_matters() {
    let (_, text) = run(&mut stress("thu-zuma", "no-chain", &[]));
    let input = text.split("\n\n").nth(1).unwrap();
    assert!(matches!(input.lines().collect::<Vec<_>>()[..], [_, row, "  1", _] if row.len() == 7));
}

#[test]
fn an_exponential_search_times_out() {
    let options = ["--time-limit", "200ms", "--time", "2s"];
    let (status, text) = run(&mut stress("hdu3427", "exponential", &options));
    assert!(status == 1 && text.starts_with("Time-out"), "{text}");
}

#[test]
fn a_time_out_does_not_hide_a_wrong_answer() {
    let (status, text) = run(&mut stress("hdu3427", "slow-then-wrong", &["--time-limit", "1s"]));
    assert!(status == 1 && text.starts_with("Wrong answer"), "{text}");
}

#[test]
fn trailing_white_space_and_standard_error_are_no_faults() {
    for flaw in ["trailing-space", "chatty"] {
        let (status, text) = run(&mut stress("uva1261", flaw, &["--time", "100ms"]));
        assert_eq!(status, 0, "{flaw}: {text}");
    }
}

#[test]
fn a_crash_shows_its_message() {
    let (_, text) = run(&mut stress("uva1261", "overflow", &[]));
    assert!(text.starts_with("Crash") && text.contains("out of bounds"), "{text}");
}

#[test]
fn control_characters_stay_text() {
    let (_, text) = run(&mut stress("uva1261", "escapes", &[]));
    assert!(text.contains(r"\u{1b}[2J") && !text.contains(['\x1b', '\x07']), "{text}");
}

#[test]
fn a_command_that_cannot_start_is_bad_input() {
    for name in ["no-such-\x1b[2J-program", "echo 1; echo 2", "/"] {
        let (status, text) = run(matchfall().args(["stress", "uva1261", "--", name]));
        assert!(status == 2 && text.contains("cannot start") && !text.contains('\x1b'), "{text}");
    }
}

#[test]
fn the_report_survives_a_file_that_cannot_be_saved() {
    let (status, text) = run(&mut stress("uva1261", "greedy", &["--save", "/"]));
    assert!(status == 2 && text.contains("Input:") && text.contains("cannot write /"), "{text}");
}
