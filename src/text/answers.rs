//! The JSON shapes of the answers that name colors. The other answers serialize as they are.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::{Palette, Row};
use crate::zuma::{Game, IllegalShot, Shot};
use crate::{insert, zuma};

/// An [`insert::Answer`] with its color spelled as the input spelled it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedInsertion {
    /// The blocks that vanish, the new one included if it goes.
    pub removed: usize,
    /// The new block's index.
    pub at: usize,
    /// The new block's color.
    pub color: CompactString,
}

impl NamedInsertion {
    /// Looks the color up in `palette`.
    pub fn new(answer: insert::Answer, palette: &Palette) -> Self {
        Self { removed: answer.removed, at: answer.at, color: palette.name(answer.color).into() }
    }
}

/// A [`Shot`] with its color spelled as the input spelled it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedShot {
    /// The new block's index.
    pub at: usize,
    /// The new block's color.
    pub color: CompactString,
}

/// A [`zuma::Answer`] with its colors spelled as the input spelled them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedZumaAnswer {
    /// Whether the hand can empty the row, or `None` if the search was cut short.
    pub solvable: Option<bool>,
    /// Shots that empty the row, if it is solvable.
    pub shots: Vec<NamedShot>,
    /// Whether it is proved that no fewer shots do, or that none do.
    pub optimal: bool,
}

impl NamedZumaAnswer {
    /// Looks the colors up in `palette`.
    pub fn new(answer: &zuma::Answer, palette: &Palette) -> Self {
        let name = |shot: &Shot| NamedShot { at: shot.at, color: palette.name(shot.color).into() };
        let shots = answer.shots.iter().map(name).collect();
        Self {
            solvable: answer.solvable,
            shots,
            optimal: answer.fewest || answer.solvable == Some(false),
        }
    }
}

/// What some Zuma shots do to a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZumaReplay {
    /// How many blocks are left.
    pub left: usize,
    /// The row after the last shot, as text that reads back as that row.
    pub row: String,
    /// How many blocks each shot removes, its own included.
    pub removed: Vec<usize>,
}

impl ZumaReplay {
    /// Plays the shots.
    ///
    /// # Errors
    ///
    /// [`IllegalShot`] if one is aimed past the end of the row.
    pub fn new(row: &Row, shots: &[Shot]) -> Result<Self, IllegalShot> {
        let mut game = Game::new(&row.blocks);
        let removed = shots.iter().map(|&shot| game.shoot(shot)).collect::<Result<_, _>>()?;
        let end = Row { blocks: game.blocks().collect(), ..row.clone() };
        let row = if game.is_empty() { String::new() } else { end.to_string() };
        Ok(Self { left: game.len(), row, removed })
    }
}
