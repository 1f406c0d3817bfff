//! Zuma played to the letter, replayed in the usual way, and solved by trying everything.

#![allow(dead_code, reason = "each test and benchmark uses its own part")]

use std::collections::HashMap;
use std::ops::Range;

/// Plays a shot, and tells each run that vanishes as a range of the row as it then stands.
pub fn shoot(row: &mut Vec<u16>, mut at: usize, color: u16) -> Vec<Range<usize>> {
    row.insert(at, color);
    let mut collapses = Vec::new();
    loop {
        let start = at - row[..at].iter().rev().take_while(|&&block| block == row[at]).count();
        let end = at + row[at..].iter().take_while(|&&block| block == row[at]).count();
        if end - start < 3 {
            return collapses;
        }
        collapses.push(start..end);
        row.drain(start..end);
        at = start;
        if at == 0 || row.get(at) != Some(&row[at - 1]) {
            return collapses;
        }
    }
}

/// The fewest shots that empty the row: a memoised search of every color in every gap.
pub fn fewest_shots(row: &[u16], hand: &[u16]) -> Option<usize> {
    type Memo = HashMap<(Vec<u16>, Vec<u16>), Option<usize>>;
    fn search(row: Vec<u16>, hand: Vec<u16>, memo: &mut Memo) -> Option<usize> {
        if row.is_empty() || hand.is_empty() {
            return row.is_empty().then_some(0);
        }
        let position = (row, hand);
        if let Some(&fewest) = memo.get(&position) {
            return fewest;
        }
        let (row, hand) = &position;
        let mut fewest = None;
        for index in (0..hand.len()).filter(|&index| index == 0 || hand[index - 1] != hand[index]) {
            for at in 0..=row.len() {
                let (mut row, mut hand) = (copy_with_room(row), hand.clone());
                shoot(&mut row, at, hand.remove(index));
                let shots = search(row, hand, memo).map(|shots| shots + 1);
                fewest = fewest.into_iter().chain(shots).min();
            }
        }
        memo.insert(position, fewest);
        fewest
    }
    let mut hand = hand.to_vec();
    hand.sort_unstable();
    search(row.to_vec(), hand, &mut Memo::new())
}

fn copy_with_room(row: &[u16]) -> Vec<u16> {
    let mut copy = Vec::with_capacity(row.len() + 1);
    copy.extend_from_slice(row);
    copy
}

/// The usual solution for long rows: a list of arrays of up to 2,048 letters, none of them empty.
///
/// The list is a vector and letters are bytes, which are both in its favor.
pub struct ArrayList {
    arrays: Vec<Vec<u8>>,
}

impl ArrayList {
    const CAPACITY: usize = 2048;

    fn array(letters: impl Iterator<Item = u8>) -> Vec<u8> {
        let mut array = Vec::with_capacity(Self::CAPACITY);
        array.extend(letters);
        array
    }

    pub fn new(row: &[u16]) -> Self {
        let array = |piece: &[u16]| Self::array(piece.iter().map(|&color| color as u8));
        Self { arrays: row.chunks(Self::CAPACITY * 3 / 4).map(array).collect() }
    }

    pub fn row(&self) -> Vec<u16> {
        self.arrays.iter().flatten().map(|&letter| letter.into()).collect()
    }

    /// Inserts the letter, scans outward for the whole chain reaction, and then removes it at once.
    pub fn shoot(&mut self, at: usize, color: u16) {
        let shot = self.insert(at, color as u8);
        // Each is a gap, as an array and an offset in it.
        let (mut start, mut end) = (shot, shot);
        let mut letter = color as u8;
        loop {
            let (mut left, mut right, mut run) = (start, end, 0);
            while self.before(&mut left) == Some(letter) {
                (left.1, run) = (left.1 - 1, run + 1);
            }
            while self.after(&mut right) == Some(letter) {
                (right.1, run) = (right.1 + 1, run + 1);
            }
            if run < 3 {
                break;
            }
            (start, end) = (left, right);
            match self.before(&mut left) {
                Some(next) if self.after(&mut right) == Some(next) => letter = next,
                _ => break,
            }
        }
        if start != end {
            self.remove(start, end);
        }
    }

    fn insert(&mut self, mut at: usize, letter: u8) -> (usize, usize) {
        if self.arrays.is_empty() {
            self.arrays.push(Self::array(std::iter::empty()));
        }
        let mut array = 0;
        while at > self.arrays[array].len() {
            at -= self.arrays[array].len();
            array += 1;
        }
        if self.arrays[array].len() == Self::CAPACITY {
            let half = Self::CAPACITY / 2;
            let second = Self::array(self.arrays[array].drain(half..));
            self.arrays.insert(array + 1, second);
            if at > half {
                (array, at) = (array + 1, at - half);
            }
        }
        self.arrays[array].insert(at, letter);
        (array, at)
    }

    /// The letter before a gap, which moves to that letter's array.
    fn before(&self, gap: &mut (usize, usize)) -> Option<u8> {
        if gap.1 == 0 {
            let array = gap.0.checked_sub(1)?;
            *gap = (array, self.arrays[array].len());
        }
        Some(self.arrays[gap.0][gap.1 - 1])
    }

    /// The letter after a gap, which moves to that letter's array.
    fn after(&self, gap: &mut (usize, usize)) -> Option<u8> {
        if gap.1 == self.arrays[gap.0].len() {
            self.arrays.get(gap.0 + 1)?;
            *gap = (gap.0 + 1, 0);
        }
        Some(self.arrays[gap.0][gap.1])
    }

    fn remove(&mut self, start: (usize, usize), end: (usize, usize)) {
        if start.0 == end.0 {
            self.arrays[start.0].drain(start.1..end.1);
        } else {
            self.arrays[start.0].truncate(start.1);
            self.arrays[end.0].drain(..end.1);
            self.arrays.drain(start.0 + 1..end.0);
            if self.arrays[start.0 + 1].is_empty() {
                self.arrays.remove(start.0 + 1);
            }
        }
        if self.arrays[start.0].is_empty() {
            self.arrays.remove(start.0);
        }
    }
}
