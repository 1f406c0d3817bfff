//! Rows and grids in play.

use std::collections::{BTreeMap, BTreeSet};

use matchfall::Scoring;
use matchfall::coach::{GridGame, Position as _};
use matchfall::grid::{Board, Cell};
use matchfall::row::Game;
use matchfall::text::{self, Grid, Row};
use serde_json::json;

use super::{Block, Group, Position, Turn, ids, illegal, lined_up, numbered, paints};
use crate::Result;
use crate::request::Request;

pub(super) fn row(request: &Request) -> Result<Position> {
    let (row, rules) = (request.row()?, request.rules(Scoring::default())?);
    let (mut blocks, mut last) = (numbered(&row.blocks)?, None);
    let mut game = Game::new(&row.blocks, rules);
    for (index, click) in request.moves("clicks", text::read_row_clicks)?.into_iter().enumerate() {
        let run = game.play(click).map_err(|reason| illegal(index, reason))?;
        last = Some(Turn { before: lined_up(&blocks), waves: vec![ids(blocks.drain(run))] });
    }
    let runs = game.legal_moves().into_iter().filter_map(|click| game.run_at(click));
    let groups: Vec<_> = runs
        .map(|run| Group { points: rules.points(run.len()), ids: ids(blocks[run].to_vec()) })
        .collect();
    Ok(Position {
        colors: paints(&row.palette),
        width: row.blocks.len(),
        height: 1,
        blocks: lined_up(&blocks),
        score: game.score() - if groups.is_empty() { 0 } else { rules.bonus(game.len()) },
        over: groups.is_empty(),
        groups,
        last,
        rest: json!({ "row": Row { blocks: game.blocks(), ..row }.to_string() }),
        ..Position::default()
    })
}

pub(super) fn grid(request: &Request) -> Result<Position> {
    let grid = request.grid()?;
    let rules = request.rules(grid.scoring)?;
    let mut game = GridGame::new(grid.board.clone(), rules);
    let (mut blocks, mut last) = (stacked(&game.board, 0..), None);
    for (index, click) in request.moves("clicks", text::read_grid_clicks)?.into_iter().enumerate() {
        let group = BTreeSet::from_iter(game.board.group(click));
        game.play(click).map_err(|reason| illegal(index, reason))?;
        let (gone, kept): (Vec<_>, Vec<_>) =
            blocks.iter().partition(|block| group.contains(&cell(block)));
        let before = std::mem::replace(&mut blocks, stacked(&game.board, ids(kept)));
        last = Some(Turn { before, waves: vec![ids(gone)] });
    }
    let id_at: BTreeMap<_, _> = blocks.iter().map(|block| (cell(block), block.id)).collect();
    let group_at = |click| {
        let ids: Vec<_> = game.board.group(click).iter().map(|cell| id_at[cell]).collect();
        Group { points: rules.points(ids.len()), ids }
    };
    let groups: Vec<_> = game.legal_moves().into_iter().map(group_at).collect();
    Ok(Position {
        colors: paints(&grid.palette),
        width: game.board.width(),
        height: game.board.height(),
        blocks,
        score: if groups.is_empty() { game.score() } else { game.points },
        over: groups.is_empty(),
        groups,
        last,
        rest: json!({ "board": spelled(&Grid { board: game.board, ..grid }) }),
        ..Position::default()
    })
}

/// A board's blocks, column by column from the bottom up. Falling never changes this order.
fn stacked(board: &Board, ids: impl IntoIterator<Item = usize>) -> Vec<Block> {
    let column = |col| (0..board.height()).rev().map(move |row| Cell { row, col });
    let filled = (0..board.width()).flat_map(column).filter_map(|at| Some((at, board.get(at)?)));
    filled.zip(ids).map(|((Cell { row, col }, color), id)| Block { id, color, row, col }).collect()
}

fn cell(&Block { row, col, .. }: &Block) -> Cell {
    Cell { row, col }
}

/// The board as text that brings the same scoring.
fn spelled(grid: &Grid) -> String {
    let is_tathams = grid.scoring != Scoring::default();
    is_tathams.then(|| grid.tatham_id()).flatten().unwrap_or_else(|| grid.to_string())
}
