//! What the trainer, the benchmark and the tests need from inside. Not a stable interface.

mod survey;

pub use fearless_simd::Level;
pub use survey::{Exercise, Lesson, survey};

use super::bits::{Column, Spot, pack, with_column};
use super::playout::Mover;
use super::search::search;
pub use super::value::{HEADS, LAYERS, Net, slopes, worth};
use super::{Answer, Board, Cell, MAX_COLORS};
use crate::{Budget, Goal, Rules};

/// Every set of instructions that this processor has a path for, from the plainest up.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)),
    );
    levels.push(best);
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// Searches with the instructions of `level`, even on one row or one column.
pub fn solve_with(
    level: Level,
    board: &Board,
    goal: Goal,
    rules: Rules,
    budget: &Budget,
) -> Answer {
    with_column!(board, C => search::<C>(board, goal, rules, budget, level))
}

/// The ways to make `depth` clicks in a row on the bitboards.
pub fn perft(level: Level, board: &Board, rules: Rules, depth: usize) -> u64 {
    with_column!(board, C => {
        let (layout, position) = pack::<C>(board, rules.min_group);
        count_lines(Mover { level, layout }, &position, &mut vec![0; depth * position.len()])
    })
}

/// Makes every move, down to the last, as long as `spare` has room for another position.
fn count_lines<C: Column>(mover: Mover, position: &[C], spare: &mut [C]) -> u64 {
    let Some((after, spare)) = spare.split_at_mut_checked(position.len()) else { return 1 };
    let mut lines = 0;
    mover.children(position, after, &mut |_, after| {
        lines += count_lines(mover, after, spare);
    });
    lines
}

/// Each move that the bitboards find: a cell of its group, its size, and the board after it.
pub fn moves(level: Level, board: &Board, rules: Rules) -> Vec<(Cell, usize, Board)> {
    with_column!(board, C => moves_with::<C>(level, board, rules))
}

fn moves_with<C: Column>(level: Level, board: &Board, rules: Rules) -> Vec<(Cell, usize, Board)> {
    let (layout, position) = pack::<C>(board, rules.min_group);
    let code = |position: &[C], cell| layout.code(position, Spot::at(cell, board));
    let mut colors = [None; MAX_COLORS + 1];
    board.filled().for_each(|(cell, color)| colors[code(&position, cell)] = Some(color));
    let (width, height) = (board.width(), board.height());
    let cells = (0..height).flat_map(|row| (0..width).map(move |col| Cell { row, col }));
    let mut moves = Vec::new();
    Mover { level, layout }.children(&position, &mut position.clone(), &mut |group, after| {
        let cells = cells.clone().map(|cell| colors[code(after, cell)]).collect();
        let after = Board::new(width, height, cells).expect("a move leaves a valid board");
        moves.push((group.spot.cell(board), group.size, after));
    });
    moves
}
