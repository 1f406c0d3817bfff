/** Undo, redo and the step slider, which all move along one line of moves. */

import type { JSX } from "preact";

import { goTo, moves, playing, redo, step, togglePlaying, undo } from "../state/game";
import { Button } from "./button";

export function Timeline(): JSX.Element {
  const [now, end] = [step.value, moves.value.length];
  return (
    <section class="timeline">
      <Button
        look="bare"
        icon="restart"
        label="Restart"
        onClick={() => goTo(0)}
        isIdle={now === 0}
      />
      <Button look="bare" icon="undo" label="Undo" onClick={undo} isIdle={now === 0} />
      <Button look="bare" icon="redo" label="Redo" onClick={redo} isIdle={now === end} />
      <Button
        look="bare"
        icon={playing.value ? "pause" : "play"}
        label={playing.value ? "Pause" : "Play"}
        onClick={togglePlaying}
        isIdle={end === 0}
      />
      <input
        type="range"
        aria-label="Step"
        max={end}
        value={now}
        disabled={end === 0}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="count">{`${now} / ${end}`}</span>
    </section>
  );
}
