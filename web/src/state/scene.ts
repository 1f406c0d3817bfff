/** What the board shows while a move plays out, wave by wave. */

import { computed, effect, signal } from "@preact/signals";
import type { Block } from "matchfall";

import { isShooting } from "../kinds";
import { goTo, moves, playing, position, puzzle, step, steppedForward } from "./game";

const WAVE_MS = 420;
/** Beyond these, motion would stutter or drag on, so moves take effect at once. */
const MOST_ANIMATED = { blocks: 900, waves: 40 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isLively = computed(() => {
  return position.value.width * position.value.height <= MOST_ANIMATED.blocks;
});

/** The move that is being shown, and how many of its waves have begun. */
const animation = computed(() => {
  const { last } = position.value;
  const isShown = steppedForward.value && isLively.value && !reducedMotion.matches;
  if (!last || !isShown || last.waves.length > MOST_ANIMATED.waves) return undefined;
  // A new block is seen to land before anything vanishes.
  return { ...last, begun: signal(isShooting(puzzle.value.kind) ? 0 : 1) };
});

export const isSettled = computed(() => {
  return !animation.value || animation.value.begun.value >= animation.value.waves.length;
});

/** The blocks that stand, and those that are vanishing from where they stood. */
export const scene = computed<{ standing: Block[]; vanishing: Block[] }>(() => {
  if (!animation.value) return { standing: position.value.blocks, vanishing: [] };
  const { before, waves, begun } = animation.value;
  const after = (count: number): Block[] => {
    if (count >= waves.length) return position.value.blocks;
    if (count === 0) return before;
    const gone = new Set(waves.slice(0, count).flat());
    return before.filter(({ id }) => !gone.has(id)).map((block, col) => ({ ...block, col }));
  };
  const wave = new Set(waves[begun.value - 1]);
  const vanishing = after(begun.value - 1).filter(({ id }) => wave.has(id));
  return { standing: after(begun.value), vanishing };
});

function later(delay: number, action: () => void): () => void {
  const timer = setTimeout(action, delay);
  return () => clearTimeout(timer);
}

effect(() => {
  const begun = animation.value?.begun;
  if (begun && !isSettled.value) {
    const next = begun.value + 1;
    return later(WAVE_MS, () => (begun.value = next));
  }
  if (!playing.value) return undefined;
  const next = step.value + 1;
  const pause = moves.value.length > 100 ? WAVE_MS / 2 : WAVE_MS * 1.6;
  return later(pause, () => goTo(next, { playOn: true }));
});
