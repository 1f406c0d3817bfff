//! The rule of the game, played on one row.

use std::num::NonZeroU32;

use crate::Color;

/// The round, from 1, in which each block vanishes, or `None` for a block that stays.
///
/// `blocks` is the row with the new block already in it. Time and memory are linear.
pub fn cascade(blocks: &[Color]) -> Vec<Option<NonZeroU32>> {
    let length = blocks.len();
    let mut rounds = vec![None; length];
    // Each block's neighbours among those still there. An index past the row is a wall.
    let mut before: Vec<usize> = (0..length).map(|block| block.wrapping_sub(1)).collect();
    let mut after: Vec<usize> = (1..=length).collect();
    // The blocks that have a new neighbour on their right: only they can start a run.
    let mut touched: Vec<usize> = (0..length).collect();
    let mut vanishing = Vec::new();
    let mut round = NonZeroU32::MIN;
    while !touched.is_empty() {
        for left in touched.drain(..) {
            let right = after[left];
            if blocks.get(right) == Some(&blocks[left]) {
                for block in [left, right] {
                    if rounds[block].replace(round).is_none() {
                        vanishing.push(block);
                    }
                }
            }
        }
        for block in vanishing.drain(..) {
            let (left, right) = (before[block], after[block]);
            if left < length {
                after[left] = right;
                if rounds[left].is_none() && touched.last() != Some(&left) {
                    touched.push(left);
                }
            }
            if right < length {
                before[right] = left;
            }
        }
        round = round.saturating_add(1);
    }
    rounds
}
