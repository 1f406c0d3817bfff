//! The search: a wide pass of a beam, then narrower ones from later and later in the best game.
//!
//! These make a *campaign*. Each is larger than the one before, and the last takes what is left.

mod beam;
mod crowds;
mod hints;
mod layer;
mod line;
mod meter;
mod pace;
mod pools;
mod style;

use fearless_simd::Level;

use super::aim::Aim;
use super::bits::{Column, pack};
use super::playout::Mover;
use super::value::{Judge, Net};
use super::{Answer, Board};
use crate::generate::{Random, seeded};
use crate::{Budget, Goal, Rules};
use beam::{Outcome, Pass, widest};
pub use hints::Surroundings;
use line::{Line, Opening};
use meter::{Meter, Stop};
use style::Style;

struct Search<'a, C> {
    judge: Judge<'a>,
    style: Style,
    meter: Meter<'a>,
    random: Random,
    start: Opening<C>,
    best: Line,
    /// No game is worth more.
    bound: i32,
    /// The share of the budget that a unit of effort took lately.
    price: f64,
}

/// Finds the best game that the budget allows, with columns of `C` and the instructions of `level`.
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
    let (layout, position) = pack::<C>(board, rules.min_group);
    let counts = layout.census(&position).into_iter();
    let (mover, net) = (Mover { level, layout }, Net::built_in(aim, layout.colors, blocks));
    let start = Opening { line: Line { clicks: Vec::new(), left: blocks }, position };
    let best = start.clone().hurry(mover);
    let bound = if best.clicks.is_empty() { best.worth(aim) } else { aim.bound(counts.clone()) };
    let (judge, random) = (Judge { mover, aim, net, caution: 1.0, hope: 0.0 }, seeded(budget.seed));
    let style = Style::of(aim);
    let mut search = Search { judge, style, meter, random, start, best, bound, price: 0.0 };
    search.meter.best = (search.best.score(aim), search.best.left);
    let Err(Stop) = search.run();
    let (optimal, best) = (search.is_proved(), search.best);
    Answer {
        score: best.score(aim),
        left: best.left,
        optimal,
        unclearable: aim.stuck(counts) > 0
            || best.left > 0 && (best.clicks.is_empty() || optimal && !aim.for_score),
        clicks: best.clicks.into_iter().map(|(spot, _)| spot.cell(board)).collect(),
    }
}

impl<C: Column> Search<'_, C> {
    fn is_proved(&self) -> bool {
        self.best.worth(self.judge.aim) >= self.bound
    }

    /// Stops at a proof, or at the end of the budget.
    fn check(&self) -> Result<(), Stop> {
        if self.is_proved() { Err(Stop) } else { self.meter.check() }
    }

    /// Runs campaigns. Their *effort* is the width of a single pass that would cost as much.
    fn run(&mut self) -> Result<std::convert::Infallible, Stop> {
        let (growth, mut effort) = (self.style.growth, self.style.first / C::SIDE as f64);
        loop {
            self.check()?;
            self.campaign(effort)?;
            effort = (effort * growth).min(1e12);
            if self.affordable() < effort * growth {
                effort = self.affordable().max(1.0);
            }
        }
    }

    /// The effort that the rest of the budget pays for.
    fn affordable(&self) -> f64 {
        (1.0 - self.meter.spent()).max(1e-9) / self.price
    }

    /// What a pass with `blocks` blocks to go costs, beside a whole one.
    fn cost(&self, blocks: usize) -> f64 {
        pace::cost(blocks) / pace::cost(self.start.line.left)
    }

    /// The passes that run side by side in a campaign.
    fn abreast(&self, effort: f64) -> usize {
        match self.meter.budget.time {
            Some(_) if effort * self.start.line.left as f64 > 2000.0 => self.meter.threads(),
            // Without a clock, the answer must not depend on the threads.
            _ => (effort.sqrt().sqrt() as usize / 3).clamp(1, 8),
        }
    }

    /// The last campaign goes by the budget itself, and the others by their effort.
    fn campaign(&mut self, effort: f64) -> Result<(), Stop> {
        let (last, abreast) = (effort >= 0.99 * self.affordable(), self.abreast(effort));
        let (begun, mut done, mut spent) = (self.meter.spent(), 0.0, 0.0);
        while done < 1.0 {
            let kept = &self.best.clicks[..self.style.kept_clicks(self.best.clicks.len(), done)];
            let opening = self.start.then(self.judge.mover, kept.iter().map(|&(spot, _)| spot));
            let cost = self.cost(opening.line.left) * abreast as f64;
            let share =
                if kept.is_empty() { self.style.from_the_start } else { self.style.restart };
            let width = share * effort / (cost * abreast as f64).sqrt();
            let memory = self.meter.budget.memory / abreast;
            let width = (width.min(0.9 * self.affordable() / cost) as usize)
                .clamp(1, widest(memory, &opening.position, opening.line.left));
            let exhaustive = self.round(&opening, width, abreast);
            spent += width as f64 * cost;
            self.price = (self.meter.spent() - begun) / spent;
            done = if last {
                (self.meter.spent() - begun) / (0.998 - begun).max(1e-9)
            } else {
                spent / effort
            };
            self.check()?;
            if exhaustive {
                break;
            }
        }
        Ok(())
    }

    /// Runs `count` passes side by side to improve the best game. Says if one saw it all.
    fn round(&mut self, opening: &Opening<C>, width: usize, count: usize) -> bool {
        let (Judge { aim, mover, .. }, budget) = (self.judge, self.meter.budget);
        let (position, blocks, memory) =
            (&opening.position[..], opening.line.left, budget.memory / count);
        let passes = Vec::from_iter((0..count).map(|_| Pass {
            judge: self.style.temper(self.judge, width, &mut self.random),
            position,
            blocks,
            earned: opening.line.earned(aim),
            to_beat: self.best.worth(aim),
            width,
            memory,
            allowance: self.meter.allowance(count),
        }));
        let enough = |outcome: &Outcome| {
            outcome.exhaustive || outcome.game.as_ref().is_some_and(|game| game.0 >= self.bound)
        };
        let outcomes = self.meter.share(count, |index, check| passes[index].run(check), enough);
        let exhaustive = outcomes.iter().any(|outcome| outcome.exhaustive);
        self.meter.work += outcomes.iter().map(|outcome| outcome.work).sum::<u64>();
        let games = outcomes.iter().filter_map(|outcome| outcome.game.as_ref());
        let finished = games.max_by_key(|(worth, _)| worth).map(|(_, spots)| spots);
        if let Some(spots) = finished.or(outcomes[0].unfinished.as_ref()) {
            let game = opening.then(mover, spots.iter().copied()).hurry(mover);
            if game.worth(aim) > self.best.worth(aim) {
                self.meter.best = (game.score(aim), game.left);
                self.best = game;
            }
        }
        if exhaustive && opening.line.clicks.is_empty() {
            self.bound = self.best.worth(aim);
        }
        exhaustive
    }
}
