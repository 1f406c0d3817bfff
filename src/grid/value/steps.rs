//! The rough steps ahead that the features look at, and what is measured after each.

use super::view::Removal::{self, Blocks, Groups, Largest};

/// What is measured on a view, besides its lone blocks.
pub struct Measures {
    /// The ranks of the colors whose largest group is measured.
    pub largest: &'static [usize],
    /// The ranks of the colors whose near misses are measured.
    pub nearly_joined: &'static [usize],
    pub pieces: bool,
    pub spread: bool,
}

pub struct Step {
    /// It starts from the position itself, and not from the step before.
    pub afresh: bool,
    pub removal: Removal,
    pub measures: Measures,
}

const NOTHING: Measures =
    Measures { largest: &[], nearly_joined: &[], pieces: false, spread: false };
const SPREAD: Measures = Measures { spread: true, ..NOTHING };
const BOTH: Measures = closely(&[0, 1]);
/// What is measured on the position itself.
pub const NOW: Measures = Measures { largest: &[0, 1, 2, 3, 4], spread: true, ..BOTH };

const POP_SECOND: Removal = Groups([false, true, false]);
const POP_MINOR: Removal = Groups([false, false, true]);
const POP_OTHERS: Removal = Groups([false, true, true]);
const POP_ALL: Removal = Groups([true; 3]);
const TAKE_MAIN: Removal = Blocks([true, false, false]);

pub const STEPS: &[Step] = &[
    // The plan that saves two colors.
    first(POP_MINOR, BOTH),
    then(POP_MINOR, NOTHING),
    then(POP_MINOR, BOTH),
    then(POP_SECOND, NOTHING),
    then(POP_OTHERS, NOTHING),
    then(POP_OTHERS, largest(&[0])),
    then(TAKE_MAIN, NOTHING),
    then(POP_OTHERS, NOTHING),
    then(POP_OTHERS, SPREAD),
    // The plan that saves one.
    first(POP_OTHERS, NOTHING),
    then(POP_OTHERS, Measures { nearly_joined: &[0], ..largest(&[0]) }),
    then(TAKE_MAIN, NOTHING),
    then(POP_MINOR, Measures { largest: &[1], ..SPREAD }),
    // The main color goes first.
    first(TAKE_MAIN, largest(&[1, 2, 3, 4])),
    then(POP_MINOR, NOTHING),
    then(POP_MINOR, closely(&[1])),
    then(POP_OTHERS, NOTHING),
    // All the minor colors go, or all but they.
    first(Blocks([false, false, true]), BOTH),
    first(Blocks([true, true, false]), largest(&[2])),
    then(POP_MINOR, NOTHING),
    // The two large clicks are made as things stand, in either order.
    first(Largest(1), NOTHING),
    then(POP_MINOR, NOTHING),
    then(POP_MINOR, Measures { largest: &[], ..closely(&[0]) }),
    then(Largest(0), NOTHING),
    then(POP_ALL, NOTHING),
    then(POP_ALL, NOTHING),
    first(Largest(0), NOTHING),
    then(POP_MINOR, NOTHING),
    then(Largest(1), NOTHING),
    then(POP_ALL, NOTHING),
    then(POP_ALL, NOTHING),
];

const fn first(removal: Removal, measures: Measures) -> Step {
    Step { afresh: true, removal, measures }
}

const fn then(removal: Removal, measures: Measures) -> Step {
    Step { afresh: false, removal, measures }
}

const fn largest(ranks: &'static [usize]) -> Measures {
    Measures { largest: ranks, ..NOTHING }
}

const fn closely(ranks: &'static [usize]) -> Measures {
    Measures { largest: ranks, nearly_joined: ranks, pieces: true, spread: false }
}

/// How much is measured on the position and after all the steps.
pub struct Totals {
    pub counts: usize,
    /// The largest groups among the measures.
    pub traces: usize,
}

pub const TOTALS: Totals = {
    let mut totals = Totals { counts: NOW.counts(), traces: NOW.largest.len() };
    let mut rest = STEPS;
    while let [step, later @ ..] = rest {
        totals.counts += step.measures.counts() + 7 * matches!(step.removal, Largest(_)) as usize;
        totals.traces += step.measures.largest.len();
        rest = later;
    }
    totals
};

impl Measures {
    const fn counts(&self) -> usize {
        5 + 7 * self.largest.len()
            + 6 * (self.nearly_joined.len() + self.pieces as usize)
            + 15 * self.spread as usize
    }
}
