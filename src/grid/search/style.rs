//! How a campaign is spent and how bold its passes are, as tuned for each goal on generated boards.

use rand::RngExt;

use crate::generate::Random;
use crate::grid::aim::Aim;
use crate::grid::value::Judge;

/// The caution that a beam of width 1 adds. A wide one can count on some line's getting lucky.
const NARROW_CAUTION: f32 = 1.4;

#[derive(Clone, Copy)]
pub struct Style {
    /// The first campaign's effort, times the bits in a column. Less leaves vector lanes empty.
    pub first: f64,
    /// Each campaign's effort, beside the one before.
    pub growth: f64,
    /// The share of a campaign that goes to passes from the start.
    pub from_the_start: f64,
    /// The width of the other passes as a share of the effort, before it grows as they get shorter.
    pub restart: f64,
    /// The least caution, which ever wider beams approach.
    caution: f32,
    /// Passes draw up to this much more, which makes them part ways.
    caution_range: f32,
    /// The hope for each doubling of the width past 128. The network learned from a narrow beam,
    /// and a wide one gathers the other colors better.
    hope: f32,
}

/// This search uses its whole budget, and the early clicks matter most.
const FOR_POINTS: Style = Style {
    first: 112.0,
    growth: 12.0,
    from_the_start: 0.6,
    restart: 0.26,
    caution: 0.42,
    caution_range: 0.3,
    hope: 0.2,
};

/// This one ends at an empty board, so it grows in small steps, and the late clicks matter most.
const FOR_CLEARING: Style = Style {
    first: 44.0,
    growth: 2.7,
    from_the_start: 0.3,
    restart: 0.35,
    caution: 1.1,
    caution_range: 1.0,
    hope: 0.0,
};

impl Style {
    pub fn of(aim: &Aim) -> Self {
        if aim.for_score { FOR_POINTS } else { FOR_CLEARING }
    }

    /// The clicks of a game that a pass keeps, when the share `done` of its campaign is over.
    ///
    /// At first it keeps none. Then the clicks that it drops dwindle to about 20, quickly in a long
    /// game. Square roots are the only powers that every platform rounds alike.
    pub fn kept_clicks(self, clicks: usize, done: f64) -> usize {
        // Passes from the start stop early, as the last one runs past this mark.
        if done < 0.7 * self.from_the_start {
            return 0;
        }
        let late = (done - self.from_the_start).max(0.0) / (1.0 - self.from_the_start);
        let (most, fewest) =
            ((clicks as f64).sqrt().sqrt(), (clicks.min(60) as f64 / 3.0).sqrt().sqrt());
        let root = most + (0.12 + 0.88 * late) * (fewest - most);
        clicks.saturating_sub((root * root * root * root).ceil() as usize)
    }

    /// Draws the caution and the hope of a pass of this width.
    pub fn temper<'a>(self, judge: Judge<'a>, width: usize, random: &mut Random) -> Judge<'a> {
        let caution = self.caution + NARROW_CAUTION / (width as f32).sqrt().sqrt();
        let hope = self.hope * (width.ilog2().clamp(7, 13) - 7) as f32;
        Judge {
            caution: caution + self.caution_range * random.random::<f32>(),
            hope: hope * (0.5 + random.random::<f32>()),
            ..judge
        }
    }
}
