//! Sets each layer's width so that a pass ends when its share of the budget does.

/// Layers with more blocks cost more: a position's cost is taken as its blocks plus this.
const OVERHEAD: f64 = 40.0;

pub struct Pace {
    /// The widest that a layer may be.
    limit: usize,
    /// The share of the budget that may be spent when the pass ends.
    until: f64,
    /// Fading sums of the budget that recent layers took, and of their cost.
    recent: (f64, f64),
    spent: f64,
    /// The cost of all the layers so far.
    pub cost: f64,
}

/// The cost of one position in each layer up to `blocks`.
pub fn cost_from(blocks: usize) -> f64 {
    (blocks + 1) as f64 * (blocks as f64 / 2.0 + OVERHEAD)
}

impl Pace {
    /// `price` is a first guess at the budget that a unit of cost takes.
    pub fn new(limit: usize, spent: f64, until: f64, price: f64) -> Self {
        let weight = 1000.0 * limit as f64;
        Self { limit, until, recent: (price * weight, weight), spent, cost: 0.0 }
    }

    pub fn width(&self, blocks: usize, spent: f64) -> usize {
        let price = self.recent.0 / self.recent.1;
        let affordable = (self.until - spent).max(1e-9) / (price * cost_from(blocks));
        (affordable as usize).clamp(1, self.limit)
    }

    /// Takes note that a layer of `width` positions is done.
    pub fn note(&mut self, blocks: usize, width: usize, spent: f64) {
        let cost = width as f64 * (blocks as f64 + OVERHEAD);
        self.recent = (0.9 * self.recent.0 + spent - self.spent, 0.9 * self.recent.1 + cost);
        self.spent = spent;
        self.cost += cost;
    }
}
