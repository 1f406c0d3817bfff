//! Holds the positions that wait for their layer, and makes them from their parents.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::hints::{Hints, Surroundings};
use crate::grid::bits::{Column, Spot, hash};
use crate::grid::playout::Mover;
use crate::grid::value::Judge;

/// How a position was reached.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    pub hash: u64,
    /// The rewards so far.
    pub earned: i32,
    /// The parent's place in the trail.
    pub parent: u32,
    pub spot: Spot,
    /// The move's key among the hints, and the parent's estimated total.
    pub key: u32,
    pub parent_total: f32,
}

/// The bytes of an [`Arrival`], at most, on any platform.
pub const ARRIVAL_BYTES: usize = 32;

/// Positions with one number of blocks.
#[derive(Clone, Default)]
pub struct Pool<C> {
    pub arrivals: Vec<Arrival>,
    pub words: Vec<C>,
}

impl<C> Pool<C> {
    pub fn bytes(&self) -> usize {
        self.arrivals.capacity() * ARRIVAL_BYTES + self.words.capacity() * size_of::<C>()
    }
}

/// A position in the beam.
#[derive(Clone, Copy)]
pub struct Parent<'a, C> {
    pub position: &'a [C],
    pub earned: i32,
    /// What is earned, and what it is estimated to be still worth.
    pub total: f32,
    /// The total, less the cost of its crowds.
    pub merit: f32,
    /// Its place in the trail.
    pub id: u32,
}

/// A pool for each layer that is still to come.
pub struct Pools<C> {
    /// By the number of blocks.
    pools: Vec<Pool<C>>,
    /// The bytes that the pools may still grow by.
    pub room: usize,
    /// Some move was left out for want of room.
    pub overflowed: bool,
}

impl<C: Column> Pools<C> {
    /// Starts with one position, of `blocks` blocks.
    pub fn new(position: &[C], blocks: usize, arrival: Arrival, room: usize) -> Self {
        let mut pools = vec![Pool::default(); blocks];
        pools.push(Pool { arrivals: vec![arrival], words: position.to_vec() });
        Self { pools, room, overflowed: false }
    }

    /// Takes the pool with the most blocks, and that number.
    pub fn pop(&mut self) -> Option<(usize, Pool<C>)> {
        self.pools.pop().map(|pool| (self.pools.len(), pool))
    }

    /// Makes the moves of `parents`, from the latest pool, whose hinted merit reaches `floor`.
    ///
    /// Returns the rewards and the id of the best parent that has no move at all.
    pub fn expand(
        &mut self,
        judge: Judge,
        parents: &[Parent<C>],
        hints: &Hints,
        floor: f32,
    ) -> Option<(i32, u32)> {
        dispatch!(judge.mover.level, simd => self.expand_with(simd, judge, parents, hints, floor))
    }

    #[inline(always)]
    fn expand_with<S: Simd>(
        &mut self,
        simd: S,
        Judge { mover: Mover { layout, .. }, aim, .. }: Judge,
        parents: &[Parent<C>],
        hints: &Hints,
        floor: f32,
    ) -> Option<(i32, u32)> {
        let blocks = self.pools.len();
        let mut surroundings = Surroundings::default();
        let mut dead_end = None;
        for &Parent { position, earned, total, merit, id } in parents {
            surroundings.read(layout, position);
            let mut has_moves = false;
            C::groups(
                simd,
                layout,
                position,
                #[inline(always)]
                |group| {
                    has_moves = true;
                    let key = surroundings.key(group);
                    if merit + hints.gain(key) >= floor
                        && let Some(pool) = self.with_room(blocks - group.size, position.len())
                    {
                        let start = pool.words.len();
                        pool.words.extend_from_slice(position);
                        C::click(simd, layout, position, group, &mut pool.words[start..]);
                        let (hash, earned) =
                            (hash(&pool.words[start..]), earned + aim.reward(group.size));
                        pool.arrivals.push(Arrival {
                            hash,
                            earned,
                            parent: id,
                            spot: group.spot,
                            key,
                            parent_total: total,
                        });
                    }
                    ControlFlow::Continue(())
                },
            );
            dead_end = if has_moves { dead_end } else { dead_end.max(Some((earned, id))) };
        }
        dead_end
    }

    /// The pool for `blocks` blocks, if it can take one more position of `words` words.
    #[inline(always)]
    fn with_room(&mut self, blocks: usize, words: usize) -> Option<&mut Pool<C>> {
        let arrivals = &self.pools[blocks].arrivals;
        (arrivals.len() < arrivals.capacity() || self.grow(blocks, words))
            .then(|| &mut self.pools[blocks])
    }

    #[cold]
    fn grow(&mut self, blocks: usize, words: usize) -> bool {
        let pool = &mut self.pools[blocks];
        let (before, more) = (pool.bytes(), pool.arrivals.len().max(4));
        let fits = more.saturating_mul(ARRIVAL_BYTES + words * size_of::<C>()) <= self.room
            && pool.words.try_reserve_exact(more * words).is_ok()
            && pool.arrivals.try_reserve_exact(more).is_ok();
        self.room = self.room.saturating_sub(pool.bytes() - before);
        self.overflowed |= !fits;
        fits
    }
}
