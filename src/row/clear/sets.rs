//! What the recurrence asks of a set of cuts.

use std::fmt::Debug;

use super::spans::Span;
use crate::meter::Meter;
use crate::row::runs::Runs;
use crate::{Color, SolveError};

/// One run that a later run may join, or many at once.
#[derive(Clone, Copy, Debug)]
pub(super) enum Partners {
    One(usize),
    Many(Span),
}

/// A store for one row's sets of cuts.
pub(super) trait Sets: Default {
    /// Whether a solve can last long enough to report its progress.
    const REPORTS: bool;

    /// A finished set. The default is empty.
    type Set: Copy + Debug + Default;
    /// A union in the making.
    type Union;
    /// How far a search for partners has come.
    type Search;

    /// Forgets all sets, and learns where each color is.
    fn prepare(&mut self, runs: &Runs, meter: &mut Meter) -> Result<(), SolveError>;

    fn contains(&self, set: Self::Set, cut: usize) -> bool;

    /// Starts an empty union, to be ended by `close` before any earlier one is.
    fn open(&mut self) -> Self::Union;

    fn add(&mut self, union: &mut Self::Union, set: Self::Set, meter: &mut Meter);

    /// Ends a union. The result is of no use unless it is `kept`.
    fn close(
        &mut self,
        union: Self::Union,
        kept: bool,
        meter: &mut Meter,
    ) -> Result<Self::Set, SolveError>;

    /// A union as it stands, with another set and a `cut` that is above all their members.
    fn extended(
        &mut self,
        union: &Self::Union,
        set: Self::Set,
        cut: usize,
        meter: &mut Meter,
    ) -> Result<Self::Set, SolveError>;

    fn single(&mut self, cut: usize, meter: &mut Meter) -> Result<Self::Set, SolveError>;

    /// Starts a search for the runs of `run`'s `color` that end at one of `cuts`.
    fn search(&mut self, cuts: Self::Set, run: usize, color: Color) -> Self::Search;

    /// The search's next runs, from right to left. It may pass over those that end in `covered`.
    fn next(&mut self, search: &mut Self::Search, covered: &Self::Union) -> Option<Partners>;

    /// Whether the span may hold a run of its color.
    fn may_hold(&self, _span: Span) -> bool {
        true
    }
}
