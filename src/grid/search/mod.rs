//! The search: passes of a beam that grow wider until the budget is spent or the game is proved.

mod beam;
mod hints;
mod meter;
mod pace;
mod shard;

use fearless_simd::Level;

use super::aim::Aim;
use super::bits::{Column, Spot, pack};
use super::playout::Mover;
use super::value::{Judge, Net};
use super::{Answer, Board};
use crate::grid::workshop::knob;
use crate::{Budget, Goal, Rules};
use beam::Beam;
use meter::{Meter, Stop};
use pace::{Pace, cost_from};

/// The most parts that a layer is expanded in, and so the most threads that can help.
const MAX_SHARDS: usize = 64;

/// Clicks from the start of the game, and what they come to.
#[derive(Clone, Default)]
struct Line {
    spots: Vec<Spot>,
    /// The rewards of the clicks.
    earned: i32,
    /// Their points, whatever the goal.
    points: u64,
    left: usize,
}

struct Search<'a, C> {
    judge: Judge<'a>,
    meter: Meter<'a>,
    root: Vec<C>,
    blocks: usize,
    /// No game is worth more.
    bound: i32,
    /// The best finished game.
    best: Line,
    /// The budget that a unit of cost took in the latest pass.
    price: f64,
}

/// Finds the best game that the budget allows, on bitboards of `C` and with the instructions of `level`.
pub fn search<C: Column>(
    board: &Board,
    goal: Goal,
    rules: Rules,
    budget: &Budget,
    level: Level,
) -> Answer {
    let meter = Meter::new(budget);
    let blocks = board.blocks();
    let aim = &Aim::new(goal, rules, blocks);
    let (layout, root) = pack::<C>(board, rules.min_group);
    let counts = layout.census(&root).into_iter();
    let judge = Judge {
        mover: Mover { level, layout },
        aim,
        net: Net::built_in(aim, layout.colors, blocks),
        caution: knob("C", 1.3),
    };
    let bound = aim.bound(counts.clone());
    let mut search =
        Search { judge, meter, root, blocks, bound, best: Line::default(), price: 0.0 };
    search.adopt(search.hurry(Vec::new()));
    let optimal = search.prove().is_ok() || search.is_settled();
    let Line { spots, points, left, .. } = search.best;
    Answer {
        score: points + rules.bonus(left),
        left,
        optimal,
        unclearable: aim.stuck(counts) > 0
            || left > 0 && (spots.is_empty() || optimal && !aim.for_score),
        clicks: spots.into_iter().map(|spot| spot.cell(board)).collect(),
    }
}

impl<C: Column> Search<'_, C> {
    /// Improves the best game until it is proved to be optimal.
    fn prove(&mut self) -> Result<(), Stop> {
        if knob("W", 0.0) > 0.0 {
            self.pass(Vec::new(), knob("W", 0.0) as usize, 1.0)?;
            return Err(Stop);
        }
        let growth = if self.judge.aim.for_score { 8 } else { 3 };
        let mut width = 1;
        while !self.is_settled() {
            self.meter.check()?;
            if self.pass(Vec::new(), width, 1.0)? {
                break;
            }
            let affordable = (1.0 - self.meter.spent()) / (self.price * cost_from(self.blocks));
            width = (width * growth).min(self.widest());
            if affordable < (width * growth) as f64 {
                width = ((2.0 * affordable) as usize).clamp(1, self.widest());
            }
        }
        Ok(())
    }

    /// The widest layers that the memory allows for.
    fn widest(&self) -> usize {
        let waiting = (size_of_val(self.root.as_slice()) + 32) * (self.blocks / 6 + 8);
        let places = u32::MAX as usize / 2 / (self.blocks + 1);
        (self.meter.budget.memory / (waiting + 9 * self.blocks)).clamp(1, places)
    }

    /// Runs a beam from the end of `opening`, and says whether it was exhaustive.
    fn pass(&mut self, opening: Vec<Spot>, width: usize, until: f64) -> Result<bool, Stop> {
        let before = self.meter.spent();
        let mut pace = Pace::new(width, before, until - 0.01, self.price);
        let opening = self.replay(&opening).0;
        let exhaustive = Beam::new(self, opening, width).run(&mut pace)?;
        self.price = (self.meter.spent() - before) / pace.cost.max(1.0);
        Ok(exhaustive)
    }

    fn worth(&self, game: &Line) -> i32 {
        game.earned + self.judge.aim.ending(game.left)
    }

    fn best_worth(&self) -> i32 {
        self.worth(&self.best)
    }

    fn is_settled(&self) -> bool {
        // A finished game with no click means that there is no move at all.
        self.best_worth() >= self.bound || self.best.spots.is_empty()
    }

    /// Plays `spots` and then hurries to the end, and keeps the game if it is the best yet.
    fn hurry_after(&mut self, spots: Vec<Spot>) {
        let game = self.hurry(spots);
        if self.worth(&game) > self.best_worth() {
            self.adopt(game);
        }
    }

    fn adopt(&mut self, game: Line) {
        self.meter.set_best(game.points + self.judge.aim.rules.bonus(game.left), game.left);
        self.best = game;
    }

    fn hurry(&self, spots: Vec<Spot>) -> Line {
        let (mut line, position) = self.replay(&spots);
        self.judge.mover.hurry(position).for_each(|click| self.extend(&mut line, click));
        line
    }

    /// Plays clicks that the search found, and returns their line and the position after them.
    fn replay(&self, spots: &[Spot]) -> (Line, Vec<C>) {
        let mut line = Line { left: self.blocks, ..Line::default() };
        let mut position = self.root.clone();
        for &spot in spots {
            let click = self.judge.mover.play(&mut position, |_, group| group.spot == spot);
            self.extend(&mut line, click.expect("the search makes legal clicks"));
        }
        (line, position)
    }

    fn extend(&self, line: &mut Line, (spot, size): (Spot, usize)) {
        line.spots.push(spot);
        line.earned += self.judge.aim.reward(size);
        line.points += self.judge.aim.rules.points(size);
        line.left -= size;
    }
}
