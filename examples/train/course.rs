//! The boards and rules that each network learns on.

use matchfall::generate::Random;
use matchfall::grid::Board;
use matchfall::grid::workshop::Exercise;
use matchfall::{Color, Goal, Rules, Scoring};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

const COLORS: [Color; 21] = [2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 8, 10, 14];

#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    /// Points by the default rules, on boards of about 15 by 15 with five colors.
    SameGame,
    /// Points by any rules, on any board.
    Score,
    Clear,
}

impl Course {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "samegame" => Some(Self::SameGame),
            "score" => Some(Self::Score),
            "clear" => Some(Self::Clear),
            _ => None,
        }
    }

    pub fn rounds(self) -> usize {
        match self {
            Self::SameGame => 2000,
            Self::Score => 800,
            Self::Clear => 500,
        }
    }

    /// Draws boards and rules. The first rounds get small boards, where endings are learned.
    pub fn exercise(self, round: usize, random: &mut Random) -> Exercise {
        let (width, height, colors, rules) = match self {
            Self::SameGame if random.random_ratio(7, 8) => (15, 15, 5, Rules::default()),
            Self::SameGame => {
                (random.random_range(8..=16), random.random_range(8..=16), 5, Rules::default())
            }
            Self::Score | Self::Clear => {
                let sides = match random.random_range(0..32) {
                    0 => 28..=56,
                    1..5 => 10..=32,
                    5..9 => 12..=24,
                    9..13 => 3..=16,
                    _ => 9..=16,
                };
                let [width, height] = [(); 2].map(|()| random.random_range(sides.clone()));
                (
                    width,
                    height,
                    COLORS[random.random_range(0..COLORS.len())],
                    any_rules(self, random),
                )
            }
        };
        let [width, height] = [width, height].map(|side: usize| side.min(6 + round / 4));
        let count = (2700 / (width * height)).clamp(3, 12);
        Exercise {
            boards: Vec::from_iter((0..count).map(|_| board(width, height, colors, random))),
            goal: if self == Self::Clear { Goal::Clear } else { Goal::Score },
            rules,
            caution: 0.5 + 1.8 * random.random::<f32>().powi(2),
        }
    }
}

fn any_rules(course: Course, random: &mut Random) -> Rules {
    use Scoring::{Blocks, PopStar, SameGame, Tatham, TathamS1};
    let scorings = [
        SameGame, SameGame, SameGame, SameGame, Tatham, Tatham, TathamS1, PopStar, PopStar, Blocks,
    ];
    let rules = Rules::new(if course == Course::Clear {
        SameGame
    } else {
        *scorings.choose(random).unwrap()
    });
    match random.random_range(0..24) {
        0 | 1 => rules.with_min_group(3),
        2 => rules.with_min_group(4),
        _ => rules,
    }
}

/// A full board whose colors are drawn freely, or dealt evenly, or dealt with one in excess.
fn board(width: usize, height: usize, colors: Color, random: &mut Random) -> Board {
    let blocks = width * height;
    let dealt = random.random_ratio(1, 2);
    let excess =
        if dealt && random.random_ratio(1, 2) { random.random_range(0..=blocks / 7) } else { 0 };
    let mut cells = Vec::from_iter((0..blocks).map(|index| match index < excess {
        true => Some(0),
        false if dealt => Some(index as Color % colors),
        false => Some(random.random_range(0..colors)),
    }));
    cells.shuffle(random);
    Board::new(width, height, cells).expect("a full board is valid")
}
