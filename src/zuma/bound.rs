//! A lower bound on the shots that empty a row.
//!
//! Whatever the play, the row's blocks vanish in groups of one color that do not cross. Just
//! before it vanishes, a group is one run or two that are about to join: its halves. A run of three
//! never waits unless it was there from the start, so a half is an unbroken piece of the row or
//! two lone blocks. The cheapest such grouping is an interval recurrence.

use std::array::from_fn;

/// The shots that a position needs when no number will do.
pub(super) const HOPELESS: u8 = u8::MAX;

/// The costs that are worked on at once.
const LANES: usize = 32;
type Costs = [u8; LANES];

/// For a block and each later gap, the least cost of the stretch between them, by the part that
/// the block plays in its group.
#[derive(Clone, Copy)]
struct Stretches {
    /// It opens the group, so this is the plain cost of the stretch.
    opening: Costs,
    /// It is the group's second block, and lies apart from the first.
    second: Costs,
    /// It extends the piece that is the left half.
    in_left_piece: Costs,
    /// It opens the right half, after a left half of two or more.
    opening_right: Costs,
    /// It extends the piece that is the right half.
    in_right_piece: Costs,
}

const NONE: Costs = [HOPELESS; LANES];
const UNREACHED: Stretches = Stretches {
    opening: NONE,
    second: NONE,
    in_left_piece: NONE,
    opening_right: NONE,
    in_right_piece: NONE,
};

/// The tables of the recurrence.
pub(super) struct Bound {
    /// By vector of gaps, then by block.
    stretches: Vec<Stretches>,
    /// The blocks that the one in hand may be grouped with next, and the cost of what lies between.
    partners: Vec<(usize, u8)>,
}

impl Bound {
    fn table_length(blocks: usize) -> usize {
        (blocks + 1) * (blocks / LANES + 1)
    }

    /// The memory for rows of up to so many `blocks`.
    pub fn bytes(blocks: usize) -> usize {
        Self::table_length(blocks) * size_of::<Stretches>()
    }

    pub fn new(blocks: usize) -> Self {
        Self {
            stretches: vec![UNREACHED; Self::table_length(blocks)],
            partners: vec![(0, 0); blocks],
        }
    }

    /// At least how many shots empty `row`, with `hand[color]` blocks of each color and `spare` in
    /// all. It is [`HOPELESS`] if they are too few.
    pub fn needed(&mut self, row: &[u8], hand: &[u8], spare: u8) -> u8 {
        let (length, vectors) = (row.len(), row.len() / LANES + 1);
        let place = |block: usize, vector: usize| vector * (length + 1) + block;
        let cost = |stretches: &[Stretches], start: usize, end: usize| {
            stretches[place(start, end / LANES)].opening[end % LANES]
        };
        // Halves that touch can be kept apart by a whole run from the hand.
        let wedge = if hand.iter().any(|&count| count >= 3) { 3 } else { HOPELESS };
        let stretches = &mut self.stretches[..];
        for vector in 0..vectors {
            stretches[place(length, vector)] = UNREACHED;
        }
        stretches[place(length, length / LANES)].opening[length % LANES] = 0;
        for (block, &color) in row.iter().enumerate().rev() {
            let mut count = 0;
            for (partner, &other) in row.iter().enumerate().skip(block + 2) {
                let between = cost(stretches, block + 1, partner);
                self.partners[count] = (partner, between);
                count += usize::from((other == color) & (between <= spare));
            }
            let top_up = |shots| if hand[usize::from(color)] >= shots { shots } else { HOPELESS };
            let unbroken = if row.get(block + 1) == Some(&color) { 0 } else { HOPELESS };
            for vector in 0..vectors {
                let (mut to_second, mut to_right, mut to_last) = (NONE, NONE, NONE);
                let in_reach = |&&(partner, _): &&(usize, u8)| partner < (vector + 1) * LANES;
                for &(partner, between) in self.partners[..count].iter().take_while(in_reach) {
                    let from_partner = &stretches[place(partner, vector)];
                    let after_partner = &stretches[place(partner + 1, vector)];
                    to_second = cheaper(&to_second, between, &from_partner.second);
                    to_right = cheaper(&to_right, between, &from_partner.opening_right);
                    to_last = cheaper(&to_last, between, &after_partner.opening);
                }
                let next = stretches[place(block + 1, vector)];
                let to_right = cheaper(&to_right, wedge | unbroken, &next.opening_right);
                let closing_left = cheaper(&to_right, top_up(1), &next.opening);
                let opening_long_right = cheaper(&to_last, unbroken, &next.in_right_piece);
                let with_more = cheaper(&to_second, unbroken, &next.in_left_piece);
                stretches[place(block, vector)] = Stretches {
                    opening: cheaper(&with_more, top_up(2), &next.opening),
                    second: cheaper(&closing_left, 0, &opening_long_right),
                    in_left_piece: cheaper(&closing_left, unbroken, &next.in_left_piece),
                    opening_right: cheaper(&opening_long_right, 0, &next.opening),
                    in_right_piece: cheaper(&next.opening, unbroken, &next.in_right_piece),
                };
            }
            stretches[place(block, block / LANES)].opening[block % LANES] = 0;
        }
        let needed = cost(stretches, 0, length);
        if needed <= spare { needed } else { HOPELESS }
    }
}

/// In each lane, the lesser of `best` and `extra + costs`.
#[inline(always)]
fn cheaper(best: &Costs, extra: u8, costs: &Costs) -> Costs {
    from_fn(|lane| best[lane].min(costs[lane].saturating_add(extra)))
}
