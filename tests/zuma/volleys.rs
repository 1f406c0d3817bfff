//! Long rows with many shots, for tests and benchmarks.

use matchfall::Color;
use matchfall::generate::{Family, Random, seeded};
use matchfall::zuma::{Game, Shot};
use rand::RngExt;

/// Where the shots go.
#[derive(Clone, Copy, Debug)]
pub enum Volley {
    /// Anywhere.
    Random,
    /// All into the first gap.
    Front,
    /// All into the gap that starts as the middle.
    Middle,
    /// The first sets off a chain reaction through the whole row, and the rest go anywhere.
    OneChain,
    /// After such a chain reaction, they build a row from the middle out and burn it, four times.
    Chains,
}

impl Volley {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Front, Self::Middle, Self::OneChain, Self::Chains];

    /// A row of about `size` blocks without a run of three, and `size` legal shots.
    pub fn make(self, size: usize, colors: Color) -> (Vec<Color>, Vec<Shot>) {
        let random = &mut seeded(size as u64);
        let (row, mut planned) = match self {
            Self::OneChain | Self::Chains => fuse(size, colors, random),
            _ => (Family::NoPairs.row(size, colors, random), Vec::new()),
        };
        planned.drain(..planned.len().saturating_sub(1));
        while matches!(self, Self::Chains) && planned.len() < size {
            planned.extend(fuse(size / 4, colors, random).1);
        }
        let (mut game, mut planned) = (Game::new(&row), planned.into_iter());
        let shots = (0..size).map(|_| {
            let at = match self {
                Self::Front => 0,
                Self::Middle => game.len().min(size / 2),
                _ => random.random_range(0..=game.len()),
            };
            let shot = planned.next().unwrap_or(Shot { at, color: random.random_range(0..colors) });
            game.shoot(shot).unwrap();
            shot
        });
        (row, shots.collect())
    }
}

/// A row of nested groups, and the shots that build it from nothing and then empty it at once.
fn fuse(size: usize, colors: Color, random: &mut Random) -> (Vec<Color>, Vec<Shot>) {
    let layers = Family::NoPairs.row(size / 3 + 2, colors, random);
    let (mut left, mut right, mut shots) = (Vec::new(), Vec::new(), Vec::new());
    // Each layer goes right around a pair of another color, which the last shot completes.
    let center = colors;
    shots.extend([Shot { at: 0, color: center }; 2]);
    for color in layers {
        let on_left = random.random_range(1..=2);
        for block in 0..3 {
            shots.push(Shot { at: left.len() + if block < on_left { 0 } else { 2 }, color });
            if block < on_left { left.push(color) } else { right.push(color) }
        }
    }
    shots.push(Shot { at: left.len(), color: center });
    right.reverse();
    ([left, vec![center; 2], right].concat(), shots)
}
