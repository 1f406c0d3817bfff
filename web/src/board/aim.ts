/** What the pointer or the keyboard is aimed at, and playing it. */

import { computed, signal } from "@preact/signals";
import type { Block, Move } from "matchfall";

import { isShooting, isShot } from "../kinds";
import { suggestion } from "../state/coach";
import { makeMove, position, puzzle } from "../state/game";
import { say } from "../state/notice";
import { type Point, layout } from "./layout";

/** A block that may be clicked or, without `block`, a gap that may be shot at. */
export interface Target extends Point {
  index: number;
  block?: Block;
  /** Whether the gap lies between two lines of the track. */
  isAtTurn?: boolean;
}

/** A pointer only hits what is under it; the keyboard's cursor takes whatever is nearest. */
export const cursor = signal<(Point & { isKeyboard: boolean }) | undefined>(undefined);
const chosenColor = signal(0);

const targets = computed<Target[]>(() => {
  const { blocks, over } = position.value;
  const { place } = layout.value;
  if (over) return [];
  if (!isShooting(puzzle.value.kind))
    return blocks.map((block, index) => ({ ...place(block), index, block }));
  return Array.from({ length: blocks.length + 1 }, (_, index) => {
    const after = place({ row: 0, col: index });
    const before = index > 0 ? place({ row: 0, col: index - 1 }) : { ...after, x: after.x - 1 };
    const isAtTurn = before.y !== after.y;
    return { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2, index, isAtTurn };
  });
});

export const aimed = computed(() => {
  const from = cursor.value;
  if (!from) return undefined;
  const distance = ({ x, y }: Point): number =>
    Math.max(Math.abs(x - from.x), Math.abs(y - from.y));
  const nearest = least(targets.value, ({ x, y }) => Math.hypot(x - from.x, y - from.y));
  return nearest && (from.isKeyboard || distance(nearest) <= (nearest.block ? 0.5 : 1))
    ? nearest
    : undefined;
});

export const suggested = computed(() => {
  const move = suggestion.value;
  if (move === undefined) return undefined;
  if (typeof move === "number") return targets.value[move];
  if (isShot(move)) return targets.value[move.at];
  return targets.value.find(({ block }) => block?.row === move.row && block.col === move.col);
});

/** The colors in the hand, each once. */
export const heldColors = computed(() => [...new Set(position.value.hand)].sort((a, b) => a - b));

/** The color of the next shot. */
export const loadedColor = computed(() => {
  return heldColors.value.includes(chosenColor.value) ? chosenColor.value : heldColors.value[0];
});

export const suggestedColor = computed(() => {
  const move = suggestion.value;
  return isShot(move)
    ? position.value.colors.findIndex(({ name }) => name === move.color)
    : undefined;
});

export function load(color: number | undefined): void {
  if (color !== undefined) chosenColor.value = color;
}

export function loadNext(): void {
  load(heldColors.value.find((color) => color > (loadedColor.value ?? 0)) ?? heldColors.value[0]);
}

export function groupAt({ block }: Target): { ids: number[]; points: number } | undefined {
  return block && position.value.groups.find(({ ids }) => ids.includes(block.id));
}

/** Moves the keyboard's cursor. On a track, right is forward and left is back. */
export function nudge(dx: number, dy: number): void {
  const from = aimed.value;
  const cost = ({ x, y }: Point, from: Point): number => {
    const [along, across] = [
      (x - from.x) * dx + (y - from.y) * dy,
      (x - from.x) * dy + (y - from.y) * dx,
    ];
    return along > 0.1 ? along + 2 * Math.abs(across) : Infinity;
  };
  if (!from) pointKeyboardAt(targets.value[0]);
  else if (layout.value.track && dx !== 0) pointKeyboardAt(targets.value[from.index + dx]);
  else pointKeyboardAt(least(targets.value, (target) => cost(target, from)));
}

export function pointKeyboardAt(target: Target | undefined): void {
  if (target) cursor.value = { x: target.x, y: target.y, isKeyboard: true };
}

/** Plays what is aimed at. */
export function fire(): void {
  const target = aimed.value;
  if (!target) return;
  const move = moveAt(target);
  if (move === undefined) say("That group is too small to click.");
  else makeMove(move);
}

function moveAt(target: Target): Move | undefined {
  const { block, index } = target;
  if (!block) {
    const paint = position.value.colors[loadedColor.value ?? 0];
    return paint && { at: index, color: paint.name };
  }
  if (!groupAt(target)) return undefined;
  return puzzle.value.kind === "grid" ? { row: block.row, col: block.col } : index;
}

/** The item of the least finite cost. */
function least<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? items[costs.indexOf(lowest)] : undefined;
}

suggestedColor.subscribe(load);
