//! Plays whole games on the bitboards without searching.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch};
use rand::RngExt;

use super::bits::{Column, Group, Layout, Spot, pack, with_column};
use super::{Board, MAX_COLORS};
use crate::Rules;
use crate::generate::Random;

/// The moves on bitboards of one layout, for code where their speed is not all that counts.
#[derive(Clone, Copy)]
pub struct Mover {
    pub level: Level,
    pub layout: Layout,
}

impl Mover {
    /// Visits each group that may be clicked.
    pub fn groups<C: Column>(
        self,
        position: &[C],
        visit: &mut dyn FnMut(&Group<C>) -> ControlFlow<()>,
    ) {
        dispatch!(self.level, simd => C::groups(simd, self.layout, position, visit));
    }

    /// Writes to `after` what is left of `position` once `group` is clicked.
    pub fn click<C: Column>(self, position: &[C], group: &Group<C>, after: &mut [C]) {
        dispatch!(self.level, simd => C::click(simd, self.layout, position, group, after));
    }

    /// Visits each group that may be clicked, with the position after it, written to `after`.
    pub fn children<C: Column>(
        self,
        position: &[C],
        after: &mut [C],
        visit: &mut dyn FnMut(&Group<C>, &[C]),
    ) {
        let Self { level, layout } = self;
        dispatch!(level, simd => C::groups(simd, layout, position, #[inline(always)] |group| {
            C::click(simd, layout, position, group, after);
            visit(group, after);
            ControlFlow::Continue(())
        }));
    }

    /// Clicks the first group that is `wanted`, and returns its spot and size.
    pub fn play<C: Column>(
        self,
        position: &mut Vec<C>,
        mut wanted: impl FnMut(&[C], &Group<C>) -> bool,
    ) -> Option<(Spot, usize)> {
        let mut played = None;
        let mut after = position.clone();
        self.groups(position, &mut |group| {
            if !wanted(position, group) {
                return ControlFlow::Continue(());
            }
            self.click(position, group, &mut after);
            played = Some((group.spot, group.size));
            ControlFlow::Break(())
        });
        *position = after;
        played
    }

    /// Plays random groups to the end, and returns the blocks removed.
    fn wander<C: Column>(self, mut position: Vec<C>, random: &mut Random) -> usize {
        let (mut after, mut removed) = (position.clone(), 0);
        loop {
            // The nth group replaces the choice so far one time in n.
            let (mut seen, mut size) = (0_u32, 0);
            self.groups(&position, &mut |group| {
                seen += 1;
                if random.random_range(0..seen) == 0 {
                    self.click(&position, group, &mut after);
                    size = group.size;
                }
                ControlFlow::Continue(())
            });
            if seen == 0 {
                return removed;
            }
            removed += size;
            std::mem::swap(&mut position, &mut after);
        }
    }

    /// Plays to the end at once, and keeps the commonest color for as long as there is another.
    pub fn hurry<C: Column>(self, mut position: Vec<C>) -> impl Iterator<Item = (Spot, usize)> {
        let layout = self.layout;
        let counts = layout.census(&position);
        let kept = (1..=MAX_COLORS).max_by_key(|&code| counts[code]);
        std::iter::from_fn(move || {
            self.play(&mut position, |position, group| {
                Some(layout.code(position, group.spot)) != kept
            })
            .or_else(|| self.play(&mut position, |_, _| true))
        })
    }
}

/// The blocks left by each of `count` games in which every click takes a random group.
///
/// Every group that may be clicked is as likely as any other. The result is the same on every
/// platform. A game takes time quadratic in the blocks: tens of microseconds on the usual boards.
pub fn random_games(board: &Board, rules: Rules, count: usize, random: &mut Random) -> Vec<usize> {
    with_column!(board, C => {
        let (layout, start) = pack::<C>(board, rules.min_group);
        let (mover, blocks) = (Mover { level: Level::new(), layout }, board.blocks());
        (0..count).map(|_| blocks - mover.wander(start.clone(), random)).collect()
    })
}
