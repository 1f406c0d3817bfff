/** The keyboard, and pasting onto the page. */

import { fire, heldColors, load, loadNext, nudge, pointKeyboardAt, suggested } from "./board/aim";
import { dialog } from "./dialogs/dialog";
import { hint, solve } from "./state/coach";
import { deal } from "./state/dealer";
import { goTo, puzzle, redo, togglePlaying, undo } from "./state/game";
import { lightIsOn } from "./state/settings";
import { stop, task } from "./state/task";

export const SHORTCUTS: { key: string; does: string; action: () => unknown }[] = [
  { key: "Z", does: "Undo", action: undo },
  { key: "Y", does: "Redo", action: redo },
  { key: "R", does: "Restart", action: () => goTo(0) },
  { key: "C", does: "Next color in the hand", action: loadNext },
  { key: "H", does: "Hint", action: aimAtHint },
  { key: "S", does: "Solve, or stop", action: () => (task.value ? stop() : solve()) },
  { key: "P", does: "Play or pause the moves", action: togglePlaying },
  { key: "L", does: "The light, on or off", action: () => (lightIsOn.value = !lightIsOn.value) },
  { key: "N", does: "New puzzle", action: () => deal(puzzle.value.kind) },
  { key: "?", does: "Help", action: () => (dialog.value = { name: "help" }) },
];

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const action = dialog.value ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (dialog.value || !text) return;
    event.preventDefault();
    dialog.value = { name: "paste", text };
  });
}

function actionFor({
  key,
  target,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): (() => unknown) | undefined {
  const letter = key.toUpperCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Z: shiftKey ? redo : undo, Y: redo }[letter];

  const arrow = ARROWS[key];
  if (arrow && !(target instanceof HTMLInputElement)) {
    return () => {
      focusBoard();
      nudge(...arrow);
    };
  }
  if (key === "Enter" || key === " ") return target instanceof HTMLButtonElement ? undefined : fire;
  if (key === "Escape") return stop;
  if (/^[1-9]$/.test(key)) return () => load(heldColors.value[Number(key) - 1]);
  return SHORTCUTS.find((shortcut) => shortcut.key === letter)?.action;
}

async function aimAtHint(): Promise<void> {
  await hint();
  focusBoard();
  pointKeyboardAt(suggested.value);
}

function focusBoard(): void {
  document.getElementById("board")?.focus({ preventScroll: true });
}
