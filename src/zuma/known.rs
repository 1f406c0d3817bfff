//! Remembers how many shots positions are proved to need.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Positions are compared in full, so a hash collision cannot cost an answer.
pub(super) struct Known {
    /// The positions, one after another.
    positions: Vec<u8>,
    entries: HashTable<Entry>,
    /// The bytes that may be in use. Doubling a table briefly takes three times its size.
    room: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    length: u16,
    needed: u8,
}

impl Entry {
    fn position(self, positions: &[u8]) -> &[u8] {
        &positions[self.start as usize..][..self.length.into()]
    }
}

fn hash(position: &[u8]) -> u64 {
    FxBuildHasher.hash_one(position)
}

impl Known {
    pub fn new(memory: usize) -> Self {
        let room = (memory / 3).min(u32::MAX as usize);
        Self { positions: Vec::new(), entries: HashTable::new(), room }
    }

    /// The shots that a position is known to need at least, which the caller may raise.
    #[inline]
    pub fn needed(&mut self, position: &[u8]) -> Option<&mut u8> {
        let same = |entry: &Entry| entry.position(&self.positions) == position;
        self.entries.find_mut(hash(position), same).map(|entry| &mut entry.needed)
    }

    /// Adds a position that is not there. If there is no room, forgets everything instead.
    pub fn add(&mut self, position: &[u8], needed: u8) {
        let Self { positions, entries, room } = self;
        // An entry has a control byte too, and the table is never less than 7/16 full.
        let used = positions.len() + position.len() + entries.len() * 21;
        if used > *room
            || positions.try_reserve(position.len()).is_err()
            || entries.try_reserve(1, |entry| hash(entry.position(positions))).is_err()
        {
            positions.clear();
            entries.clear();
            return;
        }
        let entry = Entry { start: positions.len() as u32, length: position.len() as u16, needed };
        positions.extend_from_slice(position);
        entries.insert_unique(hash(position), entry, |entry| hash(entry.position(positions)));
    }
}
