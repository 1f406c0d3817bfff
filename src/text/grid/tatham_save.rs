//! The save files of Simon Tatham's Same Game: lines of `KEY:length:value`.

use super::Grid;
use super::tatham_id::Parameters;
use crate::Rules;
use crate::grid::Cell;
use crate::text::error::Refusal;
use crate::text::{quoted, tokens};

pub(super) fn starts(first_line: &str) -> bool {
    tokens::trim(first_line).starts_with("SAVEFILE:")
}

/// Reads the position at which the game was saved. Moves that were undone are not played.
pub(super) fn read<'a>(lines: &[&'a str]) -> Result<Grid, Refusal<'a>> {
    let lines = lines.iter().filter(|line| !tokens::is_blank(line));
    let records = lines.map(|line| record(line)).collect::<Result<Vec<_>, _>>()?;
    let value = |wanted: &str| {
        let found = records.iter().find(|(key, _)| *key == wanted).map(|&(_, value)| value);
        found.ok_or_else(|| (records[0].0, format!("this save file has no {wanted} line")))
    };
    let expected = |found: &'a str, what: &str| {
        (found, format!("expected {what}, but found {}", quoted(found)))
    };

    let (game, size, position) = (value("GAME")?, value("CPARAMS")?, value("STATEPOS")?);
    if game != "Same Game" {
        return Err(expected(game, "a save file of Same Game"));
    }
    let parameters =
        Parameters::read(size).ok_or_else(|| expected(size, "a size such as 5x5c3s2"))?;
    let moves: Vec<_> =
        records.iter().filter(|(key, _)| matches!(*key, "MOVE" | "RESTART")).collect();
    let played =
        position.parse().ok().and_then(|position: usize| moves.get(..position.checked_sub(1)?));
    let played = played
        .ok_or_else(|| expected(position, &format!("a position from 1 to {}", moves.len() + 1)))?;

    let mut grid = parameters.board(value("DESC")?)?;
    for &&(key, value) in played {
        if key == "RESTART" {
            grid = parameters.board(value)?;
        } else {
            play(&mut grid, value).ok_or_else(|| expected(value, "the blocks of one group"))?;
        }
    }
    Ok(grid)
}

fn record(line: &str) -> Result<(&str, &str), Refusal<'_>> {
    let mut fields = tokens::trim(line).splitn(3, ':');
    match (fields.next(), fields.next(), fields.next()) {
        (Some(key), Some(length), Some(value)) if length.parse() == Ok(value.len()) => {
            Ok((key.trim_end(), value))
        }
        _ => Err((line, "expected KEY:length:value, with the value's true length".to_owned())),
    }
}

/// Plays `M` and the indices of a group's blocks.
fn play(grid: &mut Grid, text: &str) -> Option<()> {
    let width = grid.board.width();
    let cell = |index: &str| {
        index.parse().ok().map(|index: usize| Cell { row: index / width, col: index % width })
    };
    let mut listed: Vec<Cell> =
        text.strip_prefix('M')?.split(',').map(cell).collect::<Option<_>>()?;
    let mut group = grid.board.group(listed[0]);
    listed.sort_unstable();
    group.sort_unstable();
    (listed == group).then(|| grid.board.play(listed[0], Rules::default()).ok().map(drop))?
}
