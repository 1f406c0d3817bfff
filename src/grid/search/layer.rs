//! The positions with one number of blocks: told from their twins, valued and ranked.

use hashbrown::{HashTable, hash_table::Entry};

use super::meter::{BETWEEN_CHECKS, Check, Stop};
use super::pools::{Arrival, Pool};
use crate::grid::bits::Column;
use crate::grid::value::{Estimate, Judge};

/// A pool's distinct positions.
pub struct Layer<'a, C> {
    pub positions: Vec<&'a [C]>,
    /// The best way to each position.
    pub arrivals: Vec<&'a Arrival>,
    pub estimates: Vec<Estimate>,
    /// The position of every arrival in the pool.
    pub twins: Vec<u32>,
}

impl<'a, C: Column> Layer<'a, C> {
    /// Merges the twins in `pool`. Unless it must be `exact`, equal hashes make twins.
    pub fn merge(pool: &'a Pool<C>, words: usize, exact: bool, check: Check) -> Result<Self, Stop> {
        let count = pool.arrivals.len();
        let mut known = HashTable::<u32>::with_capacity(count);
        let (mut positions, mut twins) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut arrivals = Vec::<&Arrival>::with_capacity(count);
        for (arrival, position) in pool.arrivals.iter().zip(pool.words.chunks_exact(words)) {
            let same = |&twin: &u32| {
                arrivals[twin as usize].hash == arrival.hash
                    && (!exact || positions[twin as usize] == position)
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
                check()?;
            }
        }
        Ok(Self { estimates: Vec::with_capacity(positions.len()), positions, arrivals, twins })
    }

    /// Fills in the estimates.
    pub fn value(&mut self, judge: Judge, blocks: usize, check: Check) -> Result<(), Stop> {
        for positions in self.positions.chunks(BETWEEN_CHECKS) {
            check()?;
            judge.estimate(blocks, positions, &mut |batch, _, _| self.estimates.extend(batch));
        }
        Ok(())
    }

    /// What a position has earned, and what it is estimated to be still worth.
    pub fn total(&self, index: usize) -> f32 {
        self.arrivals[index].earned as f32 + self.estimates[index].worth
    }
}

/// A position's claim to a place in the beam. Claims sort from the most merit down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim(u64);

impl Claim {
    /// `index` says which of the layer's positions it is.
    pub fn new(merit: f32, index: usize) -> Self {
        Self(u64::from(reverse_order(merit.to_bits())) << 32 | index as u64)
    }

    pub fn merit(self) -> f32 {
        f32::from_bits(reverse_order((self.0 >> 32) as u32))
    }

    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Turns a float's bits into a number that falls as the float rises, and back.
fn reverse_order(bits: u32) -> u32 {
    if bits >> 31 == 1 { bits } else { bits ^ (u32::MAX >> 1) }
}

#[cfg(test)]
mod tests {
    use super::Claim;

    #[test]
    fn claims_sort_from_the_most_merit_down_and_keep_their_parts() {
        let merits = [1e9, 2.5, 2.5, 1e-9, 0.0, -1e-9, -3.0, -1e9];
        let claims = Vec::from_iter(merits.into_iter().zip(0..).map(|(m, i)| Claim::new(m, i)));
        assert!(claims.is_sorted());
        assert!(claims.iter().all(|claim| claim.merit() == merits[claim.index()]));
    }
}
