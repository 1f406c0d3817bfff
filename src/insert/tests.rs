//! Forces on what small rows would not reach: strides, and each width of vector.

use fearless_simd::Level;
use rand::RngExt;

use super::history::Sides;
use super::strides::Strides;
use super::trials::Trial;
use super::{Answer, Solver, cascade};
use crate::generate::{Family, Random, seeded};
use crate::meter::Meter;
use crate::{Budget, Color};

/// A family's row with a few pairs, doubled blocks and changed blocks thrown in.
fn flawed_row(family: Family, length: usize, random: &mut Random) -> Vec<Color> {
    let mut row = family.row(length, random.random_range(2..4), random);
    for _ in 0..random.random_range(0..6) {
        let (at, color) = (random.random_range(0..length), random.random_range(0..3));
        match random.random_range(0..3) {
            0 => row[at] = color,
            1 => row.insert(at, row[at]),
            _ => drop(row.splice(at..at, [color; 2])),
        }
    }
    row
}

fn best_by_cascades(row: &[Color], offered: &[Color]) -> Option<Answer> {
    let play = |at, color| {
        let removed =
            cascade(&[&row[..at], &[color], &row[at..]].concat()).iter().flatten().count();
        Answer { removed, at, color }
    };
    (0..=row.len())
        .flat_map(|at| offered.iter().map(move |&color| play(at, color)))
        .min_by_key(|answer| std::cmp::Reverse(answer.removed))
}

fn levels() -> Vec<Level> {
    let mut levels = vec![Level::baseline(), Level::new()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[test]
fn short_strides_and_every_vector_width_give_the_best_insertion() {
    let (mut solver, mut random, budget) = (Solver::default(), seeded(1), Budget::default());
    for family in Family::ALL {
        for (length, offered) in [(90, &[0, 1, 2, 3, 4, 5, 6][..]), (300, &[1]), (700, &[2, 1, 0])]
        {
            let row = flawed_row(family, length, &mut random);
            let expected = Ok(best_by_cascades(&row, offered));
            for level in levels() {
                assert_eq!(solver.solve_with::<2>(level, &row, offered, &budget), expected);
                assert_eq!(solver.solve_with::<3>(level, &row, offered, &budget), expected);
            }
        }
    }
}

/// Plays the rounds that match one by one, and tells how many there were.
fn burn_slowly(sides: &Sides, trial: &mut Trial) -> u32 {
    let start = trial.round;
    while sides[0].end(trial.left).color == sides[1].end(trial.right).color {
        trial.left = sides[0].after(trial.left, trial.round).0;
        trial.right = sides[1].after(trial.right, trial.round).0;
        trial.round += 1;
    }
    trial.round - start
}

#[test]
fn strides_follow_every_burn_to_its_last_few_rounds() {
    let mut random = seeded(2);
    let mut longest = 0;
    for family in Family::ALL.repeat(8) {
        let row = flawed_row(family, 300, &mut random);
        let budget = Budget::default();
        let (length, meter) = (row.len(), &mut Meter::new(&budget));
        let mut sides = Sides::default();
        let mut strides = Strides::<3>::default();
        sides[0].restart(0, length, meter).unwrap();
        sides[1].restart(1, length, meter).unwrap();
        for done in 0..length {
            sides[0].record(done, row[done]);
            sides[1].record(done, row[length - 1 - done]);
        }
        (0..4).for_each(|_| strides.add_tier(length, meter).unwrap());
        for _ in 0..2000 {
            let left = random.random_range(0..=length as u32);
            let right = (length as u32 - left).saturating_sub(random.random_range(0..4));
            let mut slow =
                Trial { left, right, round: random.random_range(1..60), ..Trial::default() };
            slow.left = sides[0].outlasting(slow.left, slow.round - 1).0;
            slow.right = sides[1].outlasting(slow.right, slow.round - 1).0;
            let mut fast = slow;
            longest = longest.max(burn_slowly(&sides, &mut slow));
            strides.burn(&sides, &mut fast, meter).unwrap();
            assert!(burn_slowly(&sides, &mut fast) < 3, "{row:?}");
            assert_eq!(fast, slow, "{row:?}");
        }
    }
    assert!(longest > 81, "the top tier is reached");
}
