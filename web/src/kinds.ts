/** The four puzzles, as the page presents them. */

import type { Move, Puzzle, Shot } from "matchfall";

/** The page keeps puzzles as text, which is what links hold. */
export type TextPuzzle = Puzzle<string, string>;
export type Kind = Puzzle["kind"];

export const KINDS: Record<Kind, { title: string; rule: string; move: string }> = {
  grid: {
    title: "Grid",
    rule: "Click a group of matching blocks. It vanishes and the rest fall. Clear the board.",
    move: "click",
  },
  row: {
    title: "Row",
    rule: "Click a run of matching blocks. It vanishes and the row closes up. Clear the row.",
    move: "click",
  },
  insert: {
    title: "Insert",
    rule: "Put one block into any gap. Then all runs vanish, round after round. Remove the most.",
    move: "insertion",
  },
  zuma: {
    title: "Zuma",
    rule: "Shoot from your hand into any gap. Runs of three vanish. Clear the track.",
    move: "shot",
  },
};

/** The longest side of a board, and the longest row, that the package plays. */
export const LONGEST = { side: 64, row: 5000 };

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

/** Whether moves put blocks into gaps. In the other puzzles they click on blocks. */
export function isShooting(kind: Kind): kind is "insert" | "zuma" {
  return kind === "insert" || kind === "zuma";
}

export function isShot(move: Move | undefined): move is Shot {
  return typeof move === "object" && "at" in move;
}

/** A puzzle from its blocks and, if it takes them, the colors to shoot. */
export function puzzleOf(kind: Kind, blocks: string, hand?: string): TextPuzzle {
  switch (kind) {
    case "grid":
      return { kind, board: blocks };
    case "row":
      return { kind, row: blocks };
    case "insert":
      return { kind, row: blocks, palette: hand?.trim() ? hand : undefined };
    case "zuma":
      return { kind, row: blocks, hand: hand ?? "" };
  }
}

/** The texts that {@link puzzleOf} takes. */
export function textsOf(puzzle: TextPuzzle): { blocks: string; hand?: string } {
  switch (puzzle.kind) {
    case "grid":
      return { blocks: puzzle.board };
    case "row":
      return { blocks: puzzle.row };
    case "insert":
      return { blocks: puzzle.row, hand: puzzle.palette };
    case "zuma":
      return { blocks: puzzle.row, hand: puzzle.hand };
  }
}
