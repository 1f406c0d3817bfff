//! The solvers and the coach.

use matchfall::coach::{self, GridGame};
use matchfall::text::{self, NamedInsertion, NamedZumaAnswer, ZumaReplay};
use matchfall::{Goal, Scoring, draw, grid, insert, row, zuma};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::request::{Listener, Request, read};

#[wasm_bindgen]
pub fn solve_row(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let (row, goal) = (request.row()?, request.goal(&Goal::ALL)?);
    let rules = request.rules(Scoring::default())?;
    let answer =
        request.spend(listener, |budget| row::solve(&row.blocks, goal, rules, budget))??;
    request.answer(&answer, |detail| draw::row_answer(&row, goal, rules, &answer, detail))
}

#[wasm_bindgen]
pub fn best_insertion(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let mut row = request.row()?;
    let offered = request.offered(&mut row)?;
    let answer =
        request
            .spend(listener, |budget| insert::solve(&row.blocks, &offered, budget))??
            .ok_or_else(|| JsError::new("there is no color to insert; name some in the palette"))?;
    let named = NamedInsertion::new(answer, &row.palette);
    request.answer(&named, |detail| draw::insertion(&row, answer, detail))
}

#[wasm_bindgen]
pub fn solve_zuma(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let mut row = request.row()?;
    let hand = request.hand(&mut row)?;
    let answer = request.spend(listener, |budget| zuma::solve(&row.blocks, &hand, budget))??;
    let named = NamedZumaAnswer::new(&answer, &row.palette);
    request.answer(&named, |detail| draw::zuma_answer(&row, &answer, detail))
}

#[wasm_bindgen]
pub fn replay_zuma(request: &str) -> Result<String> {
    let request: Request = read(request)?;
    let mut row = request.row()?;
    let shots = request.moves("shots", |moves| text::read_shots(moves, &mut row))?;
    let replay = ZumaReplay::new(&row, &shots)?;
    request.answer(&replay, |detail| draw::zuma_replay(&row, &shots, detail))
}

#[wasm_bindgen]
pub fn solve_grid(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let (grid, goal) = (request.grid()?, request.goal(&[Goal::Clear, Goal::Score])?);
    let rules = request.rules(grid.scoring)?;
    let answer =
        request.spend(listener, |budget| grid::solve(&grid.board, goal, rules, budget))??;
    request.answer(&answer, |detail| draw::grid_answer(&grid, goal, rules, &answer, detail))
}

#[wasm_bindgen]
pub fn hint_row(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let (row, rules) = (request.row()?, request.rules(Scoring::default())?);
    let game = row::Game::new(&row.blocks, rules);
    let hints = request.spend(listener, |budget| coach::hint(&game, budget))??;
    request.answer(&hints, |detail| draw::row_hints(&row, rules, &hints, detail))
}

#[wasm_bindgen]
pub fn hint_grid(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let grid = request.grid()?;
    let game = GridGame::new(grid.board.clone(), request.rules(grid.scoring)?);
    let hints = request.spend(listener, |budget| coach::hint(&game, budget))??;
    request.answer(&hints, |_| draw::grid_hints(&grid, &hints))
}

#[wasm_bindgen]
pub fn check_row(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let (row, rules) = (request.row()?, request.rules(Scoring::default())?);
    let clicks = request.moves("clicks", text::read_row_clicks)?;
    let game = row::Game::new(&row.blocks, rules);
    let review = request.spend(listener, |budget| coach::check(&game, &clicks, budget))??;
    request.answer(&review, |detail| draw::row_review(&row, rules, &clicks, &review, detail))
}

#[wasm_bindgen]
pub fn check_grid(request: &str, listener: Option<Listener>) -> Result<String> {
    let request: Request = read(request)?;
    let (grid, clicks) = (request.grid()?, request.moves("clicks", text::read_grid_clicks)?);
    let rules = request.rules(grid.scoring)?;
    let game = GridGame::new(grid.board.clone(), rules);
    let review = request.spend(listener, |budget| coach::check(&game, &clicks, budget))??;
    request.answer(&review, |detail| draw::grid_review(&grid, rules, &clicks, &review, detail))
}
