//! Insertions and Zuma in play.

use std::collections::BTreeMap;

use matchfall::Color;
use matchfall::insert::cascade;
use matchfall::text::{self, Row};
use matchfall::zuma::{Game, Shot};
use serde_json::json;

use super::{Block, Position, Turn, ids, illegal, lined_up, numbered, paints, within_limit};
use crate::Result;
use crate::request::Request;

/// A row that takes blocks from a hand.
struct Table {
    row: Row,
    blocks: Vec<Block>,
    hand: Vec<Color>,
    last: Option<Turn>,
}

pub(super) fn insertion(request: &Request) -> Result<Position> {
    let mut row = request.row()?;
    let offered = request.offered(&mut row)?;
    let (mut table, shots) = Table::new(row, offered, request)?;
    for (index, &shot) in shots.iter().enumerate() {
        let before = table.insert(index, shot)?;
        let mut waves = BTreeMap::<_, Vec<_>>::new();
        let mut rounds = cascade(&table.colors()).into_iter();
        table.blocks.retain(|block| {
            let round = rounds.next().flatten();
            round.inspect(|&round| waves.entry(round).or_default().push(block.id)).is_none()
        });
        table.last = Some(Turn { before, waves: waves.into_values().collect() });
        table.hand.clear();
    }
    let over = table.hand.is_empty();
    Ok(Position { over, ..table.position("palette", shots.len()) })
}

pub(super) fn zuma(request: &Request) -> Result<Position> {
    let mut row = request.row()?;
    let hand = request.hand(&mut row)?;
    let (mut table, shots) = Table::new(row, hand, request)?;
    let mut game = Game::new(&table.row.blocks);
    for (index, &shot) in shots.iter().enumerate() {
        let (before, mut waves) = (table.insert(index, shot)?, Vec::new());
        game.shoot_with(shot, |run| waves.push(ids(table.blocks.drain(run))))?;
        table.last = Some(Turn { before, waves });
    }
    let over = table.hand.is_empty() || game.is_empty();
    Ok(Position { over, ..table.position("hand", shots.len()) })
}

impl Table {
    /// The start, and the shots to play. The first of them is within the row.
    fn new(mut row: Row, hand: Vec<Color>, request: &Request) -> Result<(Self, Vec<Shot>)> {
        let blocks = numbered(&row.blocks)?;
        within_limit("blocks in hand", &hand)?;
        let shots = request.moves("shots", |moves| text::read_shots(moves, &mut row))?;
        Ok((Self { row, blocks, hand, last: None }, shots))
    }

    fn colors(&self) -> Vec<Color> {
        self.blocks.iter().map(|block| block.color).collect()
    }

    /// Moves a block from the hand into the row, and returns the row before anything vanishes.
    fn insert(&mut self, index: usize, Shot { at, color }: Shot) -> Result<Vec<Block>> {
        let Some(held) = self.hand.iter().position(|&held| held == color) else {
            let name = text::quoted(self.row.palette.name(color));
            return Err(illegal(index, format!("there is no {name} left to play")));
        };
        self.hand.remove(held);
        self.blocks.insert(at, Block { id: self.row.blocks.len() + index, color, row: 0, col: at });
        Ok(lined_up(&self.blocks))
    }

    fn position(self, hand_name: &str, shots: usize) -> Position {
        let spelled = |blocks| Row { blocks, ..self.row.clone() }.to_string();
        let rest = json!({ "row": spelled(self.colors()), hand_name: spelled(self.hand.clone()) });
        Position {
            colors: paints(&self.row.palette),
            width: self.row.blocks.len(),
            height: 1,
            blocks: lined_up(&self.blocks),
            score: (self.row.blocks.len() + shots - self.blocks.len()) as u64,
            rest,
            hand: self.hand,
            last: self.last,
            ..Position::default()
        }
    }
}
