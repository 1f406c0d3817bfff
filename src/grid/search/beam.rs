//! One pass of the beam: layer by layer, from the most blocks to the fewest.
//!
//! A layer holds the positions with one number of blocks, so all the ways to reach a position
//! meet in it, and only the best of them goes on.

use hashbrown::{HashTable, hash_table::Entry};

use super::hints::Hints;
use super::meter::{Check, Stop};
use super::pools::{ARRIVAL_BYTES, Arrival, Parent, Pool, Pools};
use crate::grid::bits::{Column, Spot, mix};
use crate::grid::value::{Estimate, Judge};

/// The parent of the position that a pass starts from.
const ROOT: u32 = u32::MAX;
/// The bytes of a place in the trail, with the trail's spare room.
const TRAIL_BYTES: usize = 9;
/// The positions that are handled between two checks of the budget.
const BETWEEN_CHECKS: usize = 512;

/// What a pass is asked to do.
#[derive(Clone, Copy)]
pub struct Pass<'a, C> {
    pub judge: Judge<'a>,
    /// Where it starts, and the blocks and the rewards there.
    pub position: &'a [C],
    pub blocks: usize,
    pub earned: i32,
    /// Only games that are worth more than this are of interest.
    pub to_beat: i32,
    /// The most positions in a layer.
    pub width: usize,
    /// Estimates are moved by up to this much, which keeps variety in a pass and among passes.
    pub noise: f32,
    /// Seeds the noise.
    pub salt: u64,
    pub memory: usize,
    /// The positions that it may visit.
    pub work: u64,
}

/// What a pass found.
#[derive(Default)]
pub struct Outcome {
    /// The worth and the clicks of the best game, if it beats the one to beat.
    pub game: Option<(i32, Vec<Spot>)>,
    /// The clicks to the best position, if the pass was stopped.
    pub unfinished: Option<Vec<Spot>>,
    /// Nothing was left out that could have done better.
    pub exhaustive: bool,
    pub work: u64,
}

/// The widest beam that fits in `memory`, as a rule. The pools make sure of it.
pub fn widest<C>(memory: usize, position: &[C], blocks: usize) -> usize {
    let waiting = (size_of_val(position) + ARRIVAL_BYTES) * (blocks / 2 + 16);
    let places = i32::MAX as usize / (blocks + 1);
    (memory / (waiting + 2 * TRAIL_BYTES * blocks)).clamp(1, places)
}

/// A layer's distinct positions.
struct Layer<'a, C> {
    positions: Vec<&'a [C]>,
    /// The best way to each position.
    arrivals: Vec<&'a Arrival>,
    /// The position of every arrival in the pool.
    twins: Vec<u32>,
}

struct Beam<'a, C> {
    pass: Pass<'a, C>,
    check: Check<'a>,
    pools: Pools<C>,
    /// The parent and the click of each position that was ever in the beam.
    trail: Vec<(u32, Spot)>,
    hints: Hints,
    /// The place in the trail of the latest layer's best position.
    leader: u32,
    outcome: Outcome,
}

impl<C: Column> Pass<'_, C> {
    pub fn run(self, check: Check) -> Outcome {
        // A quarter of the memory is for the tables of the current layer.
        let hints = Hints::new((self.width + 64) * self.blocks / 8, self.memory / 16);
        let trail = TRAIL_BYTES * self.width * self.blocks;
        let room = (self.memory / 4 * 3).saturating_sub(trail + self.memory / 16);
        let root = Arrival { earned: self.earned, parent: ROOT, ..Arrival::default() };
        let pools = Pools::new(self.position, self.blocks, root, room);
        let outcome = Outcome { exhaustive: true, ..Outcome::default() };
        let mut beam =
            Beam { pass: self, check, pools, trail: Vec::new(), hints, leader: 0, outcome };
        while let Some((blocks, pool)) = beam.pools.pop() {
            if !pool.arrivals.is_empty() && beam.advance(blocks, &pool).is_err() {
                return Outcome {
                    unfinished: Some(beam.spots(beam.leader)),
                    exhaustive: false,
                    ..beam.outcome
                };
            }
            beam.pools.room += pool.bytes();
        }
        beam.outcome
    }
}

impl<C: Column> Beam<'_, C> {
    fn advance(&mut self, blocks: usize, pool: &Pool<C>) -> Result<(), Stop> {
        self.outcome.work += pool.arrivals.len() as u64;
        if self.outcome.work > self.pass.work {
            return Err(Stop);
        }
        let layer = self.merge(pool)?;
        let mut estimates = Vec::with_capacity(layer.positions.len());
        for positions in layer.positions.chunks(BETWEEN_CHECKS) {
            (self.check)()?;
            self.pass.judge.estimate(blocks, positions, &mut |batch, _, _| estimates.extend(batch));
        }
        for (arrival, &twin) in pool.arrivals.iter().zip(&layer.twins) {
            let Estimate { worth, .. } = estimates[twin as usize];
            self.hints.note(arrival.key, arrival.earned as f32 + worth - arrival.parent_total);
        }
        let parents = self.select(&layer, &estimates);
        self.expand(blocks, &parents)
    }

    fn merge<'p>(&self, pool: &'p Pool<C>) -> Result<Layer<'p, C>, Stop> {
        let count = pool.arrivals.len();
        let mut known = HashTable::<u32>::with_capacity(count);
        let (mut positions, mut twins) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut arrivals = Vec::<&Arrival>::with_capacity(count);
        for (arrival, position) in
            pool.arrivals.iter().zip(pool.words.chunks_exact(self.pass.position.len()))
        {
            // A proof must not rest on a hash.
            let same = |&twin: &u32| {
                arrivals[twin as usize].hash == arrival.hash
                    && (!self.outcome.exhaustive || positions[twin as usize] == position)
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
            if twins.len() % BETWEEN_CHECKS == 0 {
                (self.check)()?;
            }
        }
        Ok(Layer { positions, arrivals, twins })
    }

    /// Takes note of finished games, and keeps the best of the rest.
    fn select<'p>(&mut self, layer: &Layer<'p, C>, estimates: &[Estimate]) -> Vec<Parent<'p, C>> {
        let Pass { width, noise, salt, .. } = self.pass;
        let mut ranked = Vec::with_capacity(estimates.len());
        for (index, (arrival, estimate)) in layer.arrivals.iter().zip(estimates).enumerate() {
            if arrival.earned + estimate.bound <= self.pass.to_beat {
                continue;
            }
            if estimate.over {
                let id = self.extend_trail(arrival);
                self.finish(arrival.earned + estimate.bound, id);
            } else {
                let chance = noise * (mix(arrival.hash, salt) as i32 as f32 / i32::MAX as f32);
                ranked.push((arrival.earned as f32 + estimate.worth + chance, index as u32));
            }
        }
        let better = |a: &(f32, u32), b: &(f32, u32)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
        let leader = ranked.iter().copied().min_by(better);
        if ranked.len() > width {
            self.outcome.exhaustive = false;
            // The order stays, as it keeps relatives together.
            let cut = *ranked.clone().select_nth_unstable_by(width, better).1;
            ranked.retain(|entry| better(entry, &cut).is_lt());
        }
        let parents = ranked.into_iter().map(|entry| {
            let index = entry.1 as usize;
            let arrival = layer.arrivals[index];
            let id = self.extend_trail(arrival);
            self.leader = if leader == Some(entry) { id } else { self.leader };
            let total = arrival.earned as f32 + estimates[index].worth;
            Parent { position: layer.positions[index], earned: arrival.earned, total, id }
        });
        parents.collect()
    }

    fn expand(&mut self, blocks: usize, parents: &[Parent<C>]) -> Result<(), Stop> {
        let judge = self.pass.judge;
        let floor =
            if self.outcome.exhaustive { f32::MIN } else { self.hints.floor(judge.mover, parents) };
        for parents in parents.chunks(BETWEEN_CHECKS / 8) {
            (self.check)()?;
            if let Some((earned, id)) = self.pools.expand(judge, parents, &self.hints, floor) {
                self.finish(earned + judge.aim.ending(blocks), id);
            }
        }
        self.outcome.exhaustive &= !self.pools.overflowed;
        Ok(())
    }

    /// Keeps the game that ends at this place in the trail, if it is the best yet.
    fn finish(&mut self, worth: i32, id: u32) {
        if worth > self.pass.to_beat {
            self.pass.to_beat = worth;
            self.outcome.game = Some((worth, self.spots(id)));
        }
    }

    fn extend_trail(&mut self, arrival: &Arrival) -> u32 {
        if self.trail.len() == self.trail.capacity() {
            self.trail.reserve_exact(self.trail.len() / 8 + 64);
        }
        self.trail.push((arrival.parent, arrival.spot));
        self.trail.len() as u32 - 1
    }

    /// The clicks that lead to a place in the trail.
    fn spots(&self, id: u32) -> Vec<Spot> {
        let step = |id: u32| self.trail.get(id as usize).filter(|step| step.0 != ROOT);
        let steps = std::iter::successors(step(id), |&&(parent, _)| step(parent));
        let mut spots = Vec::from_iter(steps.map(|&(_, spot)| spot));
        spots.reverse();
        spots
    }
}
