//! A quick way to empty most rows of two colors, by clicks on two or more blocks.
//!
//! Their runs alternate, so a click always merges its neighbours, and the merged run can be
//! clicked next: the row *burns* outward from any long run. An odd number of runs burns away from
//! its middle one. Finding no such game proves nothing.

use std::ops::Range;

use crate::row::answer::Recorder;
use crate::row::runs::Runs;

/// How many ways to split an even number of runs are tried. A random row seldom needs a second.
const SPLITS: usize = 8;

/// Empties an odd number of runs: a burn from `helper` takes runs from the right until `center`
/// is in the middle, and a burn from there takes the rest.
struct Burn {
    stretch: Range<usize>,
    center: usize,
    helper: usize,
}

impl Burn {
    #[inline]
    fn find(stretch: Range<usize>, runs: &Runs) -> Option<Self> {
        let middle = stretch.start + stretch.len() / 2;
        let is_long = |&run: &usize| runs.size(run) > 1;
        let center = (stretch.start..middle + 1).rfind(is_long)?;
        let helper = (middle..stretch.end - (middle - center)).find(is_long)?;
        Some(Self { stretch, center, helper })
    }

    fn play(self, runs: &Runs, recorder: &mut Recorder) {
        let Self { stretch, center, helper } = self;
        let shift = stretch.start + stretch.len() / 2 - center;
        let pair = |middle: usize, step: usize| {
            if step == 0 {
                runs.size(middle)
            } else {
                runs.size(middle - step) + runs.size(middle + step)
            }
        };
        for step in 0..shift {
            recorder.click(helper - step, pair(helper, step));
        }
        let merged = helper - shift;
        for step in 0..=center - stretch.start {
            let size = match center + step {
                right if right < merged || step == 0 => pair(center, step),
                right if right == merged => runs.size(center - step) + pair(helper, shift),
                right => runs.size(center - step) + runs.size(right + 2 * shift),
            };
            recorder.click(center - step, size);
        }
    }
}

/// Whether a game was found that empties the row. A `recorder` hears its clicks.
///
/// It takes linear time.
#[inline]
pub(super) fn try_to_clear(runs: &Runs, recorder: Option<&mut Recorder>) -> bool {
    let (colors, count) = (runs.colors(), runs.len());
    if colors.get(2..).is_none_or(|later| later != &colors[..count - 2]) {
        return false;
    }
    let split = |cut| Some((Burn::find(cut..count, runs)?, Some(Burn::find(0..cut, runs)?)));
    let burns = if count % 2 == 1 {
        Burn::find(0..count, runs).map(|burn| (burn, None))
    } else {
        (((count / 2) | 1)..count).step_by(2).take(SPLITS).find_map(split)
    };
    let Some((right, left)) = burns else { return false };
    if let Some(recorder) = recorder {
        std::iter::once(right).chain(left).for_each(|burn| burn.play(runs, recorder));
    }
    true
}
