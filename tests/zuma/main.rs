//! Zuma, against literal play.

mod replay;
#[path = "../textbook/small_rows.rs"]
mod small_rows;
mod solve;
#[path = "../textbook/zuma.rs"]
mod textbook;
mod volleys;

use matchfall::Color;
use small_rows::all_rows;

fn row(letters: &str) -> Vec<Color> {
    letters.bytes().map(Color::from).collect()
}
