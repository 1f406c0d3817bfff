/** New puzzles, and the sizes that the player last asked for. */

import { signal } from "@preact/signals";

import type { Kind } from "../kinds";
import type { Shape } from "../solver/jobs";
import { start } from "./game";
import { perform } from "./task";

const isUpright = matchMedia("(orientation: portrait)").matches;

export const shapes = signal<Record<Kind, Shape>>({
  grid: isUpright ? { width: 9, height: 10, colors: 4 } : { width: 15, height: 10, colors: 4 },
  row: { length: 36, colors: 4 },
  insert: { length: 23, colors: 4 },
  zuma: { length: 22, colors: 4 },
});

export async function deal(kind: Kind): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  await perform("Dealing", "deal", { kind, shape: shapes.value[kind], seed }, start);
}
