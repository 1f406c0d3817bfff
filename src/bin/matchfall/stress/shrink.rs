//! Making a failing input smaller while it stays legal and still fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use matchfall::Color;
use matchfall::zuma::{Game, Shot};

use super::trial::{Bench, Fault, Verdict};
use crate::interrupt;
use crate::judge::{Case, Shape};
use crate::meter::Meter;

/// The most places at which to try a cut of one size. A fault that needs a long input would
/// otherwise use up all the time.
const MOST_PLACES: usize = 40;
/// Up to this length, cuts are tried at every place, and of any two equal blocks.
const SHORT: usize = 24;
/// Cuts of each size up to this one are tried, as a group may only go whole.
const GROUP_CUTS: usize = 4;

struct Shrinker<'a> {
    bench: &'a mut Bench,
    fault: &'a mut Box<Fault>,
    meter: &'a Meter,
    started: Instant,
    time: Duration,
    has_shrunk: bool,
    /// Hashes of the inputs that were run. Different cuts often leave the same one.
    tried: HashSet<u64>,
}

/// Shrinks `fault` for up to `time`, and tells whether it got to where no step helps.
pub fn shrink(
    bench: &mut Bench,
    fault: &mut Box<Fault>,
    time: Duration,
    meter: &Meter,
) -> Result<bool> {
    let started = Instant::now();
    let tried = HashSet::from([hash(&fault.cases)]);
    let mut shrinker = Shrinker { bench, fault, meter, started, time, has_shrunk: true, tried };
    while std::mem::take(&mut shrinker.has_shrunk) {
        shrinker.drop_cases()?;
        // A fault that needs several cases, as state left over does, has each of them shrunk.
        for index in (0..shrinker.fault.cases.len()).rev() {
            shrinker.shrink_case(index)?;
        }
    }
    for index in 0..shrinker.fault.cases.len() {
        shrinker.edit(index, name_in_order)?;
    }
    Ok(!shrinker.is_over())
}

impl Shrinker<'_> {
    fn drop_cases(&mut self) -> Result<()> {
        let (cases, culprit) = (self.fault.cases.clone(), self.fault.culprit);
        for start in [culprit, culprit.saturating_sub(1), 0] {
            if self.attempt(cases[start..=culprit].to_vec())? {
                break;
            }
        }
        self.cut(
            |cases| cases.len(),
            |shrinker, range| {
                let mut cases = shrinker.fault.cases.clone();
                cases.drain(range);
                shrinker.attempt(cases)
            },
        )
    }

    fn shrink_case(&mut self, index: usize) -> Result<()> {
        let shape = self.bench.problem.shape;
        if let Shape::LettersAndShots { stepwise } = shape {
            if stepwise && let Some(place) = self.fault.difference {
                self.edit(index, |case| case.shots.truncate(place.line + 1))?;
            }
            self.cut(
                |cases| cases[index].shots.len(),
                |shrinker, range| {
                    let (is_first, count) = (range.start == 0, range.len());
                    Ok(is_first && shrinker.edit(index, |case| play_shots(case, count))?
                        || shrinker.edit(index, |case| drop(case.shots.drain(range)))?)
                },
            )?;
        }
        self.cut(
            |cases| cases[index].blocks.len(),
            |shrinker, range| shrinker.edit(index, |case| remove_blocks(case, range)),
        )?;
        if shape == Shape::LettersAndGroup {
            self.edit(index, lower_group)?;
            self.edit(index, |case| case.min_group -= 1)?;
        }
        if !self.has_shrunk && self.fault.cases[index].blocks.len() <= SHORT {
            self.remove_two(index)?;
        }
        Ok(())
    }

    /// Blocks that vanish together often have to go together.
    fn remove_two(&mut self, index: usize) -> Result<()> {
        let blocks = self.fault.cases[index].blocks.clone();
        let pairs = (0..blocks.len()).flat_map(|right| (0..right).map(move |left| [right, left]));
        for pair in pairs.filter(|&[right, left]| blocks[left] == blocks[right]) {
            let remove = |case: &mut Case| {
                pair.into_iter().for_each(|place| remove_blocks(case, place..place + 1));
            };
            if self.edit(index, remove)? {
                break;
            }
        }
        Ok(())
    }

    /// Has `remove` try ever shorter stretches of a list whose length `length_of` tells.
    fn cut(
        &mut self,
        length_of: impl Fn(&[Case]) -> usize,
        remove: impl Fn(&mut Self, Range<usize>) -> Result<bool>,
    ) -> Result<()> {
        let mut size = length_of(&self.fault.cases);
        while size > 0 {
            let mut start = 0;
            while let length = length_of(&self.fault.cases)
                && start + size <= length
                && !self.is_over()
            {
                if !remove(self, start..start + size)? {
                    let stride = if length <= SHORT { 1 } else { size.max(length / MOST_PLACES) };
                    // The last stretch ends where the list does.
                    start = (start + stride).min(length - size).max(start + 1);
                }
            }
            size = if size <= GROUP_CUTS { size - 1 } else { size.div_ceil(2).max(GROUP_CUTS) };
        }
        Ok(())
    }

    /// Tries a change to one case, mended so that it is more often legal.
    fn edit(&mut self, index: usize, change: impl FnOnce(&mut Case)) -> Result<bool> {
        if self.is_over() {
            return Ok(false);
        }
        let mut cases = self.fault.cases.clone();
        let case = &mut cases[index];
        change(case);
        keep_shots_in_row(case);
        let colors = self.bench.problem.colors(case.blocks.len());
        if case.blocks.iter().any(|&color| color >= colors) {
            name_in_order(case);
        }
        Ok(self.bench.problem.allows(case) && self.attempt(cases)?)
    }

    /// Keeps the cases if they fail too. A wrong answer is never traded for a time-out.
    fn attempt(&mut self, cases: Vec<Case>) -> Result<bool> {
        if cases.is_empty() || self.is_over() || !self.tried.insert(hash(&cases)) {
            return Ok(false);
        }
        let done = self.started.elapsed().div_duration_f64(self.time);
        self.meter.show(done, || format!("shrinking an input of size {}", self.fault.size()));
        match self.bench.judge(cases)? {
            Verdict::Failed(fault) if self.fault.is_time_out() || !fault.is_time_out() => {
                (*self.fault, self.has_shrunk) = (fault, true);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn is_over(&self) -> bool {
        self.started.elapsed() >= self.time || interrupt::heard()
    }
}

fn hash(cases: &[Case]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(cases)
}

/// Removes blocks, and moves the shots to their right along.
fn remove_blocks(case: &mut Case, range: Range<usize>) {
    for shot in &mut case.shots {
        shot.at -= shot.at.saturating_sub(range.start).min(range.len());
    }
    case.blocks.drain(range);
}

/// Starts from the row that the first shots leave.
fn play_shots(case: &mut Case, count: usize) {
    let mut game = Game::new(&case.blocks);
    game.shoot_all(&case.shots[..count]).expect("the case is legal");
    case.shots.drain(..count);
    case.blocks = game.blocks().collect();
}

fn keep_shots_in_row(case: &mut Case) {
    let mut game = Game::new(&case.blocks);
    for shot in &mut case.shots {
        *shot = Shot { at: shot.at.min(game.len()), ..*shot };
        game.shoot(*shot).expect("the shot is within the row");
    }
}

/// Lowers the smallest group by one, and the long runs with it.
fn lower_group(case: &mut Case) {
    let runs = case.blocks.chunk_by(Color::eq);
    case.blocks = runs.flat_map(|run| &run[usize::from(run.len() > 1)..]).copied().collect();
    case.min_group -= 1;
}

/// Renames the colors in the order in which they appear.
fn name_in_order(case: &mut Case) {
    let mut seen: Vec<Color> = Vec::new();
    for color in case.colors_mut() {
        if !seen.contains(color) {
            seen.push(*color);
        }
        *color = seen.iter().take_while(|&other| other != color).count() as Color;
    }
}
