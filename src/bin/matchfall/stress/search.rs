//! Spending the time: which input to try next, and when to stop and shrink.

use std::time::{Duration, Instant};

use anyhow::Result;
use matchfall::text::counted;

use super::inputs::{Input, Inputs};
use super::shrink::shrink;
use super::trial::{Bench, Fault, Verdict};
use crate::interrupt;
use crate::judge::{Case, Puzzle};
use crate::meter::Meter;

/// The share of the time that is kept for shrinking.
const SHRINKING_SHARE: f64 = 0.25;
/// The rounds of small and of large inputs after which a quick program has passed.
const SMALL_ROUNDS: usize = 25;
const LARGE_ROUNDS: usize = 4;
/// Each time-out costs the whole time limit, so the search gives up after a few.
const MOST_TIME_OUTS: usize = 4;

/// What a search found.
#[derive(Default)]
pub struct Outcome {
    /// The worst fault, and the kind of input that showed it.
    pub fault: Option<(Box<Fault>, &'static str)>,
    /// Whether shrinking went as far as it could.
    pub is_shrunk: bool,
    pub passed_inputs: usize,
    pub passed_cases: usize,
    /// The longest that an input which passed took.
    pub slowest: Duration,
    /// Whether every kind of input had its turn.
    pub is_thorough: bool,
}

/// Small or large inputs, and what they have cost so far.
struct Queue {
    inputs: Box<dyn ExactSizeIterator<Item = Input>>,
    /// How many inputs are left once the first round is over.
    later: usize,
    spent: Duration,
}

impl Queue {
    fn new(inputs: Inputs, rounds: usize) -> Self {
        let later = inputs.per_round() * (rounds - 1);
        Self { inputs: Box::new(inputs.rounds(rounds)), later, spent: Duration::ZERO }
    }

    fn is_in_first_round(&self) -> bool {
        self.inputs.len() > self.later
    }
}

/// Looks for a fault and, if it `shrinks`, makes it small, within `time` and the run that is then under way.
pub fn search(bench: &mut Bench, seed: u64, time: Duration, shrinks: bool) -> Result<Outcome> {
    let (started, meter) = (Instant::now(), Meter::new());
    let shrinking_time = time.mul_f64(if shrinks { SHRINKING_SHARE } else { 0.0 });
    let mut outcome = find(bench, seed, time - shrinking_time, &meter)?;
    if shrinks && let Some((fault, _)) = &mut outcome.fault {
        // Each step that keeps a time-out costs the whole limit, and tells little more.
        let most = if fault.is_time_out() { shrinking_time } else { 2 * shrinking_time };
        let left = time.saturating_sub(started.elapsed());
        outcome.is_shrunk = shrink(bench, fault, left.min(most), &meter)?;
    }
    Ok(outcome)
}

fn find(bench: &mut Bench, seed: u64, time: Duration, meter: &Meter) -> Result<Outcome> {
    let (problem, started) = (bench.problem, Instant::now());
    // Zuma's largest inputs are dear, and vary little.
    let large_rounds = if problem.puzzle == Puzzle::Zuma { 1 } else { LARGE_ROUNDS };
    let mut small = Queue::new(Inputs::small(problem, seed), SMALL_ROUNDS);
    let mut large = Queue::new(Inputs::large(problem, seed), large_rounds);
    let total = small.inputs.len() + large.inputs.len();
    let mut outcome = Outcome::default();
    let (mut time_outs, mut size_ceiling) = (0, usize::MAX);
    while time_outs < MOST_TIME_OUTS && size_ceiling > 1 && !interrupt::heard() {
        // Small inputs go first. After that, neither queue may starve the other of time.
        let is_smalls_turn = small.is_in_first_round()
            || large.inputs.len() == 0
            || (small.inputs.len() > 0 && 2 * small.spent < large.spent);
        let queue = if is_smalls_turn { &mut small } else { &mut large };
        let turn = Instant::now();
        let Some(Input { kind, mut cases }) = queue.inputs.next() else { break };
        cases.retain(|case| case.size() < size_ceiling);
        let (count, Some(largest)) = (cases.len(), cases.iter().map(Case::size).max()) else {
            continue;
        };
        match bench.judge(cases)? {
            Verdict::Interrupted => return Ok(outcome),
            Verdict::Passed(took) => {
                outcome.passed_inputs += 1;
                outcome.passed_cases += count;
                outcome.slowest = outcome.slowest.max(took);
            }
            Verdict::Failed(fault) if fault.is_time_out() => {
                // A wrong answer is more use than a time-out, so go on with smaller cases.
                (time_outs, size_ceiling) = (time_outs + 1, largest.div_ceil(2));
                if outcome.fault.as_ref().is_none_or(|(known, _)| fault.size() < known.size()) {
                    outcome.fault = Some((fault, kind));
                }
            }
            Verdict::Failed(fault) => return Ok(Outcome { fault: Some((fault, kind)), ..outcome }),
        }
        queue.spent += turn.elapsed();
        let tried = 1.0 - (small.inputs.len() + large.inputs.len()) as f64 / total as f64;
        let done = tried.max(started.elapsed().div_duration_f64(time));
        meter.show(done, || format!("{} passed", counted(outcome.passed_cases, "case")));
        if started.elapsed() >= time {
            break;
        }
    }
    outcome.is_thorough = !small.is_in_first_round() && !large.is_in_first_round();
    Ok(outcome)
}
