//! Earns the most points.
//!
//! A cleared stretch is a series of groups, each a chain of runs with cleared stretches between
//! them. Run by run, this finds the chains that end there, and then the stretches that end there.

mod chains;
mod endings;

use fearless_simd::{Level, dispatch};

use self::chains::{Chain, Hull, NEVER, Points};
use self::endings::Endings;
use super::answer::Recorder;
use super::runs::Runs;
use crate::meter::Meter;
use crate::{Rules, SolveError};

/// A partner that the current run is best joined to directly, at least in a small group.
#[derive(Clone, Copy, Debug)]
struct Link {
    /// The partner's place in `bounds` for the current first run.
    bound: usize,
    between: Points,
    /// With more blocks than this up to the partner, a way through other runs is as good.
    max_size: usize,
    /// The most that the link and the click of such a group can earn.
    ceiling: Points,
}

/// The best points for every stretch, and the chains behind them.
#[derive(Clone, Debug, Default)]
pub(super) struct Scorer {
    /// A triangle: for each end, the most that clearing the stretch from each start earns.
    stretches: Vec<Points>,
    /// By last run, then by first run from right to left, then by falling size.
    chains: Vec<Chain>,
    /// Where the chains of each pair of first and last run start.
    bounds: Vec<u32>,
    /// For each pair, the most that any of its chains earns between its runs.
    most_between: Vec<Points>,
    /// Where each last run's part of `bounds` starts.
    pairs: Vec<usize>,
    links: Vec<Link>,
    hull: Hull,
    endings: Endings,
}

/// Where the stretches that end at a cut start in the triangle.
const fn triangle(cut: usize) -> usize {
    cut * (cut + 1) / 2
}

impl Scorer {
    /// Clicks a best game, and tells whether the row is solvable.
    pub fn play(
        &mut self,
        runs: &Runs,
        rules: Rules,
        recorder: &mut Recorder,
        meter: &mut Meter,
    ) -> Result<bool, SolveError> {
        let count = runs.len();
        self.hull.reset(rules, runs.blocks_before(count));
        self.endings.reset(rules, count, meter)?;
        meter.fill(&mut self.stretches, triangle(count + 1), NEVER)?;
        (0..=count).for_each(|cut| self.stretches[triangle(cut) + cut] = 0);
        meter.fill(&mut self.pairs, count, 0)?;
        meter.fill(&mut self.bounds, 1, 0)?;
        self.chains.clear();
        self.most_between.clear();
        let level = Level::new();
        for run in 0..count {
            self.find_chains(run, runs, meter)?;
            self.endings.leave(run, runs.size(run));
            dispatch!(level, _ => self.find_stretches(run, runs, meter));
            meter.report(run * run, count * count)?;
        }
        for stretch in self.endings.best_stretches(rules) {
            recorder.walk(stretch, |run, size, target| Ok(self.choose(run, size, target, runs)))?;
        }
        Ok(self.ending_at(count)[0] >= 0)
    }

    #[inline(always)]
    fn ending_at(&self, cut: usize) -> &[Points] {
        &self.stretches[triangle(cut)..triangle(cut + 1)]
    }

    #[inline(always)]
    fn chains_at(&self, bound: usize) -> &[Chain] {
        &self.chains[self.bounds[bound] as usize..self.bounds[bound + 1] as usize]
    }

    /// The first runs of the chains that end with `last`, and their places in `bounds`.
    #[inline(always)]
    fn firsts<'a>(
        &self,
        last: usize,
        runs: &'a Runs,
    ) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        std::iter::once(last).chain(runs.earlier_of_color(last)).zip(self.pairs[last]..)
    }

    fn find_chains(
        &mut self,
        last: usize,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let (size, total) = (runs.size(last), runs.blocks_of_color(last));
        self.pairs[last] = self.bounds.len() - 1;
        meter.reserve(&mut self.chains, 1)?;
        self.chains.push(Chain { between: 0, size: size as u16, reach: (total - size) as u16 });
        self.close_pair(meter)?;
        self.links.clear();
        let mut inside = size;
        for first in runs.earlier_of_color(last) {
            inside += runs.size(first);
            let (direct, between) = (runs.size(first) + size, self.ending_at(last)[first + 1]);
            let floor = self.hull.worth(direct, between);
            for link in &mut self.links {
                link.bound += 1;
                // Two long stretches in a small group mostly earn less than the one direct link.
                if self.most_between[link.bound] + link.ceiling < floor.max(0) {
                    continue;
                }
                let [start, end] = [0, 1].map(|side| self.bounds[link.bound + side] as usize);
                for chain in self.chains[start..end].iter().rev() {
                    if usize::from(chain.size) > link.max_size {
                        break;
                    }
                    if usize::from(chain.reach) >= size {
                        self.hull.put(usize::from(chain.size) + size, chain.between + link.between);
                    }
                }
            }
            meter.spend(self.links.len() + 4);
            if between >= 0 {
                self.hull.put(direct, between);
            }
            let start = self.chains.len();
            meter.make_room(&mut self.chains, inside)?;
            self.hull.drain(inside, total - inside, &mut self.chains);
            meter.charge::<Chain>(self.chains.len() - start)?;
            if let Some(chain) = self.chains[start..].last().filter(|c| c.size == direct as u16) {
                let max_size = runs.size(first) + usize::from(chain.reach);
                let ceiling = self.hull.worth(max_size + size, between);
                self.links.push(Link { bound: self.pairs[first], between, max_size, ceiling });
            }
            self.close_pair(meter)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn close_pair(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        let start = self.bounds[self.most_between.len()] as usize;
        let most = self.chains[start..].iter().map(|chain| chain.between).fold(NEVER, Points::max);
        meter.reserve(&mut self.most_between, 1)?;
        self.most_between.push(most);
        meter.reserve(&mut self.bounds, 1)?;
        self.bounds.push(u32::try_from(self.chains.len()).map_err(|_| meter.refused())?);
        Ok(())
    }

    #[inline(always)]
    fn find_stretches(&mut self, last: usize, runs: &Runs, meter: &mut Meter) {
        for (first, bound) in self.firsts(last, runs) {
            let worths = self.chains_at(bound).iter().map(|&chain| self.hull.joined(chain, 0));
            let worth = worths.fold(NEVER, Points::max);
            let (earlier, current) = self.stretches.split_at_mut(triangle(last + 1));
            // Shorter groups that earn as much over this stretch do so within any longer one.
            if worth < 0 || worth <= current[first] {
                continue;
            }
            let before = &earlier[triangle(first)..triangle(first + 1)];
            for (best, points) in current.iter_mut().zip(before) {
                *best = (*best).max(points + worth);
            }
            self.endings.clear(first..last + 1, worth);
            meter.spend(first / 16);
        }
    }

    /// The next run of a group, for [`Recorder::walk`].
    ///
    /// No two groups of one color come to touch, since they would earn more as one.
    fn choose(&self, run: usize, size: usize, target: usize, runs: &Runs) -> Option<usize> {
        let extra = size - runs.size(run);
        let mut best = (NEVER, run, None);
        for (first, bound) in self.firsts(run, runs).take_while(|&(first, _)| first >= target) {
            let before = self.ending_at(first)[target];
            for &chain in self.chains_at(bound).iter().filter(|_| before >= 0) {
                let points = before + self.hull.joined(chain, extra);
                if points > best.0 {
                    best = (points, first, Some((chain, bound - self.pairs[run])));
                }
            }
        }
        let (chain, steps) = best.2.filter(|_| best.1 != run)?;
        let leads_to_chain = |&(partner, steps_on): &(usize, usize)| {
            let between = self.ending_at(run)[partner + 1];
            self.chains_at(self.pairs[partner] + steps_on).iter().any(|shorter| {
                usize::from(shorter.size) + runs.size(run) == usize::from(chain.size)
                    && shorter.between + between == chain.between
            })
        };
        let found = runs.earlier_of_color(run).zip((0..steps).rev()).find(leads_to_chain);
        Some(found.expect("a chain extends a shorter one").0)
    }
}
