//! Telling the user what the search found.

use std::time::Duration;

use anyhow::Result;
use matchfall::draw::{self, Detail, Drawing};
use matchfall::text::{Row, counted};
use matchfall::{Budget, Color, Goal, Rules, insert, row};

use super::program::End;
use super::search::Outcome;
use super::trial::{Bench, Difference, Fault, lines};
use crate::judge::{Case, Problem, Puzzle};
use crate::output;

/// The most lines of a text that are shown, and the most bytes of each.
const LINES: usize = 20;
const WIDTH: usize = 600;

/// The verdict and, for a fault, the input, both answers and the right play.
pub fn report(bench: &Bench, outcome: &Outcome, detail: Detail) -> Result<String> {
    let Some((fault, kind)) = &outcome.fault else { return Ok(clean_report(outcome)) };
    let passed = counted(outcome.passed_cases, "case");
    let mut text = format!("{}\n", verdict(fault, bench.program.time_limit));
    text += &format!("Found among the {kind} inputs, with {passed} passed.\n");
    if outcome.is_shrunk && fault.cases.len() > 1 && !fault.is_time_out() {
        text += "It takes more than one case: look for state that is kept between cases.\n";
    }
    let start = Difference { line: 0, column: 0 };
    let place = fault.difference.unwrap_or(start);
    text += &excerpt("Input", bench.problem.write(&fault.cases).as_bytes(), start);
    text += &excerpt("Expected output", &fault.expected, place);
    text += &excerpt("Your output", &fault.run.output, place);
    if let Some(line) = lines(&fault.run.errors).count().checked_sub(1) {
        text += &excerpt("Your standard error", &fault.run.errors, Difference { line, ..start });
    }
    let which = match fault.cases.len() {
        1 => String::new(),
        _ => format!(" in case {}", fault.culprit + 1),
    };
    let play = right_play(bench.problem, &fault.cases[fault.culprit], detail)?;
    Ok(format!("{text}\nThe right play{which}:\n{}", play.text(output::ink())))
}

fn clean_report(outcome: &Outcome) -> String {
    let (cases, runs) =
        (counted(outcome.passed_cases, "case"), counted(outcome.passed_inputs, "run"));
    let slowest = outcome.slowest.as_secs_f64();
    let caveat = match outcome.is_thorough {
        true => "",
        false => "The search ended before every kind of input had its turn; see --time.\n",
    };
    format!("No fault found in {cases}. The slowest of {runs} took {slowest:.2}s.\n{caveat}")
}

fn verdict(fault: &Fault, time_limit: Duration) -> String {
    match (fault.run.end, fault.difference) {
        (End::TimedOut, _) => {
            let limit = humantime::format_duration(time_limit);
            format!("Time-out: the program was still running after {limit}; see --time-limit.")
        }
        (End::Exited(status), _) if !status.success() => {
            format!("Crash: the program ended with {status}.")
        }
        (End::Exited(_), Some(Difference { line, column })) => {
            format!("Wrong answer at line {}, column {} of the output.", line + 1, column + 1)
        }
        _ => "Too much output: the program printed far more than the answer.".to_owned(),
    }
}

fn right_play(problem: &Problem, case: &Case, detail: Detail) -> Result<Drawing> {
    let colors: Vec<Color> = (0..problem.colors(case.blocks.len())).collect();
    let named = Row::from_names(colors.iter().map(|&color| problem.color_name(color)))?;
    let (row, budget) = (Row { blocks: case.blocks.clone(), ..named }, Budget::default());
    let (goal, rules) = match problem.puzzle {
        Puzzle::Clear => (Goal::Clear, Rules::default().with_min_group(case.min_group)),
        Puzzle::Score(scoring) => (Goal::Score, Rules::new(scoring)),
        Puzzle::Insert => {
            let best = insert::solve(&row.blocks, &colors, &budget)?.expect("colors are on offer");
            return Ok(draw::insertion(&row, best, detail));
        }
        Puzzle::Zuma => return Ok(draw::zuma_replay(&row, &case.shots, detail)),
    };
    let answer = row::solve(&row.blocks, goal, rules, &budget)?;
    Ok(draw::row_answer(&row, goal, rules, &answer, detail))
}

/// A titled text, made safe for a terminal. Of a long one, it is the part around `place`.
fn excerpt(title: &str, text: &[u8], place: Difference) -> String {
    let count = lines(text).count();
    if count == 0 {
        return format!("\n{title}: nothing\n");
    }
    let first = place.line.saturating_sub(LINES / 2).min(count.saturating_sub(LINES));
    let column = if place.column < WIDTH { 0 } else { place.column - WIDTH / 2 };
    let mut shown = match count > LINES {
        true => format!("\n{title}, lines {} to {} of {count}:\n", first + 1, first + LINES),
        false => format!("\n{title}:\n"),
    };
    for line in lines(text).skip(first).take(LINES) {
        let (start, end) = (column.min(line.len()), (column + WIDTH).min(line.len()));
        let part = output::printable(&String::from_utf8_lossy(&line[start..end]));
        let before = if start > 0 { "…" } else { "" };
        let after = if end < line.len() {
            format!("… ({} more)", line.len() - end)
        } else {
            String::new()
        };
        shown += format!("  {before}{part}{after}").trim_end();
        shown.push('\n');
    }
    shown
}
