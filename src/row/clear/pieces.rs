//! Bit sets in which a stretch of equal words is stored once.

/// The words from the end of the previous piece up to `end`, each of them equal to `bits`.
///
/// A set is a slice of pieces from word 0 on. Neighbours differ, and all later words are zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
pub(super) struct Piece {
    pub bits: u64,
    pub end: u32,
}

/// Writes a set into room that is already there, and joins equal neighbours without a branch.
pub(super) struct Writer<'a> {
    pieces: &'a mut [Piece],
    last: Option<u64>,
    pub len: usize,
}

impl<'a> Writer<'a> {
    #[inline]
    pub fn new(pieces: &'a mut [Piece]) -> Self {
        Self { pieces, last: None, len: 0 }
    }

    #[inline]
    pub fn push(&mut self, piece: Piece) {
        self.len += usize::from(self.last != Some(piece.bits));
        self.pieces[self.len - 1] = piece;
        self.last = Some(piece.bits);
    }
}

pub(super) fn contains(set: &[Piece], (word, bit): (u32, u64)) -> bool {
    let holder = set.partition_point(|piece| piece.end <= word);
    set.get(holder).is_some_and(|piece| piece.bits & bit != 0)
}

/// The first word of the stretch that holds `word`, and its bits.
///
/// `count` only falls: it is at least the number of pieces that start at or below `word`.
#[inline]
pub(super) fn seek(set: &[Piece], count: &mut usize, word: u32) -> (u32, u64) {
    while let Some((piece, below)) = set[..*count].split_last() {
        if piece.end <= word {
            return (piece.end, 0);
        }
        let start = below.last().map_or(0, |previous| previous.end);
        if start <= word {
            return (start, piece.bits);
        }
        *count -= 1;
    }
    (0, 0)
}

/// Writes the union of two sets to the start of `out`, and returns its length.
#[inline]
pub(super) fn merge(first: &[Piece], second: &[Piece], out: &mut Vec<Piece>) -> usize {
    // Two more leave room for `insert_highest`.
    if out.len() < first.len() + second.len() + 2 {
        out.resize(first.len() + second.len() + 2, Piece::default());
    }
    let mut out = Writer::new(out);
    let (mut in_first, mut in_second) = (0, 0);
    while let (Some(&a), Some(&b)) = (first.get(in_first), second.get(in_second)) {
        out.push(Piece { bits: a.bits | b.bits, end: a.end.min(b.end) });
        in_first += usize::from(a.end <= b.end);
        in_second += usize::from(b.end <= a.end);
    }
    let rest = if in_first < first.len() { &first[in_first..] } else { &second[in_second..] };
    rest.iter().for_each(|&piece| out.push(piece));
    out.len
}

/// Adds a bit above all members of the set in `pieces[..len]`, and returns the new length.
#[inline]
pub(super) fn insert_highest(pieces: &mut [Piece], mut len: usize, place: (u32, u64)) -> usize {
    let (word, mut bits) = place;
    let end_of = |pieces: &[Piece]| pieces.last().map_or(0, |piece| piece.end);
    let end = end_of(&pieces[..len]);
    if end > word {
        bits |= pieces[len - 1].bits;
        pieces[len - 1].end = word;
        len -= usize::from(end_of(&pieces[..len - 1]) == word);
    } else if end < word {
        pieces[len] = Piece { bits: 0, end: word };
        len += 1;
    }
    len += usize::from(pieces[..len].last().is_none_or(|piece| piece.bits != bits));
    pieces[len - 1] = Piece { bits, end: word + 1 };
    len
}
