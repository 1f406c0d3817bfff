//! One pass of the beam: layer by layer, from the most blocks to the fewest.
//!
//! A layer holds the positions with one number of blocks, so all the ways to reach a position
//! meet in it, and only the best of them goes on.

use super::crowds::Crowds;
use super::hints::Hints;
use super::layer::{Claim, Layer};
use super::meter::{BETWEEN_CHECKS, Check, Stop};
use super::pace::{Allowance, Pace};
use super::pools::{ARRIVAL_BYTES, Arrival, Parent, Pool, Pools};
use crate::grid::bits::{Column, Spot};
use crate::grid::value::Judge;

/// The parent of the position that a pass starts from.
const ROOT: u32 = u32::MAX;
/// The bytes of a place in the trail, with the trail's spare room.
const TRAIL_BYTES: usize = 9;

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
    pub memory: usize,
    pub allowance: Allowance,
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
    let waiting = (size_of_val(position) + ARRIVAL_BYTES) * (blocks / 8 + 16);
    let places = i32::MAX as usize / (blocks + 1);
    (memory / (waiting + 2 * TRAIL_BYTES * blocks)).clamp(1, places)
}

struct Beam<'a, C> {
    pass: Pass<'a, C>,
    check: Check<'a>,
    pace: Pace,
    pools: Pools<C>,
    /// The parent and the click of each position that was ever in the beam.
    trail: Vec<(u32, Spot)>,
    hints: Hints,
    crowds: Crowds,
    /// What a move has lately gained or lost, as a rule.
    usual_gain: f32,
    /// The place in the trail of the latest layer's best position.
    leader: u32,
    outcome: Outcome,
}

impl<C: Column> Pass<'_, C> {
    pub fn run(self, check: Check) -> Outcome {
        // A quarter of the memory is for the tables of the current layer.
        let hints = Hints::new((self.width + 64) * self.blocks / 8, self.memory / 32);
        let crowds = Crowds::new(self.judge.mover.layout, self.width, self.memory / 32);
        let trail = TRAIL_BYTES * self.width * self.blocks;
        let room = (self.memory / 4 * 3).saturating_sub(trail + self.memory / 16);
        let root = Arrival { earned: self.earned, parent: ROOT, ..Arrival::default() };
        let pools = Pools::new(self.position, self.blocks, root, room);
        let outcome = Outcome { exhaustive: true, ..Outcome::default() };
        let mut beam = Beam {
            pass: self,
            check,
            pace: Pace::new(self.allowance, self.blocks, self.width),
            pools,
            trail: Vec::new(),
            hints,
            crowds,
            usual_gain: 20.0 * self.judge.aim.unit(),
            leader: 0,
            outcome,
        };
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
        let width = self.pace.width(blocks, self.outcome.work)?;
        let (judge, exhaustive) = (self.pass.judge, self.outcome.exhaustive);
        // A proof must not rest on a hash.
        let mut layer = Layer::merge(pool, self.pass.position.len(), exhaustive, self.check)?;
        layer.value(judge, blocks, self.check)?;
        self.note_gains(pool, &layer);
        let mut claims = self.claims(&layer);
        if !exhaustive || claims.len() > self.pass.width {
            self.outcome.exhaustive = false;
            // A narrow beam, which is the cautious one, needs its variety most.
            self.crowds.charge(&mut claims, &layer, judge.caution * self.usual_gain, self.check)?;
            if claims.len() > width {
                claims.select_nth_unstable(width);
                claims.truncate(width);
            }
            // The layer's own order keeps relatives together.
            claims.sort_unstable_by_key(|claim| claim.index());
        }
        let parents = self.admit(&claims, &layer);
        self.expand(blocks, &parents)
    }

    /// Learns from what each move into this layer did to the estimate.
    fn note_gains(&mut self, pool: &Pool<C>, layer: &Layer<C>) {
        let mut sum = 0.0;
        for (arrival, &twin) in pool.arrivals.iter().zip(&layer.twins) {
            let total = arrival.earned as f32 + layer.estimates[twin as usize].worth;
            let gain = total - arrival.parent_total;
            self.hints.note(arrival.key, gain);
            // The blunders that throw a whole color away must not set the scale.
            sum += gain.abs().min(3.0 * self.usual_gain + 1.0);
        }
        self.usual_gain += 0.2 * (sum / pool.arrivals.len() as f32 - self.usual_gain);
    }

    /// Takes note of finished games. Returns the claims of the others that may beat the best.
    fn claims(&mut self, layer: &Layer<C>) -> Vec<Claim> {
        let mut claims = Vec::with_capacity(layer.estimates.len());
        for (index, (arrival, estimate)) in layer.arrivals.iter().zip(&layer.estimates).enumerate()
        {
            if arrival.earned + estimate.bound <= self.pass.to_beat {
                continue;
            }
            if estimate.over {
                let id = self.extend_trail(arrival);
                self.finish(arrival.earned + estimate.bound, id);
            } else {
                claims.push(Claim::new(layer.total(index), index));
            }
        }
        claims
    }

    /// Gives the positions that won their claims a place in the trail.
    fn admit<'p>(&mut self, claims: &[Claim], layer: &Layer<'p, C>) -> Vec<Parent<'p, C>> {
        let leader = claims.iter().min();
        let parents = claims.iter().map(|claim| {
            let (index, merit) = (claim.index(), claim.merit());
            let (position, arrival) = (layer.positions[index], layer.arrivals[index]);
            let id = self.extend_trail(arrival);
            self.leader = if leader == Some(claim) { id } else { self.leader };
            Parent { position, earned: arrival.earned, total: layer.total(index), merit, id }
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
