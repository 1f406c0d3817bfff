//! The inputs of the exhaustive tests.

use matchfall::Color;

/// Every row of up to `longest` blocks, shortest first.
pub fn all_rows(colors: usize, longest: u32) -> impl Iterator<Item = Vec<Color>> {
    (0..=longest).flat_map(move |length| {
        (0..colors.pow(length)).map(move |code| {
            (0..length).map(|place| (code / colors.pow(place) % colors) as Color).collect()
        })
    })
}
