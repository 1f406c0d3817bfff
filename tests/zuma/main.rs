//! Zuma, against literal play.

mod replay;
mod solve;
#[path = "../textbook/zuma.rs"]
mod textbook;
mod volleys;

use matchfall::Color;

fn row(letters: &str) -> Vec<Color> {
    letters.bytes().map(Color::from).collect()
}

fn all_rows(colors: usize, longest: u32) -> impl Iterator<Item = Vec<Color>> {
    (0..=longest).flat_map(move |length| {
        (0..colors.pow(length)).map(move |code| {
            (0..length).map(|place| (code / colors.pow(place) % colors) as Color).collect()
        })
    })
}
