//! Building a solvable board by playing a game backwards: each step pushes in a group that one
//! click takes out again.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{DealtBoard, GridRequest, Random};
use crate::Color;
use crate::grid::Cell;

/// The steps to choose among. More of them hide the pushed-in pairs better.
const CHOICES: usize = 24;
const MOST_DRAWS: usize = 400;

/// Each column from the bottom up.
type Columns = Vec<Vec<Color>>;

/// A rectangle of one color, either one column wide or one row high.
struct Group {
    columns: Range<usize>,
    levels: Range<usize>,
    color: Color,
    /// Whether it is a column of its own.
    is_new: bool,
}

/// A solvable board, or `None` if the last groups found no place.
pub(super) fn build(request: &GridRequest, random: &mut Random) -> Option<DealtBoard> {
    let mut columns = Columns::new();
    let mut clicks = Vec::new();
    let mut surplus = [0, 0];
    let mut blocks = 0;
    while blocks < request.width * request.height {
        let draws = (0..MOST_DRAWS).filter_map(|_| {
            let group = draw(request, &columns, random)
                .filter(|group| leaves_room(request, &columns, group))?;
            let change = try_group(&columns, &group, request.colors)?;
            Some((group, [surplus[0] + change[0], surplus[1] + change[1]]))
        });
        // Equal neighbours should stay as common as on a random board, in both directions.
        let (group, after) =
            draws.take(CHOICES).min_by_key(|(_, after)| after[0].pow(2) + after[1].pow(2))?;
        push_in(&mut columns, &group, 0);
        surplus = after;
        blocks += group.columns.len() * group.levels.len();
        clicks
            .push(Cell { row: request.height - 1 - group.levels.start, col: group.columns.start });
    }
    clicks.reverse();
    let rows =
        (0..request.height).rev().flat_map(|level| columns.iter().map(move |column| column[level]));
    Some(DealtBoard { board: request.board(rows), solution: Some(clicks) })
}

/// Any group that fits.
fn draw(request: &GridRequest, columns: &Columns, random: &mut Random) -> Option<Group> {
    let color = random.random_range(0..request.colors as Color);
    let size = if random.random_ratio(1, 5) { 3 } else { 2 };
    if columns.len() < request.width && (columns.len() < 3 || random.random_ratio(9, 10)) {
        let col = random.random_range(0..=columns.len());
        return Some(Group { columns: col..col + 1, levels: 0..size, color, is_new: true });
    }
    // Columns that fill evenly leave room for level groups until the end.
    let lowest = columns.iter().map(Vec::len).min()?;
    let low = (0..columns.len()).filter(|&col| columns[col].len() < request.height.min(lowest + 3));
    let anchor = low.choose(random)?;
    let (width, height) = if random.random_ratio(2, 3) { (size, 1) } else { (1, size) };
    let col = anchor.checked_sub(random.random_range(0..width))?;
    let level = random.random_range(0..=columns.get(col..col + width)?.iter().map(Vec::len).min()?);
    Some(Group { columns: col..col + width, levels: level..level + height, color, is_new: false })
}

/// Whether the board could still be filled. One block is no group, so a column that is one short
/// needs a neighbour that can share a pair with it.
fn leaves_room(request: &GridRequest, columns: &Columns, group: &Group) -> bool {
    let mut room: Vec<isize> =
        columns.iter().map(|column| (request.height - column.len()) as isize).collect();
    if group.is_new {
        room.insert(group.columns.start, request.height as isize);
    }
    room[group.columns.clone()].iter_mut().for_each(|room| *room -= group.levels.len() as isize);
    let can_share = |col: usize| matches!(room.get(col), Some(1 | 3..));
    (0..room.len()).all(|col| match room[col] {
        ..=-1 => false,
        1 => can_share(col.wrapping_sub(1)) || can_share(col + 1),
        _ => true,
    })
}

/// Pushes the group into columns whose first is column `first` of the board.
fn push_in(columns: &mut Columns, group: &Group, first: usize) {
    if group.is_new {
        columns.insert(group.columns.start - first, Vec::new());
    }
    for col in group.columns.clone() {
        let level = group.levels.start;
        columns[col - first].splice(level..level, group.levels.clone().map(|_| group.color));
    }
}

/// How the group would change the surplus of equal neighbours, or `None` if it would touch its
/// own color and so not come out alone.
fn try_group(columns: &Columns, group: &Group, colors: usize) -> Option<[i64; 2]> {
    let first = group.columns.start.saturating_sub(1);
    let mut near = columns[first..columns.len().min(group.columns.end + 1)].to_vec();
    let before = surplus(&near, colors);
    push_in(&mut near, group, first);
    let matches = |col: usize, level: usize| {
        near.get(col.wrapping_sub(first)).and_then(|column| column.get(level)) == Some(&group.color)
    };
    let Group { columns, levels, .. } = group;
    let beside = levels
        .clone()
        .any(|level| matches(columns.start.wrapping_sub(1), level) || matches(columns.end, level));
    let stacked = columns
        .clone()
        .any(|col| matches(col, levels.start.wrapping_sub(1)) || matches(col, levels.end));
    let after = surplus(&near, colors);
    (!beside && !stacked).then_some([after[0] - before[0], after[1] - before[1]])
}

/// Equal neighbours beyond what chance gives, across and upwards, times the number of colors.
fn surplus(columns: &Columns, colors: usize) -> [i64; 2] {
    let weigh = |(a, b): (&Color, &Color)| if a == b { colors as i64 - 1 } else { -1 };
    let across = columns.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
    let upwards = columns.iter().flat_map(|column| column.iter().zip(column.iter().skip(1)));
    [across.map(weigh).sum(), upwards.map(weigh).sum()]
}
