/** The package's functions. Each blocks until it has its answer, and throws an `Error` if none. */

import * as wasm from "../pkg/matchfall.js";
import { call } from "./call.js";
import type {
  Board,
  Cell,
  DrawOptions,
  Goal,
  GridAnswer,
  GridLevel,
  GridOrder,
  Hints,
  Insertion,
  Move,
  Position,
  Puzzle,
  Review,
  Row,
  RowAnswer,
  RowLevel,
  RowOrder,
  RuleOptions,
  SearchOptions,
  Shot,
  ShotOrder,
  SolveOptions,
  ZumaAnswer,
  ZumaReplay,
} from "./types.js";

export type * from "./types.js";

/** Solves a row exactly: click a run of equal blocks, and the row closes up. */
export function solveRow(
  row: Row,
  options?: SolveOptions & RuleOptions & { goal?: Goal },
): RowAnswer {
  return call(wasm.solve_row, { ...options, row }) as RowAnswer;
}

/** Finds the insertion, from `palette` or the row's own colors, whose cascade removes the most. */
export function bestInsertion(row: Row, options?: SolveOptions & { palette?: Row }): Insertion {
  return call(wasm.best_insertion, { ...options, row }) as Insertion;
}

/** Finds the fewest shots from `hand` that empty a row, or proves that there are none. */
export function solveZuma(row: Row, hand: Row, options?: SearchOptions): ZumaAnswer {
  return call(wasm.solve_zuma, { ...options, row, hand }) as ZumaAnswer;
}

/** Plays Zuma shots, given as a list or as text such as `"1:B 0:A"`. */
export function replayZuma(
  row: Row,
  shots: string | readonly Shot[],
  options?: DrawOptions,
): ZumaReplay {
  return call(wasm.replay_zuma, { ...options, row, moves: shots }) as ZumaReplay;
}

/** Searches a board for the game that leaves the fewest blocks, or that earns the most points. */
export function solveGrid(
  board: Board,
  options?: SearchOptions & RuleOptions & { goal?: "clear" | "score" },
): GridAnswer {
  return call(wasm.solve_grid, { ...options, board }) as GridAnswer;
}

/** Tells of each legal click on a row whether it wins. */
export function hintRow(row: Row, options?: SolveOptions & RuleOptions): Hints<number> {
  return call(wasm.hint_row, { ...options, row }) as Hints<number>;
}

/** Tells of each legal click on a board whether it wins. The time is for all of them together. */
export function hintGrid(board: Board, options?: SearchOptions & RuleOptions): Hints<Cell> {
  return call(wasm.hint_grid, { ...options, board }) as Hints<Cell>;
}

/** Replays clicks on a row, and finds the one that lost the game. */
export function checkRow(
  row: Row,
  clicks: string | readonly number[],
  options?: SolveOptions & RuleOptions,
): Review {
  return call(wasm.check_row, { ...options, row, moves: clicks }) as Review;
}

/** Replays clicks on a board, and looks for the one that lost the game. */
export function checkGrid(
  board: Board,
  clicks: string | readonly Cell[],
  options?: SearchOptions & RuleOptions,
): Review {
  return call(wasm.check_grid, { ...options, board, moves: clicks }) as Review;
}

/** Deals rows, each with its best play and its difficulty. */
export function generateRows(order: RowOrder = {}): RowLevel[] {
  return call(wasm.generate_rows, order) as RowLevel[];
}

/** Deals boards, each with its difficulty and, if it was asked to be solvable, a solution. */
export function generateGrids(order: GridOrder = {}): GridLevel[] {
  return call(wasm.generate_grids, order) as GridLevel[];
}

/** Deals rows of 4 to 60 blocks that one insertion empties. */
export function generateInsertions(order: ShotOrder = {}): { row: string }[] {
  return call(wasm.generate_insertions, order) as { row: string }[];
}

/** Deals Zuma rows of 4 to 60 blocks, each with a hand that empties it. */
export function generateZumas(order: ShotOrder = {}): { row: string; hand: string }[] {
  return call(wasm.generate_zumas, order) as { row: string; hand: string }[];
}

/** Plays moves on a puzzle of up to 5,000 blocks, and describes the result for a game to draw. */
export function play(puzzle: Puzzle, moves: string | readonly Move[] = []): Position {
  const { kind, ...request } = puzzle;
  const position = call((json) => wasm.play(kind, json), { ...request, moves }) as Position;
  return { ...position, rest: { ...puzzle, ...position.rest } as Position["rest"] };
}

/** Whether a line is meant as a Tatham game ID, well formed or not. */
export function isTathamId(line: string): boolean {
  return wasm.is_tatham_id(line);
}
