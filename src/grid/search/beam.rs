//! One pass of the beam: layer by layer, from the most blocks to the fewest.
//!
//! A layer holds the positions with one number of blocks, so all the ways to reach a position
//! meet in it, and only the best of them goes on.

use std::ops::ControlFlow;

use hashbrown::{HashTable, hash_table::Entry};

use super::hints::{Hints, Surroundings};
use super::meter::Stop;
use super::pace::Pace;
use super::shard::{Arrival, Orders, Parent, Pool, Shard};
use super::{Line, MAX_SHARDS, Search};
use crate::grid::bits::{Column, Spot, mix};
use crate::grid::value::{BATCH, Estimate};
use crate::grid::workshop::knob;

/// The parent of the position that a pass starts from.
const ROOT: u32 = u32::MAX;

/// A layer's distinct positions.
struct Layer<'a, C> {
    positions: Vec<&'a [C]>,
    /// The best way to each position.
    arrivals: Vec<&'a Arrival>,
    /// The position of every arrival in the pools, in their order.
    twins: Vec<u32>,
}

pub struct Beam<'s, 'a, C> {
    search: &'s mut Search<'a, C>,
    /// The clicks before the pass starts.
    opening: Line,
    shards: Vec<Shard<C>>,
    /// The parent and the click of each position that was ever in the beam.
    trail: Vec<(u32, Spot)>,
    hints: Hints,
    /// The bytes in the pools.
    pooled: usize,
    /// Nothing was dropped that could have beaten the best game.
    exhaustive: bool,
    /// The best position of the latest layer.
    leader: Option<u32>,
    share: f32,
    pub noise: (f32, u64),
    pub bias: (u8, f32),
}

impl<'s, 'a, C: Column> Beam<'s, 'a, C> {
    /// Starts after the clicks of `opening`, with room for layers about `width` wide.
    pub fn new(search: &'s mut Search<'a, C>, opening: Line, width: usize) -> Self {
        let position = search.replay(&opening.spots).1;
        let blocks = opening.left;
        let (earned, spot) = (opening.earned, Spot::default());
        let root = Arrival { hash: 0, earned, parent: ROOT, spot, key: 0, parent_total: 0.0 };
        let count = (width.saturating_mul(blocks) / 16_384).clamp(1, MAX_SHARDS);
        let mut shards = Vec::from_iter((0..count).map(|_| Shard::new(blocks)));
        shards[0].pools[blocks] = Pool { arrivals: vec![root], words: position };
        let pooled = shards[0].pools[blocks].bytes() + count * (blocks + 1) * 48;
        let hints = Hints::new(
            (width.saturating_add(64).saturating_mul(blocks) / 16)
                .clamp(1, 1 << knob("SLOTS", 17.0) as u32),
        );
        let trail = Vec::new();
        Self {
            search,
            opening,
            shards,
            trail,
            hints,
            pooled,
            exhaustive: true,
            leader: None,
            share: knob("SHARE", 0.06),
            noise: (knob("NOISE", 0.0), 0),
            bias: (0, 0.0),
        }
    }

    /// Runs to the end, and says whether the search was exhaustive.
    pub fn run(mut self, pace: &mut Pace) -> Result<bool, Stop> {
        for blocks in (0..=self.opening.left).rev() {
            let take = |shard: &mut Shard<C>| std::mem::take(&mut shard.pools[blocks]);
            let pools = Vec::from_iter(self.shards.iter_mut().map(take));
            if pools.iter().any(|pool| !pool.arrivals.is_empty()) {
                let width = pace.width(blocks, self.search.meter.spent());
                match self.advance(blocks, &pools, width) {
                    Ok(kept) => pace.note(blocks, kept, self.search.meter.spent()),
                    Err(stop) => {
                        self.search.hurry_after(self.spots(self.leader));
                        return Err(stop);
                    }
                }
            }
            self.pooled -= pools.iter().map(Pool::bytes).sum::<usize>();
            if self.search.is_settled() {
                break;
            }
        }
        Ok(self.exhaustive)
    }

    /// Expands the best `width` positions of a layer, and returns how many there were.
    fn advance(&mut self, blocks: usize, pools: &[Pool<C>], width: usize) -> Result<usize, Stop> {
        let layer = self.merge(pools)?;
        let estimates = self.estimate(blocks, &layer.positions)?;
        let arrivals = pools.iter().flat_map(|pool| &pool.arrivals);
        for (arrival, &twin) in arrivals.zip(&layer.twins) {
            let total = arrival.earned as f32 + estimates[twin as usize].worth;
            self.hints.note(arrival.key, total - arrival.parent_total);
        }
        let parents = self.select(&layer, &estimates, width);
        self.expand(blocks, &parents)?;
        Ok(parents.len())
    }

    fn merge<'p>(&self, pools: &'p [Pool<C>]) -> Result<Layer<'p, C>, Stop> {
        let count = pools.iter().map(|pool| pool.arrivals.len()).sum();
        self.search.meter.add_work(count);
        let mut known = HashTable::<u32>::with_capacity(count);
        let (mut positions, mut arrivals) =
            (Vec::with_capacity(count), Vec::<&Arrival>::with_capacity(count));
        let mut twins = Vec::with_capacity(count);
        for pool in pools {
            let words = pool.words.chunks_exact(self.search.root.len());
            for (arrival, position) in pool.arrivals.iter().zip(words) {
                // A proof must not rest on a hash.
                let same = |&twin: &u32| {
                    arrivals[twin as usize].hash == arrival.hash
                        && (!self.exhaustive || positions[twin as usize] == position)
                };
                match known.entry(arrival.hash, same, |&twin| arrivals[twin as usize].hash) {
                    Entry::Occupied(twin) => {
                        twins.push(*twin.get());
                        let best = &mut arrivals[*twin.get() as usize];
                        *best = if arrival.earned > best.earned { arrival } else { best };
                    }
                    Entry::Vacant(slot) => {
                        twins.push(*slot.insert(positions.len() as u32).get());
                        positions.push(position);
                        arrivals.push(arrival);
                    }
                }
            }
            self.search.meter.check()?;
        }
        Ok(Layer { positions, arrivals, twins })
    }

    fn estimate(&self, blocks: usize, positions: &[&[C]]) -> Result<Vec<Estimate>, Stop> {
        let judge = self.search.judge;
        let mut estimates = vec![Estimate::default(); positions.len()];
        let task = (positions.len() / 16).clamp(8 * BATCH, 64 * BATCH).next_multiple_of(BATCH);
        let tasks = positions.chunks(task).zip(estimates.chunks_mut(task));
        self.search.meter.share(tasks, |(positions, estimates)| {
            let mut batches = estimates.chunks_mut(BATCH);
            judge.estimate(blocks, positions, &mut |batch, _, _| {
                batches.next().expect("each batch has its place").copy_from_slice(batch);
            });
        })?;
        Ok(estimates)
    }

    /// Takes note of finished games, and keeps the best `width` of the rest.
    fn select<'p>(
        &mut self,
        layer: &Layer<'p, C>,
        estimates: &[Estimate],
        width: usize,
    ) -> Vec<Parent<'p, C>> {
        let mut ranked = Vec::with_capacity(estimates.len());
        for (index, (arrival, estimate)) in layer.arrivals.iter().zip(estimates).enumerate() {
            if arrival.earned + estimate.bound <= self.search.best_worth() {
                continue;
            }
            if estimate.over {
                let id = self.extend_trail(arrival);
                self.search.hurry_after(self.spots(Some(id)));
            } else {
                let noise = self.noise.0
                    * (mix(arrival.hash, self.noise.1) as i32 as f32 / i32::MAX as f32);
                let bias = if estimate.leaders[0] == self.bias.0 { self.bias.1 } else { 0.0 };
                ranked.push((arrival.earned as f32 + estimate.worth + noise + bias, index as u32));
            }
        }
        let better = |a: &(f32, u32), b: &(f32, u32)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
        let leader = ranked.iter().copied().min_by(better);
        if ranked.len() > width {
            self.exhaustive = false;
            // The order stays, as it keeps relatives together.
            let cut = *ranked.clone().select_nth_unstable_by(width, better).1;
            ranked.retain(|entry| better(entry, &cut).is_lt());
        }
        let parents = ranked.into_iter().map(|entry| {
            let index = entry.1 as usize;
            let arrival = layer.arrivals[index];
            let id = self.extend_trail(arrival);
            self.leader = if leader == Some(entry) { Some(id) } else { self.leader };
            let total = arrival.earned as f32 + estimates[index].worth;
            Parent { position: layer.positions[index], earned: arrival.earned, total, id }
        });
        parents.collect()
    }

    fn expand(&mut self, blocks: usize, parents: &[Parent<C>]) -> Result<(), Stop> {
        let floor = if self.exhaustive { f32::NEG_INFINITY } else { self.floor(parents) };
        let tasks = parents.chunks(parents.len().div_ceil(self.shards.len()).max(16));
        let used =
            self.pooled + self.hints.bytes() + self.trail.capacity() * size_of::<(u32, Spot)>();
        let room =
            (self.search.meter.budget.memory / 4 * 3).saturating_sub(used) / tasks.len().max(1);
        let orders = Orders { judge: self.search.judge, blocks, hints: &self.hints, floor, room };
        let tasks = tasks.zip(&mut self.shards);
        self.search.meter.share(tasks, |(parents, shard)| shard.expand(parents, orders))?;
        for shard in 0..self.shards.len() {
            let report = std::mem::take(&mut self.shards[shard].report);
            self.pooled += report.grown;
            self.exhaustive &= !report.overflowed;
            if let Some((earned, id)) = report.dead_end
                && earned + self.search.judge.aim.ending(blocks) > self.search.best_worth()
            {
                self.search.hurry_after(self.spots(Some(id)));
            }
        }
        Ok(())
    }

    /// The hinted total that the better moves of `parents` reach, judged by a sample.
    fn floor(&self, parents: &[Parent<C>]) -> f32 {
        let mover = self.search.judge.mover;
        let step = (parents.len() / 48).max(8) | 1;
        let mut surroundings = Surroundings::default();
        let mut totals = Vec::new();
        for parent in parents.iter().step_by(step) {
            surroundings.read(mover.layout, parent.position);
            mover.groups(parent.position, &mut |group| {
                totals.push(parent.total + self.hints.gain(surroundings.key(group)));
                ControlFlow::Continue(())
            });
        }
        let sampled = parents.len().div_ceil(step);
        let wanted = (totals.len() as f32 * self.share) as usize + sampled * 2 + 8;
        if wanted >= totals.len() {
            return f32::NEG_INFINITY;
        }
        *totals.select_nth_unstable_by(wanted, |a, b| b.total_cmp(a)).1
    }

    fn extend_trail(&mut self, arrival: &Arrival) -> u32 {
        if self.trail.len() == self.trail.capacity() {
            self.trail.reserve_exact(self.trail.len() / 8 + 64);
        }
        self.trail.push((arrival.parent, arrival.spot));
        self.trail.len() as u32 - 1
    }

    /// The clicks that lead to a place in the trail.
    fn spots(&self, id: Option<u32>) -> Vec<Spot> {
        let step = |id: u32| Some(self.trail[id as usize]).filter(|step| step.0 != ROOT);
        let steps = std::iter::successors(id.and_then(step), |&(parent, _)| step(parent));
        let backwards = Vec::from_iter(steps.map(|(_, spot)| spot));
        self.opening.spots.iter().chain(backwards.iter().rev()).copied().collect()
    }
}
