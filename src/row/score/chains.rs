//! The ways to gather one group from a given first run to a given last run.
//!
//! More blocks may join such a chain from outside. Points are quadratic in a group's size, so as
//! that number rises, a chain with more blocks gains on one with fewer at a steady rate, and
//! only the chains on an upper hull are ever the best.

use crate::Rules;

/// Points. The limit on a row's length keeps them in range.
pub(super) type Points = i32;

/// Marks what cannot be done. It stays negative when any real points are added.
pub(super) const NEVER: Points = Points::MIN;

/// Runs of one color that meet once all between them is cleared.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    /// What the stretches between the runs earn.
    pub between: Points,
    pub size: u16,
    /// If more blocks than this join from outside, a larger chain is at least as good.
    pub reach: u16,
}

/// Collects chains with the same first and last run, and keeps those that can be the best.
#[derive(Clone, Debug, Default)]
pub(super) struct Hull {
    /// The points for each size of group.
    points: Vec<Points>,
    min_group: usize,
    /// What one more block adds to the lead of a group over one that is a block smaller.
    curvature: Points,
    /// For each size, the best `between` that was put forward.
    best: Vec<Points>,
    /// A bit for each size that was put forward.
    sizes: Vec<u64>,
}

impl Hull {
    /// Gets ready for groups of up to `blocks` blocks.
    pub fn reset(&mut self, rules: Rules, blocks: usize) {
        self.points.clear();
        self.points.extend((0..=blocks).map(|size| rules.points(size) as Points));
        self.min_group = rules.min_group;
        self.curvature = (rules.points(4) + rules.points(2) - 2 * rules.points(3)) as Points;
        self.best.clear();
        self.best.resize(blocks + 1, NEVER);
        self.sizes.clear();
        self.sizes.resize(blocks / 64 + 1, 0);
    }

    /// What a group earns in all, if the stretches between its runs earn `between`.
    #[inline(always)]
    pub fn worth(&self, size: usize, between: Points) -> Points {
        if size < self.min_group { NEVER } else { between + self.points[size] }
    }

    /// What a chain earns if `extra` blocks join it and the group is then clicked.
    #[inline(always)]
    pub fn joined(&self, chain: Chain, extra: usize) -> Points {
        self.worth(usize::from(chain.size) + extra, chain.between)
    }

    /// Puts forward a chain of two or more runs.
    #[inline(always)]
    pub fn put(&mut self, size: usize, between: Points) {
        self.best[size] = self.best[size].max(between);
        self.sizes[size / 64] |= 1 << (size % 64);
    }

    /// Moves the chains that can be the best to `kept`, largest first.
    ///
    /// None has more than `inside` blocks, and at most `outside` can join them.
    #[inline(always)]
    pub fn drain(&mut self, inside: usize, outside: usize, kept: &mut Vec<Chain>) {
        let start = kept.len();
        for word in (0..=inside / 64).rev() {
            let mut sizes = std::mem::take(&mut self.sizes[word]);
            while let Some(bit) = sizes.checked_ilog2() {
                sizes ^= 1 << bit;
                let size = 64 * word + bit as usize;
                let between = std::mem::replace(&mut self.best[size], NEVER);
                if size + outside >= self.min_group {
                    let chain = Chain { between, size: size as u16, reach: outside as u16 };
                    self.keep(chain, kept, start);
                }
            }
        }
    }

    /// Adds a chain to `kept[start..]`, which are all larger, unless it never beats them.
    #[inline(always)]
    fn keep(&self, chain: Chain, kept: &mut Vec<Chain>, start: usize) {
        let lack = self.min_group.saturating_sub(chain.size.into());
        let worth = self.joined(chain, lack);
        while let Some(&larger) = kept[start..].last() {
            let lead = worth - self.joined(larger, lack);
            if lead <= 0 {
                return;
            }
            let loss_per_block = self.curvature * Points::from(larger.size - chain.size);
            let reach = lack + ((lead - 1) / loss_per_block) as usize;
            if lack > 0 || reach < larger.reach.into() {
                kept.push(Chain { reach: reach.min(chain.reach.into()) as u16, ..chain });
                return;
            }
            kept.pop();
        }
        kept.push(chain);
    }
}
