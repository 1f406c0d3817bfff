//! Rows of known shapes, for tests, benchmarks, `gen` and `stress`.

use rand::RngExt;

use super::Random;
use crate::Color;

/// How many places the families with "a few" flaws change.
const FEW: usize = 4;

/// A named shape of row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Each block is any color, with even odds.
    Random,
    /// Random, but no two neighbours are equal.
    NoPairs,
    /// Solvable: grown from the grammar of solvable rows.
    Grammar,
    /// A row without pairs, and its mirror image.
    Mirror,
    /// Many mirrors of growing length.
    Mirrors,
    /// `ABB` repeated, then `AC`: exponential for a search that forgets its failures.
    AbbAc,
    /// `ABAB…`
    Alternating,
    /// `ABAB…` with a few doubled letters.
    Doubled,
    /// `ABAB…` with a few doubled letters and a few blocks of a third color.
    DoubledThird,
    /// `ABC` repeated, then `CAABB`, then `CBA`: many ways to match, with the colors as the period.
    Cycles,
    /// Up the colors and down again, repeated: `ABCB…` with three.
    Zigzag,
    /// A short random word without pairs, repeated.
    Periodic,
    /// A zigzag with a few blocks changed.
    Defects,
    /// The Fibonacci word `ABAABABA…`
    Fibonacci,
    /// The Zimin word `ABACABAD…`, which takes as many colors as it needs.
    Zimin,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 15] = [
        Self::Random,
        Self::NoPairs,
        Self::Grammar,
        Self::Mirror,
        Self::Mirrors,
        Self::AbbAc,
        Self::Alternating,
        Self::Doubled,
        Self::DoubledThird,
        Self::Cycles,
        Self::Zigzag,
        Self::Periodic,
        Self::Defects,
        Self::Fibonacci,
        Self::Zimin,
    ];

    /// The name that users type.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::NoPairs => "no-pairs",
            Self::Grammar => "grammar",
            Self::Mirror => "mirror",
            Self::Mirrors => "mirrors",
            Self::AbbAc => "abb-ac",
            Self::Alternating => "alternating",
            Self::Doubled => "doubled",
            Self::DoubledThird => "doubled-third",
            Self::Cycles => "cycles",
            Self::Zigzag => "zigzag",
            Self::Periodic => "periodic",
            Self::Defects => "defects",
            Self::Fibonacci => "fibonacci",
            Self::Zimin => "zimin",
        }
    }

    /// Makes a row of exactly `length` blocks, in linear time.
    ///
    /// Families that spell out their letters ignore `colors`; the others take at least two.
    pub fn row(self, length: usize, colors: Color, random: &mut Random) -> Vec<Color> {
        let several = colors.max(2);
        match self {
            Self::Random => (0..length).map(|_| random.random_range(0..colors.max(1))).collect(),
            Self::NoPairs => no_pairs(length, several, random),
            Self::Grammar => grammar(length, colors.max(1), random),
            Self::Mirror => mirror(length, several, random),
            Self::Mirrors => {
                (1..).flat_map(|half| mirror(2 * half, several, random)).take(length).collect()
            }
            Self::AbbAc => {
                let mut row = repeated(&[0, 1, 1], length.saturating_sub(2));
                row.extend([0, 2].into_iter().take(length));
                row
            }
            Self::Alternating => repeated(&[0, 1], length),
            Self::Doubled => doubled(length, random),
            Self::DoubledThird => with_flaws(doubled(length, random), random, |_| 2),
            Self::Cycles => cycles(length, several),
            Self::Zigzag => zigzag(length, several),
            Self::Periodic => {
                let period = 2 * random.random_range(2..=12u32) as usize;
                repeated(&no_pairs(period, several, random), length)
            }
            Self::Defects => {
                with_flaws(zigzag(length, several), random, |color| (color + 1) % several)
            }
            Self::Fibonacci => fibonacci(length),
            Self::Zimin => (1..=length).map(|place| place.trailing_zeros() as Color).collect(),
        }
    }
}

fn repeated(word: &[Color], length: usize) -> Vec<Color> {
    word.iter().copied().cycle().take(length).collect()
}

fn no_pairs(length: usize, colors: Color, random: &mut Random) -> Vec<Color> {
    let colors = u32::from(colors);
    let mut color = random.random_range(0..colors);
    let mut next = || {
        color = (color + random.random_range(1..colors)) % colors;
        color as Color
    };
    (0..length).map(|_| next()).collect()
}

fn mirror(length: usize, colors: Color, random: &mut Random) -> Vec<Color> {
    let mut row = no_pairs(length / 2, colors, random);
    // An odd length triples the middle block, which keeps the row solvable.
    let middle = (length % 2 == 1).then(|| row.last().copied().unwrap_or(0));
    let image: Vec<Color> = row.iter().rev().copied().collect();
    row.extend(middle.into_iter().chain(image));
    row
}

/// With even odds, closes the latest open block or opens one that closes once or, one time in
/// ten, twice.
fn grammar(length: usize, colors: Color, random: &mut Random) -> Vec<Color> {
    let mut row = Vec::with_capacity(length);
    let mut owed: Vec<Color> = Vec::new();
    while row.len() < length {
        let room = length - row.len() - owed.len();
        if !owed.is_empty() && (room == 0 || random.random_ratio(1, 2)) {
            row.extend(owed.pop());
        } else if room == 1 {
            // Too little room to open a group: the last block's group takes one more.
            row.push(row.last().copied().unwrap_or(0));
        } else {
            let color = random.random_range(0..colors);
            let closes = if room > 2 && random.random_ratio(1, 10) { 2 } else { 1 };
            row.push(color);
            owed.extend(std::iter::repeat_n(color, closes));
        }
    }
    row
}

fn few_places(length: usize, random: &mut Random) -> [usize; FEW] {
    std::array::from_fn(|_| random.random_range(0..length.max(1)))
}

fn doubled(length: usize, random: &mut Random) -> Vec<Color> {
    let repeats = few_places(length, random);
    let mut color = 1;
    let mut next = |place| {
        color ^= Color::from(!repeats.contains(&place));
        color
    };
    (0..length).map(&mut next).collect()
}

fn cycles(length: usize, colors: Color) -> Vec<Color> {
    let up: Vec<Color> = (0..colors).collect();
    let paired = (0..colors - 1).flat_map(|color| [color; 2]);
    let paired: Vec<Color> = std::iter::once(colors - 1).chain(paired).collect();
    let mut row = [up, paired].map(|word| word.repeat(length / 3 / word.len())).concat();
    row.extend((0..colors).rev().cycle().take(length - row.len()));
    row
}

fn with_flaws(
    mut row: Vec<Color>,
    random: &mut Random,
    flaw: impl Fn(Color) -> Color,
) -> Vec<Color> {
    for place in few_places(row.len(), random) {
        if let Some(block) = row.get_mut(place) {
            *block = flaw(*block);
        }
    }
    row
}

fn zigzag(length: usize, colors: Color) -> Vec<Color> {
    let word: Vec<Color> = (0..colors).chain((1..colors - 1).rev()).collect();
    repeated(&word, length)
}

fn fibonacci(length: usize) -> Vec<Color> {
    let mut word = vec![0, 1];
    let mut previous = 1;
    while word.len() < length {
        let current = word.len();
        word.extend_from_within(..previous);
        previous = current;
    }
    word.truncate(length);
    word
}
