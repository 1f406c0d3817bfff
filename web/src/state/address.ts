/** Keeps the game and the browser's address in step. Each puzzle is an entry in its history. */

import { effect } from "@preact/signals";

import type { TextPuzzle } from "../kinds";
import { deal } from "./dealer";
import { played, puzzle, start } from "./game";
import { readLink, writeLink } from "./link";
import { say, warn } from "./notice";

/** Browsers refuse a flood of changes to the address, such as a dragged slider would make. */
const SETTLE_MS = 150;

let puzzleInAddress: TextPuzzle | undefined;

/** Opens the game in the address, or deals one, and from then on follows both. */
export async function followAddress(): Promise<void> {
  const complaint = openAddress(location.href);
  if (!puzzleInAddress) await deal("grid");
  if (complaint) warn(`${complaint} Here is a new puzzle instead.`);
  puzzleInAddress = puzzle.value;

  addEventListener("hashchange", ({ newURL }) => {
    // A pending write may already have put the old game back into `location`.
    const complaint = openAddress(newURL);
    if (complaint) warn(complaint);
  });
  effect(() => {
    const hash = currentHash();
    const timer = setTimeout(() => writeAddress(hash), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

export async function share(): Promise<void> {
  writeAddress(currentHash());
  try {
    await navigator.clipboard.writeText(location.href);
    say("The link is copied. It holds the puzzle and the moves so far.");
  } catch {
    say("Copy this page's address. It holds the puzzle and the moves so far.");
  }
}

/** Returns a complaint if the address holds a bad link. */
function openAddress(address: string): string | undefined {
  const text = new URL(address).hash.slice(1);
  if (!text) return undefined;
  try {
    const link = readLink(text);
    start(link.puzzle, link.moves);
    puzzleInAddress = link.puzzle;
    return undefined;
  } catch (error) {
    return `This link cannot be opened (${(error as Error).message}).`;
  }
}

function currentHash(): string {
  return `#${writeLink({ puzzle: puzzle.value, moves: played.value })}`;
}

function writeAddress(hash: string): void {
  if (puzzle.value === puzzleInAddress) history.replaceState(null, "", hash);
  else history.pushState(null, "", hash);
  puzzleInAddress = puzzle.value;
}
