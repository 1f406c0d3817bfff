/** Hints, solutions, and the light that tells whether the game can still be won. */

import { computed, effect, signal } from "@preact/signals";
import type { Move, Verdict } from "matchfall";

import { Assistant } from "../solver/assistant";
import type { Order } from "../solver/jobs";
import { follow, moves, position, showsSolution, step } from "./game";
import { say } from "./notice";
import { goal, lightIsOn, seconds } from "./settings";
import { perform } from "./task";

/** Quick play starts no search for positions that it passes through. */
const LIGHT_DELAY_MS = 120;
const LIGHT_SECONDS = 3;

const HINTS: Record<Verdict, string> = {
  winning: "The marked move wins.",
  unknown: "No win was found, but the marked move is the best found.",
  losing: "This can no longer be cleared. The marked move does best.",
};

const hinted = signal<Move | undefined>(undefined);

/** The move that the board marks: a hint, or the next of a solution. */
export const suggestion = computed(() => {
  return hinted.value ?? (showsSolution.value ? moves.value[step.value] : undefined);
});

export const outlook = signal<Verdict | "thinking" | "off">("off");

export async function hint(): Promise<void> {
  if (position.value.over) return;
  await perform("Looking for a hint", "solve", order(), ({ moves, verdict }) => {
    hinted.value = moves[0];
    if (moves.length === 0)
      say(verdict === "losing" ? "No move wins from here." : "No win was found in the time.");
    else if (goal.value === "score" && position.value.groups.length > 0)
      say("The marked move starts the highest-scoring game found.");
    else say(HINTS[verdict]);
  });
}

export async function solve(): Promise<void> {
  if (position.value.over) return;
  await perform("Solving", "solve", order(), ({ moves, summary }) => {
    follow(moves);
    say(step.value > 0 ? `From move ${step.value}: ${summary}` : summary);
  });
}

function order(): Order<"solve"> {
  return { puzzle: position.value.rest, goal: goal.value, time: seconds.value };
}

position.subscribe(() => (hinted.value = undefined));

const lookout = new Assistant();

effect(() => {
  const { over, blocks, rest } = position.value;
  if (!lightIsOn.value || over) {
    outlook.value = !lightIsOn.value ? "off" : blocks.length === 0 ? "winning" : "losing";
    return undefined;
  }
  outlook.value = "thinking";
  const timer = setTimeout(() => {
    lookout.run("solve", { puzzle: rest, goal: "clear", time: LIGHT_SECONDS }).then(
      (solution) => solution && (outlook.value = solution.verdict),
      () => (outlook.value = "unknown"),
    );
  }, LIGHT_DELAY_MS);
  return () => {
    clearTimeout(timer);
    lookout.abandon();
  };
});
