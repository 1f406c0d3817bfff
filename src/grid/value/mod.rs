//! Estimates what a position is still worth, with a network learned from the search's own games.

mod features;
mod groups;
mod lanes;
mod net;
mod patterns;
mod steps;
mod strip;
mod view;

use std::sync::LazyLock;

use fearless_simd::{Simd, dispatch};

pub use features::{BATCH, FEATURES};
use features::{Describer, Sheet};
pub use net::{CONTEXT, HEADS, LAYERS, Net, context, input_scale, slopes, worth};

use super::aim::Aim;
use super::bits::Column;
use super::playout::Mover;
use crate::Rules;

impl Net {
    /// Reads weights that were written as little-endian `f32`s.
    fn from_bytes(bytes: &[u8]) -> Self {
        Self::new(&Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word))))
    }

    /// The built-in network for a game that starts with this many colors and blocks.
    pub(super) fn built_in(aim: &Aim, colors: usize, blocks: usize) -> &'static Self {
        static SAMEGAME: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("samegame.bin")));
        static SCORE: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("score.bin")));
        static CLEAR: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("clear.bin")));
        match aim.for_score {
            true if aim.rules == Rules::default() && colors == 5 && blocks <= 256 => &SAMEGAME,
            true => &SCORE,
            false => &CLEAR,
        }
    }
}

/// What is thought of one position.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// What good play is expected to add from here.
    pub worth: f32,
    /// What no play can add more than.
    pub bound: i32,
    /// The game is over, and `bound` is its ending. A smallest group above 2 hides some ends.
    pub over: bool,
    /// Some color has too few blocks ever to go.
    pub stuck: bool,
    /// Stands for the two commonest colors, and for roughly how many blocks each has.
    pub leaders: u32,
}

/// Hears of each batch in turn: its estimates, its stakes and its features.
type Listener<'a> = &'a mut dyn FnMut(&[Estimate], &[[f32; HEADS]], &[[u16; BATCH]; FEATURES]);

/// Values the positions of one game.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub mover: Mover,
    pub aim: &'a Aim,
    pub net: &'a Net,
    /// How little the estimates count on luck. The networks learned it from 0.5 to 2.3.
    pub caution: f32,
    /// From 0 to 2: how much more than the network to expect of the second and third colors.
    pub hope: f32,
}

impl Judge<'_> {
    /// Values `positions`, which all have `blocks` blocks, and tells `listener` batch by batch.
    pub fn estimate<C: Column>(self, blocks: usize, positions: &[&[C]], listener: Listener) {
        dispatch!(self.mover.level, simd => self.estimate_with(simd, blocks, positions, listener));
    }

    #[inline(always)]
    fn estimate_with<S: Simd, C: Column>(
        self,
        simd: S,
        blocks: usize,
        positions: &[&[C]],
        listener: Listener,
    ) {
        let (aim, layout) = (self.aim, self.mover.layout);
        let stage = self.net.at(aim, blocks, self.caution);
        let mut describer = Describer::new(simd, layout);
        let mut sheet = Sheet::new();
        let mut estimates = [Estimate::default(); BATCH];
        let mut stakes = [[0.0; HEADS]; BATCH];
        let spread = aim.unit() * (blocks + 32) as f32;
        for batch in positions.chunks(BATCH) {
            simd.vectorize(
                #[inline(always)]
                || describer.describe(batch, &mut sheet),
            );
            let heads = simd.vectorize(
                #[inline(always)]
                || stage.run(simd, &sheet.features, batch.len()),
            );
            for lane in 0..batch.len() {
                let counts = (0..layout.colors).map(|rank| sheet.count(rank, lane));
                let one_click = |rank: usize| aim.reward(sheet.count(rank, lane)) as f32;
                let stuck = aim.stuck(counts.clone());
                let bonus = aim.ending(stuck).max(0) as f32;
                // The factors put the outputs on about the same scale.
                stakes[lane] = [
                    one_click(0),
                    0.25 * one_click(1),
                    0.25 * one_click(2),
                    spread,
                    bonus,
                    200.0 * aim.unit() * (self.caution - 1.0),
                ];
                let over = blocks == 0 || layout.min_group > 1 && sheet.lone(lane) == blocks;
                let bound = if over { aim.ending(blocks) } else { aim.bound(counts) };
                let heads = [0, 1, 2, 3, 4, 5].map(|head| heads[head][lane]);
                let hoped_for = self.hope * (stakes[lane][1] + stakes[lane][2]);
                let worth = worth(heads, stakes[lane]) + hoped_for;
                let leaders = sheet.leaders(lane);
                estimates[lane] = Estimate { worth, bound, over, stuck: stuck > 0, leaders };
            }
            listener(&estimates[..batch.len()], &stakes, &sheet.features);
        }
    }
}
