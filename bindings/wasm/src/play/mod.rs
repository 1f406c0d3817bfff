//! Any of the four puzzles after some moves, with all that it takes to draw and animate it.

mod clicks;
mod shots;

use matchfall::draw::hues;
use matchfall::text::Palette;
use matchfall::{Color, SolveError};
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::request::{Request, read};

/// Each move takes time in proportion to the blocks, so far longer rows are for the solvers alone.
const MAX_BLOCKS: usize = 5000;

/// See `Position` in `js/types.ts` for the fields.
#[derive(Default, Serialize)]
struct Position {
    colors: Vec<Paint>,
    width: usize,
    height: usize,
    blocks: Vec<Block>,
    groups: Vec<Group>,
    hand: Vec<Color>,
    score: u64,
    over: bool,
    last: Option<Turn>,
    rest: Value,
}

#[derive(Serialize)]
struct Paint {
    name: String,
    hue: &'static str,
    css: &'static str,
}

#[derive(Clone, Copy, Serialize)]
struct Block {
    id: usize,
    color: Color,
    row: usize,
    col: usize,
}

#[derive(Serialize)]
struct Group {
    ids: Vec<usize>,
    points: u64,
}

#[derive(Serialize)]
struct Turn {
    before: Vec<Block>,
    waves: Vec<Vec<usize>>,
}

#[wasm_bindgen]
pub fn play(kind: &str, request: &str) -> Result<String> {
    let request: Request = read(request)?;
    let position = match kind {
        "row" => clicks::row(&request),
        "grid" => clicks::grid(&request),
        "insert" => shots::insertion(&request),
        "zuma" => shots::zuma(&request),
        _ => Err(JsError::new("kind: expected row, insert, zuma or grid")),
    };
    Ok(serde_json::to_string(&position?)?)
}

fn paints(palette: &Palette) -> Vec<Paint> {
    let names = palette.colors().map(|color| palette.name(color).to_owned());
    names
        .zip(hues(palette))
        .map(|(name, hue)| Paint { name, hue: hue.name, css: hue.css })
        .collect()
}

fn within_limit(what: &'static str, colors: &[Color]) -> Result<()> {
    match colors.len() {
        ..=MAX_BLOCKS => Ok(()),
        size => Err(SolveError::TooLarge { what, size, limit: MAX_BLOCKS }.into()),
    }
}

/// A row's blocks, each with its first index as its id.
fn numbered(colors: &[Color]) -> Result<Vec<Block>> {
    within_limit("blocks to play with", colors)?;
    Ok(colors.iter().zip(0..).map(|(&color, id)| Block { id, color, row: 0, col: id }).collect())
}

/// Gives each block of a row its present index.
fn lined_up(blocks: &[Block]) -> Vec<Block> {
    blocks.iter().zip(0..).map(|(&block, col)| Block { col, ..block }).collect()
}

fn ids(blocks: impl IntoIterator<Item = Block>) -> Vec<usize> {
    blocks.into_iter().map(|block| block.id).collect()
}

fn illegal(index: usize, reason: impl std::fmt::Display) -> JsError {
    JsError::new(&format!("move {}: {reason}", index + 1))
}
