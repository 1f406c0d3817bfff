//! The game IDs of Simon Tatham's Same Game: `5x5c3s2:1,2,…`

use super::{Grid, plain};
use crate::Scoring;
use crate::grid::{Cell, MAX_SIDE};
use crate::text::error::Refusal;
use crate::text::{counted, quoted, tokens};

/// His game takes from three to nine colors, and assumes three.
const COLORS: std::ops::RangeInclusive<usize> = 3..=9;

/// The part of an ID before the colon.
#[derive(Clone, Copy)]
pub(super) struct Parameters {
    width: usize,
    height: usize,
    colors: usize,
    scoring: Scoring,
}

impl Parameters {
    /// Reads `WxH`, then perhaps `cN`, `sN` and `r`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let text = text.strip_suffix('r').unwrap_or(&text);
        let (text, unpaid) = text.split_once('s').unwrap_or((text, "2"));
        let (text, colors) = text.split_once('c').unwrap_or((text, "3"));
        let (width, height) = text.split_once('x')?;
        let scoring = match unpaid {
            "1" => Scoring::TathamS1,
            "2" => Scoring::Tatham,
            _ => return None,
        };
        Some(Self {
            width: width.parse().ok()?,
            height: height.parse().ok()?,
            colors: colors.parse().ok()?,
            scoring,
        })
    }

    /// Reads the part after the colon: a number for each cell, row by row, with 0 for empty.
    pub(super) fn board(self, description: &str) -> Result<Grid, Refusal<'_>> {
        let Self { width, height, colors, scoring } = self;
        if width.min(height) == 0 || width.max(height) > MAX_SIDE {
            return Err((
                description,
                format!(
                    "a board of {width}x{height} is outside the limits, 1x1 to {MAX_SIDE}x{MAX_SIDE}"
                ),
            ));
        }
        let names = description.split(',').map(tokens::trim);
        let (needed, found) = (width * height, names.clone().count());
        if found != needed {
            let place = names.clone().nth(needed).unwrap_or(&description[description.len()..]);
            let needed = counted(needed, "number");
            return Err((
                place,
                format!("a {width}x{height} game ID has {needed}, but this one has {found}"),
            ));
        }
        let is_color = |name: &&str| {
            name.parse().is_ok_and(|color: usize| color <= colors && color.to_string() == *name)
        };
        if let Some(name) = names.clone().find(|name| !is_color(name)) {
            return Err((
                name,
                format!("{} is not 0 or one of this game ID's {colors} colors", quoted(name)),
            ));
        }
        let names: Vec<&str> = names.collect();
        let rows: Vec<Vec<&str>> = names.chunks(width).map(<[_]>::to_vec).collect();
        match plain::assemble(&rows, |name| name == "0") {
            Ok(grid) => Ok(Grid { scoring, ..grid }),
            Err((Cell { row, col }, cause)) => Err((rows[row][col], cause)),
        }
    }
}

/// The parameters of the ID in a line, and the rest from the `:` or `#` on. The ID may follow a
/// label, or end a link to his web version.
pub(super) fn find(line: &str) -> Option<(&str, &str)> {
    let line = tokens::unquote(line);
    let label = line
        .split_once(".html#")
        .or(line.split_once(": ").filter(|(label, _)| label.starts_with(char::is_alphabetic)));
    let id = label.map_or(line, |(_, id)| tokens::trim(id));
    let (parameters, rest) = id.split_at(id.find([':', '#'])?);
    let is_sized = parameters.starts_with(|first: char| first.is_ascii_digit())
        && parameters.contains(['x', 'X']);
    let is_data =
        rest.starts_with('#') || !rest.contains(char::is_alphabetic) || rest.contains(',');
    (is_sized && is_data && !parameters.contains(' ')).then_some((parameters, rest))
}

pub(super) fn read(line: &str) -> Result<Grid, Refusal<'_>> {
    let (parameters, rest) =
        find(line).ok_or((line, "expected a game ID, as on the lines above".to_owned()))?;
    let malformed =
        || (parameters, format!("{} is not a size such as 5x5c3s2", quoted(parameters)));
    let known = Parameters::read(parameters).ok_or_else(malformed)?;
    known.board(rest.strip_prefix(':').ok_or_else(|| no_board(rest, "a random seed"))?)
}

/// Refuses `5x5c3s2`, which would otherwise read as a row of seven blocks.
pub(super) fn refuse_bare_size(line: &str) -> Result<(), Refusal<'_>> {
    Parameters::read(tokens::trim(line)).map_or(Ok(()), |_| Err(no_board(line, "a size")))
}

fn no_board<'a>(place: &'a str, what: &str) -> Refusal<'a> {
    (
        place,
        format!("this names {what}, not a board; give the descriptive ID, from Game > Specific"),
    )
}

pub(super) fn write(grid: &Grid) -> Option<String> {
    let Grid { board, palette, scoring } = grid;
    let colors =
        Some(palette.len().max(*COLORS.start())).filter(|colors| COLORS.contains(colors))?;
    let unpaid = if *scoring == Scoring::TathamS1 { 1 } else { 2 };
    let numbers = board.cells().iter().map(|cell| cell.map_or(0, |color| color + 1).to_string());
    let description = numbers.collect::<Vec<_>>().join(",");
    Some(format!("{}x{}c{colors}s{unpaid}:{description}", board.width(), board.height()))
}
