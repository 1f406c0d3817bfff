//! Learns one of the grid search's networks from its own games on generated boards.
//!
//! `cargo run --release --example train -- samegame|score|clear` rewrites that network's file.

mod course;
mod learner;
mod matrix;

use std::collections::VecDeque;
use std::error::Error;

use matchfall::generate::seeded;
use matchfall::grid::workshop::{Lesson, Net, knob, survey};
use rand::seq::SliceRandom;

use course::Course;
use learner::Learner;

/// The lessons that each round adds, and the rounds that a lesson is kept for.
const FRESH: usize = 15_000;
const KEPT_ROUNDS: usize = 8;
/// The lessons in one step of the learner. A lesson is used about twice.
const BATCH: usize = 512;
const STEPS: usize = 2 * FRESH / BATCH;

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let course = Course::named(&name).ok_or("name a network: samegame, score or clear")?;
    let rounds = knob("ROUNDS", course.rounds() as f32) as usize;
    let random = &mut seeded(1);
    let start = std::env::var("FROM").ok().map(|path| {
        std::fs::read(path)
            .unwrap()
            .as_chunks()
            .0
            .iter()
            .map(|&w| f32::from_le_bytes(w))
            .collect::<Vec<_>>()
    });
    let skip = if start.is_some() { 100 } else { 0 };
    let mut learner = Learner::new(start, random);
    let mut lessons = VecDeque::<Lesson>::new();
    for round in 0..rounds {
        let net = Net::new(&learner.weights());
        lessons.drain(..lessons.len().saturating_sub(FRESH * (KEPT_ROUNDS - 1)));
        let enough = lessons.len() + FRESH;
        while lessons.len() < enough {
            lessons.extend(survey(&course.exercise(round + skip, random), &net).0);
        }
        let mut order = Vec::from_iter(&lessons);
        order.shuffle(random);
        if round < 20 || round % 8 == 0 {
            learner.whiten(&order[..2048]);
        }
        let rate = knob("RATE", 0.001) * (1.01 - round as f32 / rounds as f32);
        order
            .chunks_exact(BATCH)
            .take(STEPS)
            .for_each(|batch| learner.step(batch, rate, knob("OPT", 0.5)));
        if (round + 1) % (rounds / knob("TESTS", 1.0) as usize) == 0 {
            let (net, random) = (Net::new(&learner.weights()), &mut seeded(0));
            let games = Vec::from_iter(
                (0..80).flat_map(|_| survey(&course.exercise(usize::MAX, random), &net).1),
            );
            let mean =
                games.iter().map(|&worth| f64::from(worth)).sum::<f64>() / games.len() as f64;
            println!("round {} of {rounds}: the test games are worth {mean:.0}", round + 1);
        }
    }
    let path = std::env::var("OUT")
        .unwrap_or(format!("{}/src/grid/value/{name}.bin", env!("CARGO_MANIFEST_DIR")));
    Ok(std::fs::write(
        path,
        Vec::from_iter(learner.weights().into_iter().flat_map(f32::to_le_bytes)),
    )?)
}
