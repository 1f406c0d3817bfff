//! A union of run-length-coded sets in the making.
//!
//! It starts as pieces, and each set is merged in. A merge walks the whole union at about ten
//! cycles a piece, so a noisy union is spread over plain words, where a set costs only its own
//! pieces and far less for each.

use super::pieces::{self, Piece};
use super::width::Width;

/// A union is spread once it has this many pieces, and has been merged into more than once.
const NOISY: usize = 12;

/// Nor is it spread over more words than this for each piece, as all must be read back.
const WORDS_PER_PIECE: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Union {
    /// A word that holds all its cuts.
    ones: u64,
    /// While it is not spread, the union is the first `len` of these.
    pieces: Vec<Piece>,
    len: usize,
    /// `seek` has no more use for this many of the last pieces.
    passed: usize,
    merges: usize,
    scratch: Vec<Piece>,
    spread: Option<Spread>,
    /// All zero outside of `spread`.
    words: Vec<u64>,
}

/// Which words are in use: none is outside `low..high`.
#[derive(Clone, Copy, Debug)]
struct Spread {
    /// The words below this one are all ones, whatever is stored for them.
    full: usize,
    low: usize,
    high: usize,
}

impl Union {
    pub fn new(width: Width) -> Self {
        Self { ones: width.ones(), ..Self::default() }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.settle();
        (self.len, self.passed, self.merges) = (0, 0, 0);
    }

    /// Adds a set, and tells about how many steps that took.
    #[inline]
    pub fn add(&mut self, set: &[Piece]) -> usize {
        if self.len >= NOISY && self.merges > 1 && self.spread.is_none() {
            self.try_to_spread();
        }
        if let Some(spread) = &mut self.spread {
            return spread.add(set, self.ones, &mut self.words);
        }
        self.len = pieces::merge(&self.pieces[..self.len], set, &mut self.scratch);
        std::mem::swap(&mut self.pieces, &mut self.scratch);
        self.merges += 1;
        // A search's sets are below the passed pieces, but may extend the lowest of them.
        self.passed = self.passed.saturating_sub(1);
        self.len + set.len()
    }

    /// The first word of a stretch of equal words up to `word`, and its bits. `word` only falls.
    #[inline]
    pub fn seek(&mut self, word: u32) -> (u32, u64) {
        match self.spread {
            Some(spread) if (word as usize) < spread.full => (0, self.ones),
            Some(_) => (word, self.words.get(word as usize).copied().unwrap_or(0)),
            None => {
                let mut count = self.len - self.passed;
                let found = pieces::seek(&self.pieces, &mut count, word);
                self.passed = self.len - count;
                found
            }
        }
    }

    /// The union as pieces.
    #[inline]
    pub fn settle(&mut self) -> &[Piece] {
        if let Some(spread) = self.spread.take() {
            self.gather(spread);
        }
        &self.pieces[..self.len]
    }

    #[inline(never)]
    fn try_to_spread(&mut self) {
        let (first, high) = (self.pieces[0], self.pieces[self.len - 1].end as usize);
        let skipped = if [0, self.ones].contains(&{ first.bits }) { first.end as usize } else { 0 };
        if high - skipped <= WORDS_PER_PIECE * self.len {
            let mut spread = Spread { full: 0, low: high, high };
            spread.add(&self.pieces[..self.len], self.ones, &mut self.words);
            self.spread = Some(spread);
        }
    }

    #[inline(never)]
    fn gather(&mut self, Spread { full, low, high }: Spread) {
        let start = low.max(full);
        self.words[low.min(start)..start].fill(0);
        if self.pieces.len() < high - start + 2 {
            self.pieces.resize(high - start + 2, Piece::default());
        }
        let mut writer = pieces::Writer::new(&mut self.pieces);
        if full > 0 {
            writer.push(Piece { bits: self.ones, end: full as u32 });
        }
        if start > full {
            writer.push(Piece { bits: 0, end: start as u32 });
        }
        for (word, end) in self.words[start..high].iter_mut().zip(start as u32 + 1..) {
            writer.push(Piece { bits: std::mem::take(word), end });
        }
        (self.len, self.passed) = (writer.len, 0);
    }
}

impl Spread {
    #[inline]
    fn add(&mut self, set: &[Piece], ones: u64, words: &mut Vec<u64>) -> usize {
        let (Some(&first), Some(last)) = (set.first(), set.last()) else { return 0 };
        self.high = self.high.max(last.end as usize);
        if words.len() < self.high {
            words.resize(self.high, 0);
        }
        let words = &mut words[..self.high];
        let mut steps = set.len() / 2;
        let mut spread = |start: usize, Piece { bits, end }: Piece| {
            let last = end as usize - 1;
            words[last] |= bits;
            if (last - start) * usize::from(bits != 0) > 0 {
                words[start..last].iter_mut().for_each(|word| *word |= bits);
                steps += (last - start) / 16;
            }
        };
        let mut start = first.end as usize;
        match first.bits {
            0 => {}
            _ if { first.bits } == ones => self.full = self.full.max(start),
            _ => {
                spread(0, first);
                (start, self.low) = (0, 0);
            }
        }
        self.low = self.low.min(start.max(self.full));
        for [below, piece] in set.array_windows().rev() {
            if piece.end as usize <= self.full {
                break;
            }
            spread((below.end as usize).max(self.full), *piece);
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::generate::seeded;

    fn coded(words: &[u64]) -> Vec<Piece> {
        let mut end = 0;
        let piece = |equal: &[u64]| {
            end += equal.len() as u32;
            Piece { bits: equal[0], end }
        };
        words.chunk_by(|a, b| a == b).map(piece).collect()
    }

    #[test]
    fn a_union_is_the_same_as_one_of_plain_words() {
        let (mut union, random, mut spreads) = (Union::new(Width::default()), &mut seeded(1), 0);
        for _ in 0..3000 {
            let mut expected = Vec::new();
            for _ in 0..random.random_range(1..10) {
                let mut words = Vec::new();
                for _ in 0..random.random_range(0..30) {
                    let bits = [0, 0, 0, union.ones, 1, 2, 4, 8][random.random_range(0..8usize)];
                    words.extend(std::iter::repeat_n(bits, 1 << random.random_range(0..3)));
                }
                words.push(random.random_range(1..16));
                expected.resize(expected.len().max(words.len()), 0);
                expected.iter_mut().zip(&words).for_each(|(word, bits)| *word |= bits);
                union.add(&coded(&words));
            }
            spreads += usize::from(union.spread.is_some());
            for word in (0..expected.len()).rev() {
                let (first, bits) = union.seek(word as u32);
                assert!(expected[first as usize..=word].iter().all(|&word| word == bits));
            }
            let plain = |set: &[Piece]| set.iter().map(|p| (p.bits, p.end)).collect::<Vec<_>>();
            assert_eq!(plain(union.settle()), plain(&coded(&expected)));
            union.clear();
        }
        assert!(spreads > 1000);
    }
}
