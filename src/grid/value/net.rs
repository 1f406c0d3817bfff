//! A small neural network that turns a position's features into what it is still worth.
//!
//! It multiplies and adds in separate steps and in a fixed order, so every platform agrees.

use fearless_simd::prelude::*;

use super::features::{BATCH, FEATURES};
use crate::Scoring;
use crate::grid::aim::Aim;

/// The inputs that all positions with the same number of blocks share. The first is 1.
pub const CONTEXT: usize = 9;
/// The outputs: see [`worth`].
pub const HEADS: usize = 6;
const FIRST: usize = 64;
const SECOND: usize = 32;

/// Each layer's inputs and outputs. Its first input is 1, and all but the last are rectified.
pub const LAYERS: [(usize, usize); 3] =
    [(CONTEXT + FEATURES, FIRST), (1 + FIRST, SECOND), (1 + SECOND, HEADS)];

/// The weights, laid out for speed.
pub struct Net {
    context: [[f32; FIRST]; CONTEXT],
    /// The whole-number weights of two features at a time, each in one half of a word.
    pairs: [[u32; FIRST]; FEATURES / 2],
    /// What 1 stands for among each unit's whole-number weights.
    steps: [f32; FIRST],
    second: [[f32; SECOND]; 1 + FIRST],
    heads: [[f32; HEADS]; 1 + SECOND],
}

/// What a count of 1 is as an input, so that boards of all sizes look alike.
pub fn input_scale(blocks: usize) -> f32 {
    32.0 / (blocks + 32) as f32
}

/// The inputs that depend only on the rules, the number of blocks and the caution.
pub fn context(aim: &Aim, blocks: usize, caution: f32) -> [f32; CONTEXT] {
    let (scoring, min_group) = (aim.rules.scoring, aim.rules.min_group);
    let flag = |holds: bool| f32::from(u8::from(holds));
    [
        1.0,
        caution - 1.0,
        input_scale(blocks),
        blocks.min(1024) as f32 / (blocks.min(1024) + 256) as f32,
        flag(min_group < 2),
        flag(min_group > 2) + 0.5 * flag(min_group > 3),
        flag(aim.for_score && scoring == Scoring::SameGame),
        flag(aim.for_score && scoring == Scoring::PopStar),
        flag(aim.for_score && aim.rules.points(2) > 0)
            + flag(aim.for_score && aim.rules.points(1) > 0),
    ]
}

/// What a position is still worth, from the outputs and from what is at stake in each.
///
/// The first three stakes follow from what the commonest colors would earn in one click each, and
/// the first is counted on. Then come the number of blocks, the bonus for an empty board, whose
/// output is squashed to a chance, and the caution.
#[inline(always)]
pub fn worth(heads: [f32; HEADS], stakes: [f32; HEADS]) -> f32 {
    let chance = 0.5 + 0.5 * heads[4] / (1.0 + heads[4] * heads[4]).sqrt();
    stakes[0] * (1.0 + 0.1 * heads[0])
        + stakes[1] * heads[1]
        + stakes[2] * heads[2]
        + stakes[3] * heads[3]
        + stakes[4] * chance
        + stakes[5] * heads[5]
}

/// How fast [`worth`] changes with each output.
pub fn slopes(heads: [f32; HEADS], mut stakes: [f32; HEADS]) -> [f32; HEADS] {
    let square = 1.0 + heads[4] * heads[4];
    stakes[0] *= 0.1;
    stakes[4] *= 0.5 / (square * square.sqrt());
    stakes
}

impl Net {
    /// Takes the weights of [`LAYERS`] in turn, each input's together.
    pub fn new(weights: &[f32]) -> Self {
        let (first, rest) = weights.split_at(LAYERS[0].0 * FIRST);
        let (second, heads) = rest.split_at(LAYERS[1].0 * SECOND);
        let (context, features) = first.as_chunks::<FIRST>().0.split_at(CONTEXT);
        let steps: [f32; FIRST] = std::array::from_fn(|unit| {
            features.iter().fold(1.0, |most, row| row[unit].abs().max(most)) / 32767.0
        });
        let whole = |row: usize, unit: usize| {
            u32::from((features[row][unit] / steps[unit]).round() as i16 as u16)
        };
        Self {
            context: std::array::from_fn(|row| context[row]),
            pairs: std::array::from_fn(|pair| {
                std::array::from_fn(|unit| whole(2 * pair, unit) | whole(2 * pair + 1, unit) << 16)
            }),
            steps,
            second: std::array::from_fn(|row| second.as_chunks().0[row]),
            heads: std::array::from_fn(|row| heads.as_chunks().0[row]),
        }
    }

    /// The network for the positions that have `blocks` blocks.
    pub(super) fn at(&self, aim: &Aim, blocks: usize, caution: f32) -> Stage<'_> {
        let mut biases = [0.0; FIRST];
        for (input, row) in context(aim, blocks, caution).into_iter().zip(&self.context) {
            biases.iter_mut().zip(row).for_each(|(bias, weight)| *bias += input * weight);
        }
        Stage { net: self, biases, scales: self.steps.map(|step| step * input_scale(blocks)) }
    }
}

/// A [`Net`] with its context filled in.
pub struct Stage<'a> {
    net: &'a Net,
    biases: [f32; FIRST],
    scales: [f32; FIRST],
}

/// The units that are summed together, so that their sums stay in registers.
const TILE: usize = 8;

impl Stage<'_> {
    /// The outputs for the first `count` positions of a batch.
    #[inline(always)]
    pub fn run<S: Simd>(
        &self,
        simd: S,
        features: &[[u16; BATCH]; FEATURES],
        count: usize,
    ) -> [[f32; BATCH]; HEADS] {
        let (lanes, zero) = (S::f32s::LEN, S::f32s::splat(simd, 0.0));
        let mut pairs = [[0_u32; BATCH]; FEATURES / 2];
        for (pairs, [low, high]) in pairs.iter_mut().zip(features.as_chunks().0) {
            for lane in 0..BATCH {
                pairs[lane] = u32::from(low[lane]) | u32::from(high[lane]) << 16;
            }
        }
        let mut outputs = [[0.0; BATCH]; HEADS];
        for lane in (0..count.min(BATCH)).step_by(lanes) {
            let mut first = [zero; FIRST];
            for tile in (0..FIRST).step_by(TILE) {
                let mut sums = [S::i32s::splat(simd, 0); TILE];
                for (pairs, weights) in pairs.iter().zip(&self.net.pairs) {
                    let pairs: S::i16s =
                        S::u32s::from_slice(simd, &pairs[lane..][..lanes]).bitcast();
                    for (sum, &weights) in sums.iter_mut().zip(&weights[tile..tile + TILE]) {
                        let weights: S::i16s = S::u32s::splat(simd, weights).bitcast();
                        *sum += pairs.pairwise_dot_product(weights);
                    }
                }
                for (unit, sum) in (tile..).zip(sums) {
                    let sum = sum.to_float::<S::f32s>() * self.scales[unit] + self.biases[unit];
                    first[unit] = sum.max(zero);
                }
            }
            let mut second = [zero; SECOND];
            for tile in (0..SECOND).step_by(TILE) {
                let sums = dense::<S, TILE, SECOND>(&first, &self.net.second, tile);
                for (unit, sum) in (tile..).zip(sums) {
                    second[unit] = sum.max(zero);
                }
            }
            let heads = dense::<S, HEADS, HEADS>(&second, &self.net.heads, 0);
            for (head, outputs) in heads.into_iter().zip(&mut outputs) {
                head.store_slice(&mut outputs[lane..][..lanes]);
            }
        }
        outputs
    }
}

/// The sums of `UNITS` units from `first` on. The first row of `weights` holds the biases.
#[inline(always)]
fn dense<S: Simd, const UNITS: usize, const ALL: usize>(
    inputs: &[S::f32s],
    weights: &[[f32; ALL]],
    first: usize,
) -> [S::f32s; UNITS] {
    let mut sums = [inputs[0]; UNITS];
    for (sum, &bias) in sums.iter_mut().zip(&weights[0][first..first + UNITS]) {
        *sum = S::f32s::splat(sum.token(), bias);
    }
    for (&input, weights) in inputs.iter().zip(&weights[1..]) {
        for (sum, &weight) in sums.iter_mut().zip(&weights[first..first + UNITS]) {
            *sum += input * weight;
        }
    }
    sums
}
