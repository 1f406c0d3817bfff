//! Games as lists of clicks, and what they come to.

use crate::grid::aim::Aim;
use crate::grid::bits::{Column, Spot};
use crate::grid::playout::Mover;

/// Clicks from the start of the game.
#[derive(Clone)]
pub struct Line {
    /// Each click, with the size of its group.
    pub clicks: Vec<(Spot, usize)>,
    pub left: usize,
}

impl Line {
    /// The rewards of the clicks.
    pub fn earned(&self, aim: &Aim) -> i32 {
        self.clicks.iter().map(|&(_, size)| aim.reward(size)).sum()
    }

    /// What it is worth as a finished game.
    pub fn worth(&self, aim: &Aim) -> i32 {
        self.earned(aim) + aim.ending(self.left)
    }

    /// Its points as a finished game, whatever the goal.
    pub fn score(&self, aim: &Aim) -> u64 {
        let points = self.clicks.iter().map(|&(_, size)| aim.rules.points(size));
        points.sum::<u64>() + aim.rules.bonus(self.left)
    }
}

/// A line, and the position at its end.
#[derive(Clone)]
pub struct Opening<C> {
    pub line: Line,
    pub position: Vec<C>,
}

impl<C: Column> Opening<C> {
    /// Goes on with clicks that the search found.
    pub fn then(&self, mover: Mover, spots: impl IntoIterator<Item = Spot>) -> Self {
        let Self { mut line, mut position } = self.clone();
        for spot in spots {
            let click = mover.play(&mut position, |_, group| group.spot == spot);
            let click = click.expect("the search makes legal clicks");
            line.left -= click.1;
            line.clicks.push(click);
        }
        Self { line, position }
    }

    /// Plays on to the end with no search.
    pub fn hurry(self, mover: Mover) -> Line {
        let Self { mut line, position } = self;
        for click in mover.hurry(position) {
            line.left -= click.1;
            line.clicks.push(click);
        }
        line
    }
}
