//! Seeded puzzles.

use matchfall::Budget;
use matchfall::generate::{self, Dealer, Difficulty, Family, GridRequest, RowRequest};
use matchfall::text::{GridLevel, Row, RowLevel};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::request::{Listener, one_of, read, watched};

/// The options of every dealer, with the command line's defaults.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Order {
    length: usize,
    width: usize,
    height: usize,
    colors: usize,
    solvable: Option<bool>,
    family: Option<String>,
    difficulty: Option<String>,
    count: usize,
    seed: u64,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            length: 20,
            width: 15,
            height: 10,
            colors: 3,
            solvable: None,
            family: None,
            difficulty: None,
            count: 1,
            seed: 0,
        }
    }
}

impl Order {
    /// The difficulty, and whether the puzzles must be solvable: a difficulty says that they must.
    fn standard(&self) -> Result<(Option<Difficulty>, Option<bool>)> {
        let name = self.difficulty.as_deref();
        match (one_of("difficulty", name, &Difficulty::ALL, Difficulty::name)?, self.solvable) {
            (Some(_), Some(false)) => Err(JsError::new("only solvable puzzles have a difficulty")),
            (Some(difficulty), _) => Ok((Some(difficulty), Some(true))),
            (None, solvable) => Ok((None, solvable)),
        }
    }

    /// A JSON list of `count` puzzles.
    fn fill<Puzzle: Serialize>(
        &self,
        listener: Option<Listener>,
        mut deal: impl FnMut(&Budget) -> Result<Puzzle>,
    ) -> Result<String> {
        let puzzles = watched(Budget::default(), listener, |budget| {
            (0..self.count).map(|_| deal(budget)).collect::<Result<Vec<_>>>()
        });
        Ok(serde_json::to_string(&puzzles?)?)
    }
}

#[wasm_bindgen]
pub fn generate_rows(order: &str, listener: Option<Listener>) -> Result<String> {
    let order: Order = read(order)?;
    let (difficulty, solvable) = order.standard()?;
    let family = one_of("family", order.family.as_deref(), &Family::ALL, Family::name)?;
    let request = RowRequest { length: order.length, colors: order.colors, solvable, family };
    let mut dealer = Dealer::new(request, difficulty, order.seed);
    order.fill(listener, |budget| {
        let blocks = dealer.deal(budget)?;
        Ok(RowLevel::new(&dealer, blocks, budget)?)
    })
}

#[wasm_bindgen]
pub fn generate_grids(order: &str, listener: Option<Listener>) -> Result<String> {
    let order: Order = read(order)?;
    let (difficulty, solvable) = order.standard()?;
    let Order { width, height, colors, .. } = order;
    let request = GridRequest { width, height, colors, solvable: solvable == Some(true) };
    let mut dealer = Dealer::new(request, difficulty, order.seed);
    order.fill(listener, |budget| {
        let dealt = dealer.deal(budget)?;
        Ok(GridLevel::new(&dealer, dealt))
    })
}

#[wasm_bindgen]
pub fn generate_insertions(order: &str, listener: Option<Listener>) -> Result<String> {
    let order: Order = read(order)?;
    let mut random = generate::seeded(order.seed);
    order.fill(listener, |budget| {
        let blocks = generate::insertion_puzzle(order.length, order.colors, &mut random, budget)?;
        Ok(serde_json::json!({ "row": Row::standard(blocks).to_string() }))
    })
}

#[wasm_bindgen]
pub fn generate_zumas(order: &str, listener: Option<Listener>) -> Result<String> {
    let order: Order = read(order)?;
    let mut random = generate::seeded(order.seed);
    order.fill(listener, |budget| {
        let puzzle = generate::zuma_puzzle(order.length, order.colors, &mut random, budget)?;
        let [row, hand] = puzzle.map(|blocks| Row::standard(blocks).to_string());
        Ok(serde_json::json!({ "row": row, "hand": hand }))
    })
}
