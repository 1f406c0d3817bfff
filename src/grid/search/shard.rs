//! Holds the positions that wait for their layer, and makes them from their parents.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::hints::{Hints, Surroundings};
use crate::grid::bits::{Column, Spot, hash};
use crate::grid::value::Judge;

/// How a position was reached.
#[derive(Clone, Copy)]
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

/// Positions with one number of blocks.
#[derive(Clone, Default)]
pub struct Pool<C> {
    pub arrivals: Vec<Arrival>,
    pub words: Vec<C>,
}

impl<C> Pool<C> {
    pub fn bytes(&self) -> usize {
        self.arrivals.capacity() * size_of::<Arrival>() + self.words.capacity() * size_of::<C>()
    }
}

/// A position in the beam.
#[derive(Clone, Copy)]
pub struct Parent<'a, C> {
    pub position: &'a [C],
    pub earned: i32,
    /// What is earned, and what it is estimated to be still worth.
    pub total: f32,
    /// Its place in the trail.
    pub id: u32,
}

/// What every shard needs to expand its part of a layer.
#[derive(Clone, Copy)]
pub struct Orders<'a> {
    pub judge: Judge<'a>,
    pub blocks: usize,
    pub hints: &'a Hints,
    /// Moves whose hinted total is below this are not made.
    pub floor: f32,
    /// The bytes that the shard may grow by.
    pub room: usize,
}

/// One task's share of the waiting positions.
pub struct Shard<C> {
    /// By the number of blocks.
    pub pools: Vec<Pool<C>>,
    pub report: Report,
}

/// What came of an expansion.
#[derive(Default)]
pub struct Report {
    /// The bytes that the pools grew by.
    pub grown: usize,
    /// Some move was left out for want of room.
    pub overflowed: bool,
    /// The rewards and the place in the trail of the best parent with no move.
    pub dead_end: Option<(i32, u32)>,
}

impl<C: Column> Shard<C> {
    pub fn new(blocks: usize) -> Self {
        Self { pools: vec![Pool::default(); blocks + 1], report: Report::default() }
    }

    /// Adds the children of `parents` to the pools.
    pub fn expand(&mut self, parents: &[Parent<C>], orders: Orders) {
        dispatch!(orders.judge.mover.level, simd => self.expand_with(simd, parents, orders));
    }

    #[inline(always)]
    fn expand_with<S: Simd>(&mut self, simd: S, parents: &[Parent<C>], orders: Orders) {
        let Orders { judge: Judge { mover, aim, .. }, blocks, hints, floor, room } = orders;
        let (layout, Self { pools, report }) = (mover.layout, self);
        let mut surroundings = Surroundings::default();
        for &Parent { position, earned, total, id } in parents {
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
                    if total + hints.gain(key) < floor {
                        return ControlFlow::Continue(());
                    }
                    let pool = &mut pools[blocks - group.size];
                    if pool.arrivals.len() == pool.arrivals.capacity()
                        && !report.grow(pool, position.len(), room)
                    {
                        return ControlFlow::Continue(());
                    }
                    let start = pool.words.len();
                    pool.words.extend_from_slice(position);
                    C::click(simd, layout, position, group, &mut pool.words[start..]);
                    pool.arrivals.push(Arrival {
                        hash: hash(&pool.words[start..]),
                        earned: earned + aim.reward(group.size),
                        parent: id,
                        spot: group.spot,
                        key,
                        parent_total: total,
                    });
                    ControlFlow::Continue(())
                },
            );
            if !has_moves {
                report.dead_end = report.dead_end.max(Some((earned, id)));
            }
        }
    }
}

impl Report {
    /// Doubles a pool for positions of `words` words, if `room` and the system allow.
    #[cold]
    fn grow<C>(&mut self, pool: &mut Pool<C>, words: usize, room: usize) -> bool {
        let (before, more) = (pool.bytes(), pool.arrivals.len().max(4));
        let fits = self.grown + more * (size_of::<Arrival>() + words * size_of::<C>()) <= room
            && pool.words.try_reserve_exact(more * words).is_ok()
            && pool.arrivals.try_reserve_exact(more).is_ok();
        self.grown += pool.bytes() - before;
        self.overflowed |= !fits;
        fits
    }
}
