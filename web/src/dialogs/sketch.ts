/** A puzzle that is being painted, and need not be legal yet. */

import { type Paint, type Position, play } from "matchfall";

import type { Kind, TextPuzzle } from "../kinds";

/** Rows from the top, with an index into {@link BRUSHES} or nothing in each cell. */
export type Sketch = (number | undefined)[][];

/** Each is named so that it keeps its hue: by its initial if that is its own, or else in full. */
export const BRUSHES: Paint[] = paintsOf("ABCDEFGHIJKLMNOP").map((paint) => {
  const initial = paint.hue.charAt(0).toUpperCase();
  return { ...paint, name: paintsOf(initial)[0]?.hue === paint.hue ? initial : paint.hue };
});

function paintsOf(row: string): Paint[] {
  return play({ kind: "row", row }).colors;
}

export function brushesOf({ colors }: Position): number[] {
  return colors.map(({ hue }) => BRUSHES.findIndex((brush) => brush.hue === hue));
}

export function sketchOf(position: Position): Sketch {
  const sketch = resized(
    [],
    Math.max(position.width, position.height === 1 ? position.blocks.length : 0, 1),
    position.height,
  );
  const brushes = brushesOf(position);
  for (const { row, col, color } of position.blocks) sketch[row]?.splice(col, 1, brushes[color]);
  return sketch;
}

/** Keeps the bottom left corner, where blocks come to rest. */
export function resized(sketch: Sketch, width: number, height: number): Sketch {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => sketch[row + sketch.length - height]?.[col]),
  );
}

/** Throws if the sketch is no puzzle. A row closes up over its empty cells. */
export function finished(kind: Kind, sketch: Sketch, hand: Sketch): TextPuzzle {
  const names = (sketch: Sketch): string[][] =>
    sketch.map((row) => row.map((brush) => BRUSHES[brush ?? -1]?.name ?? ""));
  const [board, row, held] = [
    names(sketch),
    names(sketch).flat().filter(Boolean),
    names(hand).flat().filter(Boolean),
  ];
  if (row.length === 0) throw new Error("paint some blocks first");
  if (kind === "zuma" && held.length === 0) throw new Error("paint some blocks into the hand");
  return play(
    kind === "grid" ? { kind, board } : kind === "zuma" ? { kind, row, hand: held } : { kind, row },
  ).rest;
}
