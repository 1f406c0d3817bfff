//! How many cuts a word of a long set holds.
//!
//! A periodic row has periodic sets, whose words are equal, and so stored once, only if the
//! period divides the width.

use crate::Color;

/// The places at which a row is probed for a period.
const SAMPLES: usize = 256;

/// A shorter row has so few words that a period does not matter.
const MIN_RUNS: usize = 8 * SAMPLES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Width(u8);

impl Default for Width {
    /// Every period up to 6 divides 60.
    fn default() -> Self {
        Self(60)
    }
}

impl Width {
    /// The default, unless clearly more of the runs' colors repeat at another width.
    pub fn fitting(colors: &[Color]) -> Self {
        let default = Self::default();
        if colors.len() < MIN_RUNS {
            return default;
        }
        let repeats = |&Self(width): &Self| {
            let places = (0..colors.len() - 64).step_by(colors.len() / SAMPLES);
            places.filter(|&run| colors[run] == colors[run + usize::from(width)]).count()
        };
        let best = (34..=64).step_by(2).map(Self).max_by_key(repeats).unwrap_or(default);
        if repeats(&best) > repeats(&default) + SAMPLES / 4 { best } else { default }
    }

    /// A word that holds all its cuts.
    #[inline]
    pub fn ones(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }

    /// A cut's word, and its bit as a mask.
    #[inline]
    pub fn locate(self, cut: usize) -> (u32, u64) {
        let (cut, width) = (cut as u32, u32::from(self.0));
        (cut / width, 1 << (cut % width))
    }

    #[inline]
    pub fn cut(self, word: u32, bit: u32) -> usize {
        word as usize * usize::from(self.0) + bit as usize
    }
}
