//! Run-length-coded sets, for rows of any length.

use super::pieces::{self, Piece};
use super::sets::{Partners, Sets};
use super::spans::Span;
use super::union::Union;
use super::width::Width;
use crate::meter::Meter;
use crate::row::runs::Runs;
use crate::{Color, SolveError};

/// Steps within one piece before a search turns to spans. Random rows seldom take as many, and
/// would only fill memory with unions that serve once.
const PATIENCE: u32 = 16;

/// The steps that [`Meter`] is told for each set, besides one for each piece.
const STEPS_PER_SET: usize = 8;

/// Where a set's pieces are stored.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stored {
    start: u32,
    len: u32,
}

/// A walk down three lists at once: the cuts to look at, the color's ends, and the covered cuts.
pub(super) struct Search {
    color: Color,
    cuts: Stored,
    /// The words of the color's ends that are not passed yet.
    ends: Stored,
    word: u32,
    /// The bits of `word` that are not passed yet.
    unseen: u64,
    /// The steps that were taken in the current piece of `cuts`.
    steps: u32,
}

/// The sets of one row.
#[derive(Debug, Default)]
pub(super) struct Long {
    width: Width,
    pieces: Vec<Piece>,
    /// Color by color, each word that holds the end of one of its runs, as a piece of one word.
    ends: Vec<Piece>,
    /// Each color's part of `ends`, as far as the last search for that color had to look.
    colors: Vec<Stored>,
    /// Where each color's part of `ends` stops.
    stops: Vec<u32>,
    merged: Vec<Piece>,
    /// The unions in the making, innermost last, and after them some spare ones.
    unions: Vec<Union>,
    open: usize,
}

impl Stored {
    #[inline]
    fn of(self, pieces: &[Piece]) -> &[Piece] {
        &pieces[self.start as usize..][..self.len as usize]
    }
}

#[inline]
fn store(all: &mut Vec<Piece>, set: &[Piece], meter: &mut Meter) -> Result<Stored, SolveError> {
    meter.spend(STEPS_PER_SET);
    if set.is_empty() {
        return Ok(Stored::default());
    }
    meter.reserve(all, set.len())?;
    let start = u32::try_from(all.len()).map_err(|_| meter.refused())?;
    all.extend_from_slice(set);
    Ok(Stored { start, len: set.len() as u32 })
}

/// How many of `ends` are at or below `word`. It gallops, as the answer is mostly near the top.
#[inline]
fn count_up_to(ends: &[Piece], word: u32) -> usize {
    let (mut high, mut stride) = (ends.len(), 1);
    while high > 0 && ends[high - 1].end > word + 1 {
        let low = high.saturating_sub(stride);
        if ends[low].end <= word + 1 {
            return low + ends[low..high].partition_point(|piece| piece.end <= word + 1);
        }
        (high, stride) = (low, 2 * stride);
    }
    high
}

impl Search {
    /// Moves on to the words below `word`, if there are any.
    #[inline]
    fn pass(&mut self, word: u32) {
        (self.word, self.unseen) = (word.saturating_sub(1), if word == 0 { 0 } else { !0 });
    }
}

impl Sets for Long {
    const REPORTS: bool = true;

    type Set = Stored;
    /// A place in `unions`.
    type Union = usize;
    type Search = Search;

    fn prepare(&mut self, runs: &Runs, meter: &mut Meter) -> Result<(), SolveError> {
        let bound = runs.color_bound();
        let width = Width::fitting(runs.colors());
        let ends = |(&color, cut): (&Color, usize)| (usize::from(color), width.locate(cut));
        let run_ends = || runs.colors().iter().zip(1..).map(ends);
        // A counting sort, in which `stops` first holds the last word that each color was seen in.
        meter.fill(&mut self.colors, bound, Stored::default())?;
        meter.fill(&mut self.stops, bound, u32::MAX)?;
        for (color, (word, _)) in run_ends() {
            self.colors[color].len += u32::from(self.stops[color] != word);
            self.stops[color] = word;
        }
        let mut total = 0;
        for (color, stop) in self.colors.iter_mut().zip(&mut self.stops) {
            (color.start, *stop) = (total, total);
            total += std::mem::take(&mut color.len);
        }
        meter.fill(&mut self.ends, total as usize, Piece::default())?;
        for (color, (word, bit)) in run_ends() {
            let (stop, end) = (&mut self.stops[color], word + 1);
            let first = *stop == self.colors[color].start;
            *stop += u32::from(first || self.ends[*stop as usize - 1].end != end);
            let piece = &mut self.ends[*stop as usize - 1];
            *piece = Piece { bits: piece.bits | bit, end };
        }
        self.pieces.clear();
        (self.width, self.unions, self.open) = (width, Vec::new(), 0);
        Ok(())
    }

    #[inline]
    fn contains(&self, set: Stored, cut: usize) -> bool {
        pieces::contains(set.of(&self.pieces), self.width.locate(cut))
    }

    #[inline]
    fn open(&mut self) -> usize {
        if self.open == self.unions.len() {
            self.unions.push(Union::new(self.width));
        }
        self.open += 1;
        self.open - 1
    }

    #[inline]
    fn add(&mut self, union: &mut usize, set: Stored, meter: &mut Meter) {
        meter.spend(STEPS_PER_SET + self.unions[*union].add(set.of(&self.pieces)));
    }

    #[inline]
    fn close(&mut self, union: usize, kept: bool, meter: &mut Meter) -> Result<Stored, SolveError> {
        self.open = union;
        let union = &mut self.unions[union];
        let set = store(&mut self.pieces, if kept { union.settle() } else { &[] }, meter);
        union.clear();
        set
    }

    #[inline]
    fn extended(
        &mut self,
        union: &usize,
        set: Stored,
        cut: usize,
        meter: &mut Meter,
    ) -> Result<Stored, SolveError> {
        let so_far = self.unions[*union].settle();
        let len = pieces::merge(so_far, set.of(&self.pieces), &mut self.merged);
        let len = pieces::insert_highest(&mut self.merged, len, self.width.locate(cut));
        meter.spend(len);
        store(&mut self.pieces, &self.merged[..len], meter)
    }

    #[inline]
    fn single(&mut self, cut: usize, meter: &mut Meter) -> Result<Stored, SolveError> {
        let mut set = [Piece::default(); 2];
        let len = pieces::insert_highest(&mut set, 0, self.width.locate(cut));
        store(&mut self.pieces, &set[..len], meter)
    }

    #[inline]
    fn search(&mut self, cuts: Stored, run: usize, color: Color) -> Search {
        // Runs come in rising or in falling order, so this moves little from call to call.
        let (ends, word) = (&mut self.colors[usize::from(color)], self.width.locate(run).0);
        let all = &self.ends[ends.start as usize..self.stops[usize::from(color)] as usize];
        while all.get(ends.len as usize).is_some_and(|piece| piece.end <= word + 1) {
            ends.len += 1;
        }
        ends.len = count_up_to(ends.of(&self.ends), word) as u32;
        Search { color, cuts, ends: *ends, word, unseen: !0, steps: 0 }
    }

    #[inline]
    fn next(&mut self, search: &mut Search, covered: &usize) -> Option<Partners> {
        let covered = &mut self.unions[*covered];
        while search.unseen != 0 || search.word > 0 {
            let word = search.word;
            let mut count = search.cuts.len as usize;
            let (first_word, cuts) = pieces::seek(search.cuts.of(&self.pieces), &mut count, word);
            if count != search.cuts.len as usize {
                (search.cuts.len, search.steps) = (count as u32, 0);
            }
            let (first_covered, done) = covered.seek(word);
            if cuts & !done == 0 {
                search.pass(if cuts == 0 { first_word } else { first_word.max(first_covered) });
                continue;
            }
            search.ends.len = count_up_to(search.ends.of(&self.ends), word) as u32;
            let ends = *search.ends.of(&self.ends).last()?;
            if ends.end <= word {
                search.pass(ends.end);
                continue;
            }
            search.steps += 1;
            if search.steps > PATIENCE && search.unseen == !0 {
                let span = Span::largest(search.color, cuts, first_word..word + 1, self.width);
                search.pass(span.words().start);
                return Some(Partners::Many(span));
            }
            let Some(bit) = (cuts & !done & ends.bits & search.unseen).checked_ilog2() else {
                search.pass(word);
                continue;
            };
            search.unseen = (1 << bit) - 1;
            return Some(Partners::One(self.width.cut(word, bit) - 1));
        }
        None
    }

    fn may_hold(&self, span: Span) -> bool {
        let (color, words) = (usize::from(span.color()), span.words());
        let ends = &self.ends[self.colors[color].start as usize..self.stops[color] as usize];
        let first = ends.partition_point(|piece| piece.end <= words.start);
        ends.get(first).is_some_and(|piece| piece.end <= words.end)
    }
}
