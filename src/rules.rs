//! What a click may take and what it earns, for rows and grids alike.

/// How groups and the end of the game are scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// (n-2)² for a group of n, and 1000 for an empty board.
    #[default]
    SameGame,
    /// (n-2)² and no bonus: Simon Tatham's Same Game.
    Tatham,
    /// (n-1)² and no bonus: a Tatham game ID with `s1`.
    TathamS1,
    /// 5n², and 2000 - 20m² (at least 0) for m blocks left.
    PopStar,
    /// n² and no bonus: POJ 1390 and LeetCode 546.
    Blocks,
}

impl Scoring {
    /// The scorings that users may ask for by name. [`Scoring::TathamS1`] comes with a game ID.
    pub const NAMED: [Self; 4] = [Self::SameGame, Self::Tatham, Self::PopStar, Self::Blocks];

    /// The name that users type.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SameGame => "samegame",
            Self::Tatham | Self::TathamS1 => "tatham",
            Self::PopStar => "popstar",
            Self::Blocks => "blocks",
        }
    }
}

/// The smallest group that a click may take, and the scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// A click needs a group of at least this many blocks. 0 acts as 1.
    pub min_group: usize,
    /// What groups and the end of the game earn.
    pub scoring: Scoring,
}

impl Rules {
    /// The usual rules of the game that is scored this way.
    pub const fn new(scoring: Scoring) -> Self {
        let min_group = match scoring {
            Scoring::Blocks => 1,
            _ => 2,
        };
        Self { min_group, scoring }
    }

    /// The same scoring with another smallest group.
    #[must_use]
    pub const fn with_min_group(self, min_group: usize) -> Self {
        Self { min_group, ..self }
    }

    /// The points for clicking a group of `size` blocks. A larger group never earns less.
    #[inline]
    pub const fn points(self, size: usize) -> u64 {
        let (unpaid, factor) = match self.scoring {
            Scoring::SameGame | Scoring::Tatham => (2, 1),
            Scoring::TathamS1 => (1, 1),
            Scoring::PopStar => (0, 5),
            Scoring::Blocks => (0, 1),
        };
        factor * (size.saturating_sub(unpaid) as u64).pow(2)
    }

    /// The points for ending the game with `left` blocks. More blocks never earn more.
    #[inline]
    pub const fn bonus(self, left: usize) -> u64 {
        match self.scoring {
            Scoring::SameGame if left == 0 => 1000,
            Scoring::PopStar if left < 10 => 2000 - 20 * (left as u64).pow(2),
            _ => 0,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Scoring::default())
    }
}

/// What a solver plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Leave the fewest blocks.
    #[default]
    Clear,
    /// Empty a row in the fewest clicks; an unsolvable row is played as for [`Goal::Clear`].
    Clicks,
    /// Earn the most points, the end bonus included.
    Score,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 3] = [Self::Clear, Self::Clicks, Self::Score];

    /// The name that users type.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Clicks => "clicks",
            Self::Score => "score",
        }
    }
}
