import type { JSX } from "preact";

import { KINDS, isShooting } from "../kinds";
import { position, puzzle, step } from "../state/game";

export function Scoreboard(): JSX.Element {
  const { kind } = puzzle.value;
  const figures = {
    [isShooting(kind) ? "Removed" : "Score"]: position.value.score,
    Left: position.value.blocks.length,
    Moves: step.value,
  };
  return (
    <section class="scoreboard">
      <p class="rule">{KINDS[kind].rule}</p>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd aria-label={name}>{figure.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
