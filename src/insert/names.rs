//! Numbers sequences of names, so that equal sequences and only those get equal numbers.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use crate::SolveError;
use crate::meter::Meter;

/// Every sequence that has been named.
#[derive(Debug, Default)]
pub(super) struct Names<const FAN: usize> {
    /// By name.
    sequences: Vec<[u32; FAN]>,
    by_sequence: HashTable<u32>,
    /// How many sequences have been looked up.
    pub lookups: u64,
}

impl<const FAN: usize> Names<FAN> {
    /// Makes sure that `count` more names fit, so that [`Names::of`] need not allocate.
    pub fn make_room(&mut self, count: usize, meter: &mut Meter) -> Result<(), SolveError> {
        if self.sequences.capacity() - self.sequences.len() >= count {
            return Ok(());
        }
        let Self { sequences, by_sequence, .. } = self;
        let more = count + sequences.capacity() / 2;
        let added = sequences.len() + more - sequences.capacity();
        // The hash table takes 5 bytes a slot, and is never less than 7/16 full.
        meter.charge::<u8>(added.saturating_mul(size_of::<[u32; FAN]>() + 12))?;
        sequences.try_reserve_exact(more).map_err(|_| meter.refused())?;
        by_sequence
            .try_reserve(more, |&name| hash(&sequences[name as usize]))
            .map_err(|_| meter.refused())
    }

    /// The name of a sequence.
    #[inline(always)]
    pub fn of(&mut self, sequence: &[u32; FAN]) -> u32 {
        let Self { sequences, by_sequence, lookups } = self;
        *lookups += 1;
        // Word by word: a wide load of what was just stored in pieces would stall.
        let same = |&name: &u32| sequences[name as usize].iter().zip(sequence).all(|(a, b)| a == b);
        if let Some(&name) = by_sequence.find(hash(sequence), same) {
            return name;
        }
        let name = sequences.len() as u32;
        sequences.push(*sequence);
        by_sequence.insert_unique(hash(sequence), name, |&name| hash(&sequences[name as usize]));
        name
    }
}

#[inline(always)]
fn hash(sequence: &[u32]) -> u64 {
    let mut hasher = FxHasher::default();
    sequence.iter().for_each(|&name| hasher.write_u32(name));
    hasher.finish()
}
