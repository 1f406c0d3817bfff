//! Learns one of the grid search's networks from its own games on generated boards.
//!
//! `cargo run --release --example train -- samegame|score|clear` rewrites that network's file.

mod course;
mod learner;
mod matrix;

use std::collections::VecDeque;
use std::error::Error;

use matchfall::generate::seeded;
use matchfall::grid::workshop::{Lesson, Net, survey};
use rand::seq::SliceRandom;

use course::Course;
use learner::Learner;

/// The lessons that each round adds, and the rounds that a lesson is kept for.
const FRESH: usize = 15_000;
const KEPT_ROUNDS: usize = 8;
/// The lessons in one step of the learner. A lesson is used about three times.
const BATCH: usize = 512;
const STEPS: usize = 3 * FRESH / BATCH;
/// The learner's first step size, which falls evenly to almost nothing.
const RATE: f32 = 0.001;
/// The rounds between two reports.
const REPORT_EVERY: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let course = Course::named(&name).ok_or("name a network: samegame, score or clear")?;
    let (rounds, random) = (course.rounds(), &mut seeded(1));
    let mut learner = Learner::new(random);
    let mut lessons = VecDeque::<Lesson>::new();
    for round in 0..rounds {
        let net = Net::new(&learner.weights());
        lessons.drain(..lessons.len().saturating_sub(FRESH * (KEPT_ROUNDS - 1)));
        let enough = lessons.len() + FRESH;
        while lessons.len() < enough {
            lessons.extend(survey(&course.exercise(round, random), &net).0);
        }
        let mut order = Vec::from_iter(&lessons);
        order.shuffle(random);
        if round < 20 || round % 8 == 0 {
            learner.whiten(&order[..4 * BATCH]);
        }
        let rate = RATE * (1.01 - round as f32 / rounds as f32);
        order.chunks_exact(BATCH).take(STEPS).for_each(|batch| learner.step(batch, rate));
        if (round + 1) % REPORT_EVERY == 0 {
            let worth = examine(course, &Net::new(&learner.weights()));
            println!("round {} of {rounds}: a test game is worth {worth:.0}", round + 1);
        }
    }
    let path = format!("{}/src/grid/value/{name}.bin", env!("CARGO_MANIFEST_DIR"));
    let bytes = learner.weights().into_iter().flat_map(f32::to_le_bytes);
    Ok(std::fs::write(path, Vec::from_iter(bytes))?)
}

/// The mean worth of lenient games on boards that are the same each time, and never learned from.
fn examine(course: Course, net: &Net) -> f64 {
    let random = &mut seeded(0);
    let exercises = (0..40).map(|_| course.exercise(usize::MAX, random));
    let games = Vec::from_iter(exercises.flat_map(|exercise| survey(&exercise, net).1));
    games.iter().copied().map(f64::from).sum::<f64>() / games.len() as f64
}
