//! The search: many passes of a beam, which start further and further along the best game.
//!
//! Passes end up hundreds of points apart, so many narrow ones beat a single wide one. A
//! *campaign* first runs some from the start, and then others from later and later points of its
//! best game. Each campaign is larger than the one before, and the last takes all that is left.

mod beam;
mod hints;
mod line;
mod meter;
mod pools;

use fearless_simd::Level;
use rand::RngExt;

use super::aim::Aim;
use super::bits::{Column, pack};
use super::playout::Mover;
use super::value::{Judge, Net};
use super::{Answer, Board};
use crate::generate::{Random, seeded};
use crate::{Budget, Goal, Rules};
use beam::{Outcome, Pass, widest};
use line::{Line, Opening};
use meter::{Meter, Stop};

/// The share of a campaign that goes to passes from the start.
const FROM_THE_START: f64 = 0.2;

struct Search<'a, C> {
    judge: Judge<'a>,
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
    let mut search = Search { judge, meter, random, start, best, bound, price: 0.0 };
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

/// The clicks of a game that a pass keeps, when the share `done` of its campaign is over.
///
/// At first it keeps none. Then the clicks that it drops dwindle to about 20, quickly in a long
/// game. Square roots are the only powers that every platform rounds alike.
fn kept_clicks(clicks: usize, done: f64) -> usize {
    let late = (done - FROM_THE_START).max(0.0) / (1.0 - FROM_THE_START);
    let (most, fewest) =
        ((clicks as f64).sqrt().sqrt(), (clicks.min(60) as f64 / 3.0).sqrt().sqrt());
    let root = most + late * late.sqrt() * (fewest - most);
    clicks.saturating_sub((root * root * root * root).ceil() as usize)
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
        let growth = if self.judge.aim.for_score { 12.0 } else { 4.0 };
        let mut effort = 1.5;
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
        let cost = |blocks: usize| ((blocks + 1) * (blocks + 80)) as f64;
        cost(blocks) / cost(self.start.line.left)
    }

    /// The last campaign goes by the budget itself, and the others by their effort.
    fn campaign(&mut self, effort: f64) -> Result<(), Stop> {
        let last = effort >= 0.99 * self.affordable();
        // About 30 passes share a second of one thread, and 200 share two minutes. A third or three
        // times as many cost about 60 points a board.
        let passes = 1.3 * effort.sqrt() / effort.sqrt().sqrt().sqrt();
        // Without a clock, the answer must not depend on the threads.
        let abreast = match self.meter.budget.time {
            Some(_) if effort * self.start.line.left as f64 > 2000.0 => self.meter.threads(),
            _ => (passes as usize / 12).clamp(1, 8),
        };
        let passes = passes.max(1.5 * abreast as f64).min(effort);
        let (begun, mut done, mut spent) = (self.meter.spent(), 0.0, 0.0);
        let mut best: Option<Line> = None;
        while done < 1.0 {
            let clicks =
                best.iter().flat_map(|best| &best.clicks[..kept_clicks(best.clicks.len(), done)]);
            let opening = self.start.then(self.judge.mover, clicks.map(|&(spot, _)| spot));
            let cost = self.cost(opening.line.left);
            let width = effort / passes / cost.sqrt();
            let width = width.min(0.9 * self.affordable() / (cost * abreast as f64)).max(1.0);
            let exhaustive = self.round(&opening, width as usize, abreast, &mut best);
            spent += width.floor() * cost * abreast as f64;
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

    /// Runs `count` passes side by side to improve the campaign's `best`. Says if one saw it all.
    fn round(
        &mut self,
        opening: &Opening<C>,
        width: usize,
        count: usize,
        best: &mut Option<Line>,
    ) -> bool {
        let (Judge { aim, mover, .. }, budget) = (self.judge, self.meter.budget);
        let (position, blocks, memory) =
            (&opening.position[..], opening.line.left, budget.memory / count);
        // A narrow beam has no room for long shots.
        let noise =
            width.ilog2().min(10) as f32 * if aim.for_score { 6.0 * aim.unit() } else { 1.0 };
        // The network learned from a narrow beam, and a wide one gathers the other colors better.
        // This gains about 50 points a board at widths in the hundreds.
        let most_hope =
            if aim.for_score { (width.ilog2().clamp(4, 8) - 4) as f32 / 4.0 } else { 0.0 };
        let passes = Vec::from_iter((0..count).map(|_| Pass {
            judge: Judge {
                caution: 0.7 + self.random.random::<f32>(),
                hope: most_hope * self.random.random::<f32>(),
                ..self.judge
            },
            position,
            blocks,
            earned: opening.line.earned(aim),
            to_beat: best.as_ref().map_or(i32::MIN, |best| best.worth(aim)),
            width: width.min(widest(memory, position, blocks)),
            noise,
            salt: self.random.random(),
            memory,
            work: budget.work.map_or(u64::MAX, |work| (work - self.meter.work) / count as u64),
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
                self.best = game.clone();
            }
            best.take_if(|best| game.worth(aim) > best.worth(aim));
            best.get_or_insert(game);
        }
        if exhaustive && opening.line.clicks.is_empty() {
            self.bound = self.best.worth(aim);
        }
        exhaustive
    }
}
