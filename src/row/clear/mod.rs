//! Leaves the fewest blocks, from the sets of cuts at which each clearable stretch can start.
//!
//! [`table`] holds the recurrence and [`trace`] turns it into clicks. Both work on any [`sets`]:
//! [`short`] ones of a few words, or [`long`] ones that are run-length coded.

mod long;
mod pieces;
mod sets;
mod short;
mod spans;
mod table;
mod trace;
mod two_colors;
mod union;
mod width;

use self::long::Long;
use self::sets::Sets;
use self::short::Short;
use self::table::Table;
use super::answer::Recorder;
use super::runs::Runs;
use crate::SolveError;
use crate::meter::Meter;

/// The tables for short rows, kept from row to row. A long row's table is not worth keeping.
#[derive(Clone, Debug, Default)]
pub(super) struct Clearer {
    one_word: Table<Short<1>>,
    two_words: Table<Short<2>>,
    three_words: Table<Short<3>>,
    four_words: Table<Short<4>>,
}

impl Clearer {
    /// The fewest blocks that a game can leave. A `recorder` hears that game's clicks.
    pub fn fewest_left(
        &mut self,
        runs: &Runs,
        min_group: usize,
        mut recorder: Option<&mut Recorder>,
        meter: &mut Meter,
    ) -> Result<usize, SolveError> {
        // Every run can go as it stands.
        if min_group == 1 {
            if let Some(recorder) = recorder {
                recorder.walk(0..runs.len(), |_, _, _| Ok(None))?;
            }
            return Ok(0);
        }
        if min_group == 2 && two_colors::try_to_clear(runs, recorder.as_deref_mut()) {
            return Ok(0);
        }
        // A set needs a bit for each cut.
        match (runs.len() + 1).div_ceil(64) {
            1 => solve(&mut self.one_word, runs, min_group, recorder, meter),
            2 => solve(&mut self.two_words, runs, min_group, recorder, meter),
            3 => solve(&mut self.three_words, runs, min_group, recorder, meter),
            4 => solve(&mut self.four_words, runs, min_group, recorder, meter),
            _ => solve(&mut Table::<Long>::default(), runs, min_group, recorder, meter),
        }
    }
}

fn solve<S: Sets>(
    table: &mut Table<S>,
    runs: &Runs,
    min_group: usize,
    recorder: Option<&mut Recorder>,
    meter: &mut Meter,
) -> Result<usize, SolveError> {
    let left = table.fill(runs, min_group, meter)?;
    if let Some(recorder) = recorder {
        table.trace(runs, recorder, meter)?;
    }
    Ok(left)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::row::Answer;
    use crate::{Budget, Color, Rules};

    fn answer<S: Sets>(table: &mut Table<S>, row: &[Color], min_group: usize) -> (usize, Answer) {
        let (budget, mut runs, mut waiting) = (Budget::default(), Runs::default(), Vec::new());
        let (meter, rules) = (&mut Meter::new(&budget), Rules::default().with_min_group(min_group));
        runs.read(row, meter).unwrap();
        let mut recorder = Recorder::new(&runs, rules, &mut waiting, meter).unwrap();
        let left = solve(table, &runs, min_group, Some(&mut recorder), meter).unwrap();
        (left, recorder.finish(left == 0))
    }

    /// Small rows otherwise meet only the sets of one word, which are checked by literal play.
    #[test]
    fn every_kind_of_set_gives_the_same_game_on_every_small_row() {
        let mut tables = Clearer::default();
        for (number, min_group) in (0..3u32.pow(9)).flat_map(|number| [(number, 2), (number, 3)]) {
            let row: Vec<Color> = (0..10).map(|at| (number / 3u32.pow(at) % 3) as Color).collect();
            let expected = answer(&mut tables.one_word, &row, min_group);
            assert_eq!(answer(&mut tables.two_words, &row, min_group), expected);
            assert_eq!(answer(&mut tables.three_words, &row, min_group), expected);
            assert_eq!(answer(&mut tables.four_words, &row, min_group), expected);
            assert_eq!(answer(&mut Table::<Long>::default(), &row, min_group), expected);
        }
    }
}
