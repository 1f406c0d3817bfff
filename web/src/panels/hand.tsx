/** The colors that may be shot or inserted. */

import type { JSX } from "preact";

import { heldColors, load, loadedColor } from "../board/aim";
import { Swatch, isRound, looks } from "../board/faces";
import { isShooting } from "../kinds";
import { position, puzzle } from "../state/game";

export function Hand(): JSX.Element | null {
  const { kind } = puzzle.value;
  if (!isShooting(kind)) return null;
  const counts = looks.value.map(() => 0);
  for (const color of position.value.hand) counts[color] = (counts[color] ?? 0) + 1;
  return (
    <div class="hand" role="group" aria-label="Hand">
      {heldColors.value.map((color) => (
        <button
          type="button"
          class="chip"
          key={color}
          aria-pressed={color === loadedColor.value}
          onClick={() => load(color)}
        >
          <Swatch look={looks.value[color]} isRound={isRound.value} />
          <span class="name">{looks.value[color]?.name}</span>
          {kind === "zuma" && <span class="badge">×{counts[color]}</span>}
        </button>
      ))}
    </div>
  );
}
