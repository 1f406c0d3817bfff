//! Zuma rows with their shots.

use std::iter;

use matchfall::Color;
use matchfall::generate::Random;
use matchfall::zuma::{Game, Shot};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Maker, case_of, rows};
use crate::judge::{Case, Problem, Shape};

/// Where a volley of shots goes.
#[derive(Clone, Copy)]
enum Aim {
    Anywhere,
    /// At both ends.
    Ends,
    /// Into one gap, this many halves along the row, in colors that never match. The row grows as
    /// long as it can, and one piece of a chunked row takes it all.
    Gap(usize),
    /// Builds chains of up to this many layers, and sets them off.
    Chains(usize),
}

/// A case in the making, with the row as its shots have left it.
struct Volley {
    case: Case,
    game: Game,
}

/// One chain reaction, which ends at a wall, at other colors, or at two blocks that must stay.
pub fn chain(index: usize, random: &mut Random) -> Case {
    let (left, right): (&[Color], &[Color]) = match index % 6 {
        0 => (&[], &[]),
        1 => (&[3], &[3]),
        2 => (&[], &[3, 3]),
        3 => (&[3, 3], &[]),
        4 => (&[4, 4, 3], &[3, 4]),
        _ => (&[3, 3], &[4, 4]),
    };
    let (blocks, mut shot) = onion(random.random_range(3..=14), 3, random);
    shot.at += left.len();
    let mut volley = Volley::at([left, &blocks, right].concat());
    volley.shoot(shot.at, shot.color);
    volley.fire(Aim::Ends, index / 6 % 2 * 3, 5, random)
}

/// Few colors and many shots, so that the row often collapses and runs empty.
pub fn short(index: usize, random: &mut Random) -> Case {
    let (length, shots) = (random.random_range(0..=12), random.random_range(5..=80));
    any_game(index, length, shots, random)
}

/// Long enough for a chunked row to have several chunks.
pub fn medium(index: usize, random: &mut Random) -> Case {
    let (length, shots) = (random.random_range(100..=3000), random.random_range(100..=600));
    any_game(index, length, shots, random)
}

fn any_game(index: usize, length: usize, shots: usize, random: &mut Random) -> Case {
    let aim = [Aim::Anywhere, Aim::Chains(shots / 8 + 1), Aim::Ends][index % 3];
    let colors = *[2, 2, 3, 3, 4, 26].choose(random).expect("there are some");
    Volley::at(rows::runs(length, colors, 1..=2, random)).fire(aim, shots, colors, random)
}

/// Cases at the judge's limits, and how many shapes they have.
pub fn largest(problem: &'static Problem) -> (usize, Maker) {
    let (limit, colors) = (*problem.length.end(), problem.colors(0));
    // With an answer for every shot, a long row and many shots make over 100 MB: once is enough.
    let stepwise = problem.shape == Shape::LettersAndShots { stepwise: true };
    let most_shots = if stepwise { limit / 100 } else { limit };
    const SHAPES: usize = 8;
    let make = move |index, random: &mut Random| {
        let row = rows::runs(limit, colors, 1..=2, random);
        match index % SHAPES {
            0 => Volley::at(row).fire(Aim::Ends, 10, colors, random),
            1 => {
                let (blocks, shot) = onion(limit, colors, random);
                let mut volley = Volley::at(blocks);
                volley.shoot(shot.at, shot.color);
                volley.fire(Aim::Anywhere, 100, 3, random)
            }
            2 => Volley::at(Vec::new()).fire(Aim::Chains(limit / 500), limit, colors, random),
            3 => Volley::at(rows::runs(limit, 2, 1..=2, random)).fire(
                Aim::Anywhere,
                most_shots,
                2,
                random,
            ),
            4 => Volley::at(row).fire(Aim::Anywhere, most_shots, colors, random),
            5 => Volley::at(row).fire(Aim::Gap(2), most_shots, colors, random),
            6 => Volley::at(row).fire(Aim::Gap(1), most_shots, colors, random),
            _ => Volley::at(row).fire(Aim::Gap(0), limit, colors, random),
        }
    };
    (SHAPES, Box::new(make))
}

/// Layers around a pair, and the shot that makes them all vanish. It has `length` blocks if it can.
fn onion(length: usize, colors: Color, random: &mut Random) -> (Vec<Color>, Shot) {
    let (mut left, mut right, mut color) = (vec![0], vec![0], 0);
    while let room @ 3.. = length.saturating_sub(left.len() + right.len()) {
        color = (color + random.random_range(1..colors)) % colors;
        let sizes: &[_] = match room {
            3 | 6 | 9 => &[(1, 2), (2, 1)],
            4 | 8 => &[(2, 2)],
            _ => &[(1, 2), (2, 1), (2, 2)],
        };
        let (before, after) = *sizes.choose(random).expect("there are some");
        left.extend(iter::repeat_n(color, before));
        right.extend(iter::repeat_n(color, after));
    }
    let at = left.len() - 1 + random.random_range(0..=2);
    (left.into_iter().rev().chain(right).collect(), Shot { at, color: 0 })
}

impl Volley {
    fn at(blocks: Vec<Color>) -> Self {
        Self { game: Game::new(&blocks), case: case_of(blocks) }
    }

    fn shoot(&mut self, at: usize, color: Color) {
        let shot = Shot { at: at.min(self.game.len()), color };
        self.game.shoot(shot).expect("the shot is within the row");
        self.case.shots.push(shot);
    }

    /// Adds `count` shots.
    fn fire(mut self, aim: Aim, count: usize, colors: Color, random: &mut Random) -> Case {
        let total = self.case.shots.len() + count;
        while self.case.shots.len() < total {
            let (length, color) = (self.game.len(), random.random_range(0..colors));
            match aim {
                Aim::Anywhere => self.shoot(random.random_range(0..=length), color),
                Aim::Ends => self.shoot(if random.random() { 0 } else { length }, color),
                Aim::Gap(halves) => {
                    let at = if halves == 2 { length } else { self.case.blocks.len() * halves / 2 };
                    self.shoot(at, (self.case.shots.len() % usize::from(colors)) as Color);
                }
                Aim::Chains(layers) => {
                    let start = random.random_range(0..=length);
                    let (blocks, shot) = onion(random.random_range(2..=4 * layers), colors, random);
                    for (offset, block) in blocks.into_iter().enumerate() {
                        self.shoot(start + offset, (block + color) % colors);
                    }
                    self.shoot(start + shot.at, color);
                    self.shoot(random.random_range(0..=length), color);
                }
            }
        }
        self.case.shots.truncate(total);
        self.case
    }
}
