//! Shots into a rope.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::index::{MOST_BLOCKS, Path};
use super::rope::Rope;
use super::shot::{IllegalShot, Shot, chain_reaction};

/// How many shots have their leaves looked up together. With more, the guesses go stale.
const LOOK_AHEAD: usize = 12;

impl<const LEAF: usize> Rope<LEAF> {
    pub fn play_all(&mut self, level: Level, shots: &[Shot]) -> Result<(), (usize, IllegalShot)> {
        dispatch!(level, simd => {
            let mut guesses = [Path::default(); LOOK_AHEAD];
            for (first, shots) in (0..).step_by(LOOK_AHEAD).zip(shots.chunks(LOOK_AHEAD)) {
                // These do not wait for each other, as they would between the shots.
                for (shot, guess) in shots.iter().zip(&mut guesses) {
                    self.guess(simd, shot.at, guess);
                }
                for ((&shot, guess), index) in shots.iter().zip(&guesses).zip(first..) {
                    self.play(simd, shot, guess, |_| ()).map_err(|error| (index, error))?;
                }
            }
            Ok(())
        })
    }

    #[inline(always)]
    pub fn play<S: Simd>(
        &mut self,
        simd: S,
        Shot { at, color }: Shot,
        guess: &Path,
        on_collapse: impl FnMut(Range<usize>),
    ) -> Result<usize, IllegalShot> {
        let length = self.len();
        if at > length {
            return Err(IllegalShot { at, length });
        }
        assert!(length < MOST_BLOCKS, "the row is too long");
        self.seek(simd, at, guess);
        let (leftward, rightward) = self.outward();
        let gone = chain_reaction(at, color, leftward, rightward, on_collapse);
        if gone.is_empty() {
            self.insert(simd, color);
        } else {
            self.remove(simd, gone);
        }
        Ok(length + 1 - self.len())
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::generate::{Family, seeded};

    /// Tiny leaves make every shot meet splits, empty leaves, stale guesses and deep indexes.
    fn tiny_leaves_play_as_one_large_leaf<const LEAF: usize>(level: Level) {
        let mut random = seeded(LEAF as u64);
        for (family, length, colors) in [
            (Family::Random, 0, 2),
            (Family::Random, 300, 2),
            (Family::Grammar, 2000, 3),
            (Family::Random, 5000, 1),
            (Family::NoPairs, 3000, 20),
        ] {
            let row = family.row(length, colors, &mut random);
            let (mut tiny, mut large) = (Rope::<LEAF>::new(&row), Rope::<{ 1 << 15 }>::new(&row));
            for _ in 0..150 {
                let (center, spread) =
                    (random.random_range(0..=large.len()), 1 << random.random_range(0..14));
                let mut shots = Vec::new();
                for _ in 0..random.random_range(0..100) {
                    let at = (center + random.random_range(0..spread)) % (large.len() + 1);
                    shots.push(Shot { at, color: random.random_range(0..colors) });
                    large.play_all(level, &shots[shots.len() - 1..]).unwrap();
                }
                tiny.play_all(level, &shots).unwrap();
                assert_eq!(tiny.len(), large.len());
                assert!(tiny.slices().flatten().eq(large.slices().flatten()));
            }
        }
    }

    #[test]
    fn the_size_of_a_leaf_changes_nothing() {
        for level in [Level::baseline(), Level::new()] {
            tiny_leaves_play_as_one_large_leaf::<4>(level);
            tiny_leaves_play_as_one_large_leaf::<16>(level);
        }
    }
}
