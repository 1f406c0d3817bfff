/** The game: a puzzle, a line of moves, and how many of them are played. */

import { batch, computed, signal } from "@preact/signals";
import { type Move, play } from "matchfall";

import type { TextPuzzle } from "../kinds";

export const puzzle = signal<TextPuzzle>({ kind: "row", row: "ABBAABBAAB" });
/** The moves played, and after them those that can be redone. */
export const moves = signal<readonly Move[]>([]);
export const step = signal(0);
/** Whether the last change was one step forward, which is the kind that is animated. */
export const steppedForward = signal(false);
/** Whether the moves ahead come from the solver. */
export const showsSolution = signal(false);
/** Whether the moves ahead play by themselves. */
export const playing = signal(false);

export const played = computed(() => moves.value.slice(0, step.value));
export const position = computed(() => play(puzzle.value, played.value));

/** Starts a game. If the puzzle or a move is bad, it throws and changes nothing. */
export function start(next: TextPuzzle, line: readonly Move[] = []): void {
  play(next, line);
  batch(() => {
    puzzle.value = next;
    moves.value = line;
    step.value = line.length;
    steppedForward.value = showsSolution.value = playing.value = false;
  });
}

export function makeMove(move: Move): void {
  batch(() => {
    moves.value = [...played.value, move];
    showsSolution.value = false;
    goTo(step.value + 1);
  });
}

/** Moves along the line, and plays on from there only if asked to. */
export function goTo(target: number, { playOn = false } = {}): void {
  const next = Math.max(0, Math.min(target, moves.value.length));
  batch(() => {
    if (next !== step.value) steppedForward.value = next === step.value + 1;
    step.value = next;
    playing.value = playOn && next < moves.value.length;
  });
}

export function undo(): void {
  goTo(step.value - 1);
}

export function redo(): void {
  goTo(step.value + 1);
}

export function togglePlaying(): void {
  goTo(step.value === moves.value.length ? 0 : step.value, { playOn: !playing.value });
}

/** Puts the solver's moves ahead, and plays them. */
export function follow(solution: readonly Move[]): void {
  batch(() => {
    moves.value = [...played.value, ...solution];
    steppedForward.value = false;
    showsSolution.value = true;
    playing.value = solution.length > 0;
  });
}
