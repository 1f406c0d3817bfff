/** The long jobs, which run in a worker. */

import * as matchfall from "matchfall";
import type { Difficulty, Goal, Move, Verdict, Watched } from "matchfall";

import type { Kind, TextPuzzle } from "../kinds";

export interface Shape {
  length?: number;
  width?: number;
  height?: number;
  colors: number;
  difficulty?: Difficulty;
}

interface Solution {
  moves: Move[];
  verdict: Verdict;
  summary: string;
}

export const jobs = { solve, deal };

export type JobName = keyof typeof jobs;
export type Order<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Outcome<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

function solve(
  { puzzle, goal, time }: { puzzle: TextPuzzle; goal: Goal; time: number },
  watched: Watched,
): Solution {
  const options = { ...watched, draw: "summary" } as const;
  switch (puzzle.kind) {
    case "row": {
      const { row, rules, minGroup } = puzzle;
      const answer = matchfall.solveRow(row, { ...options, rules, minGroup, goal });
      return solution(answer.clicks, answer.solvable, answer);
    }
    case "insert": {
      const best = matchfall.bestInsertion(puzzle.row, { ...options, palette: puzzle.palette });
      const moves = [{ at: best.at, color: best.color }];
      return solution(moves, matchfall.play(puzzle, moves).blocks.length === 0, best);
    }
    case "zuma": {
      const answer = matchfall.solveZuma(puzzle.row, puzzle.hand, { ...options, time });
      return solution(answer.shots, answer.solvable, answer);
    }
    case "grid": {
      const { board, rules, minGroup } = puzzle;
      const aim = goal === "score" ? goal : "clear";
      const answer = matchfall.solveGrid(board, { ...options, rules, minGroup, time, goal: aim });
      const wins = answer.left === 0 || (answer.unclearable ? false : null);
      return solution(answer.clicks, wins, answer);
    }
  }
}

/** `wins` is null if it is not known. */
function solution(moves: Move[], wins: boolean | null, { drawing }: matchfall.Drawn): Solution {
  const verdict = wins === null ? "unknown" : wins ? "winning" : "losing";
  return { moves, verdict, summary: drawing ?? "" };
}

function deal(
  { kind, shape, seed }: { kind: Kind; shape: Shape; seed: number },
  watched: Watched,
): TextPuzzle {
  const order = { ...shape, ...watched, seed };
  switch (kind) {
    case "row":
      return { kind, row: only(matchfall.generateRows({ ...order, solvable: true })).row };
    case "insert":
      return { kind, ...only(matchfall.generateInsertions(order)) };
    case "zuma":
      return { kind, ...only(matchfall.generateZumas(order)) };
    case "grid":
      return { kind, board: only(matchfall.generateGrids({ ...order, solvable: true })).board };
  }
}

function only<Level>([level]: Level[]): Level {
  if (!level) throw new Error("no puzzle was dealt");
  return level;
}
