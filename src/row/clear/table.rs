//! The recurrence that finds every clearable stretch, one run at a time.
//!
//! A run's *offer* for a `need` is the set of cuts from which the row up to and including that run
//! can be cleared, if the run's group must have `need` blocks and is then free to go. A run's
//! *partners* are the earlier runs of its color with a clearable stretch in between.

use rustc_hash::FxHashMap;

use super::sets::{Partners, Sets};
use super::spans::Span;
use crate::SolveError;
use crate::meter::Meter;
use crate::row::runs::Runs;

/// Cuts at which a stretch can start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Starts<Set> {
    pub cuts: Set,
    /// The fewest blocks that can be left before any of the cuts.
    pub fewest: u32,
}

impl<Set: Default> Starts<Set> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { cuts: Set::default(), fewest: u32::MAX }
    }

    #[inline(always)]
    fn is_none(&self) -> bool {
        self.fewest == u32::MAX
    }
}

/// What is known of the row up to and including one run.
///
/// The two offers are taken apart, which saves their padding and a stall on each store.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry<Set> {
    cuts: [Set; 2],
    fewest: [u32; 2],
    /// The fewest blocks that can be left.
    pub left: u32,
}

impl<Set: Copy> Entry<Set> {
    #[inline(always)]
    fn write(&mut self, met: Starts<Set>, cleared: Starts<Set>, left: u32) {
        (self.cuts[0], self.fewest[0]) = (met.cuts, met.fewest);
        (self.cuts[1], self.fewest[1]) = (cleared.cuts, cleared.fewest);
        self.left = left;
    }

    /// The offer for any need that the run meets alone.
    #[inline(always)]
    fn met(&self) -> Starts<Set> {
        Starts { cuts: self.cuts[0], fewest: self.fewest[0] }
    }

    /// The offer for a whole group: the clearable stretches that end with the run.
    #[inline(always)]
    pub fn cleared(&self) -> Starts<Set> {
        Starts { cuts: self.cuts[1], fewest: self.fewest[1] }
    }
}

/// Every run's offers.
#[derive(Clone, Debug, Default)]
pub(super) struct Table<S: Sets> {
    pub sets: S,
    pub min_group: usize,
    pub entries: Vec<Entry<S::Set>>,
    /// Run by run, the offers for needs of 1, 2 and so on beyond its size, up to the first empty
    /// one. Pairs do without: for them, only `met` is ever asked of a partner.
    unmet: Vec<Starts<S::Set>>,
    /// Where each run's part of `unmet` starts.
    unmet_starts: Vec<usize>,
    pub span_offers: FxHashMap<(Span, usize), Starts<S::Set>>,
    /// The partners that the current run did not skip.
    partners: Vec<Partners>,
}

impl<S: Sets> Table<S> {
    /// Fills the table for a `min_group` of 2 or more, and returns the fewest blocks left.
    pub fn fill(
        &mut self,
        runs: &Runs,
        min_group: usize,
        meter: &mut Meter,
    ) -> Result<usize, SolveError> {
        self.min_group = min_group;
        self.sets.prepare(runs, meter)?;
        meter.extend_to(&mut self.entries, runs.len())?;
        if min_group == 2 {
            return self.fill_entries::<true>(runs, meter);
        }
        self.unmet.clear();
        self.partners.clear();
        meter.fill(&mut self.unmet_starts, runs.len() + 1, 0)?;
        self.fill_entries::<false>(runs, meter)
    }

    #[inline(never)]
    fn fill_entries<const PAIRS: bool>(
        &mut self,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<usize, SolveError> {
        let mut before = Starts::none();
        let mut left = 0;
        let min_group = if PAIRS { 2 } else { self.min_group };
        // With many colors nearly every run is a lone block after nothing clearable. With few,
        // the test for that would be a coin toss and cost more than it saves.
        let mostly_lone = runs.len() > runs.blocks_before(runs.len()) / 8 * 7;
        for (run, (color, size)) in runs.iter().enumerate() {
            if mostly_lone && before.is_none() && size == 1 {
                let cuts = self.sets.single(run, meter)?;
                let met = Starts { cuts, fewest: left };
                left += 1;
                self.entries[run].write(met, Starts::none(), left);
                if !PAIRS {
                    self.unmet_starts[run + 1] = self.unmet.len();
                }
                continue;
            }
            // A partner that ends inside the union is itself a partner of an earlier one's group,
            // so all that it offers is there already, and the search skips it.
            let (mut union, mut fewest) = (self.sets.open(), u32::MAX);
            let mut search = self.sets.search(before.cuts, run, color);
            while let Some(partners) = self.sets.next(&mut search, &union) {
                let offer = self.offer(partners, 1, runs, meter)?;
                self.sets.add(&mut union, offer.cuts, meter);
                fewest = fewest.min(offer.fewest);
                if !PAIRS {
                    self.partners.push(partners);
                }
            }
            // A group that has enough blocks may take a partner, or start with this run.
            let met = Starts {
                cuts: self.sets.extended(&union, before.cuts, run, meter)?,
                fewest: fewest.min(left),
            };
            let joined = Starts { cuts: self.sets.close(union, size < min_group, meter)?, fewest };
            before = if PAIRS {
                std::hint::select_unpredictable(size > 1, met, joined)
            } else {
                self.fill_unmet(run, met, joined, runs, meter)?
            };
            left = before.fewest.min(left + size as u32);
            self.entries[run].write(met, before, left);
            if S::REPORTS {
                meter.report(run, runs.len())?;
            }
        }
        Ok(left as usize)
    }

    /// Stores the offers for needs beyond the run's size, and returns the one for a whole group.
    fn fill_unmet(
        &mut self,
        run: usize,
        met: Starts<S::Set>,
        joined: Starts<S::Set>,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<Starts<S::Set>, SolveError> {
        let mut partners = std::mem::take(&mut self.partners);
        let mut offer = met;
        for lack in 1..=self.min_group.saturating_sub(runs.size(run)) {
            offer = match lack {
                1 => joined,
                _ => self.unite_offers(partners.iter().copied(), lack, runs, meter)?,
            };
            if offer.is_none() {
                break;
            }
            meter.reserve(&mut self.unmet, 1)?;
            self.unmet.push(offer);
        }
        self.unmet_starts[run + 1] = self.unmet.len();
        partners.clear();
        self.partners = partners;
        Ok(offer)
    }

    /// What `partners` offer a group that needs `need` more blocks, fewer than a whole group.
    #[inline(always)]
    pub fn offer(
        &mut self,
        partners: Partners,
        need: usize,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<Starts<S::Set>, SolveError> {
        Ok(match partners {
            Partners::Many(span) => self.span_offer(span, need, runs, meter)?,
            Partners::One(run) if need == 1 || need <= runs.size(run) => self.entries[run].met(),
            Partners::One(run) => {
                let unmet = &self.unmet[self.unmet_starts[run]..self.unmet_starts[run + 1]];
                unmet.get(need - runs.size(run) - 1).copied().unwrap_or(Starts::none())
            }
        })
    }

    pub fn unite_offers(
        &mut self,
        all: impl Iterator<Item = Partners>,
        need: usize,
        runs: &Runs,
        meter: &mut Meter,
    ) -> Result<Starts<S::Set>, SolveError> {
        let (mut union, mut fewest) = (self.sets.open(), u32::MAX);
        for partners in all {
            let offer = self.offer(partners, need, runs, meter)?;
            self.sets.add(&mut union, offer.cuts, meter);
            fewest = fewest.min(offer.fewest);
        }
        Ok(Starts { cuts: self.sets.close(union, true, meter)?, fewest })
    }
}
