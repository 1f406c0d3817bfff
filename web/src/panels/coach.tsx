/** Hint, Solve, the light, and what the solver has to say. */

import type { Progress } from "matchfall";
import type { JSX } from "preact";

import { KINDS } from "../kinds";
import { hint, outlook, solve } from "../state/coach";
import { position, puzzle } from "../state/game";
import { notice } from "../state/notice";
import { lightIsOn } from "../state/settings";
import { stop, task } from "../state/task";
import { Button } from "./button";

const LIGHTS = {
  off: { sign: "", words: "Off" },
  thinking: { sign: "…", words: "Thinking" },
  winning: { sign: "✓", words: "Yes" },
  unknown: { sign: "?", words: "No win found" },
  losing: { sign: "✕", words: "No" },
};

export function CoachPanel(): JSX.Element {
  const { over } = position.value;
  return (
    <section class="coach">
      <Button icon="hint" label="Hint" onClick={hint} isIdle={over} />
      {task.value ? (
        <Button look="primary" icon="stop" label="Stop" onClick={stop} />
      ) : (
        <Button look="primary" icon="solve" label="Solve" onClick={solve} isIdle={over} />
      )}
      <Light />
      <div class="news">
        {task.value && <Meter {...task.value} />}
        <p
          role="status"
          data-rule={KINDS[puzzle.value.kind].rule}
          class={notice.value?.isWarning ? "warning" : undefined}
        >
          {notice.value?.text}
        </p>
      </div>
    </section>
  );
}

function Light(): JSX.Element {
  const { sign, words } = LIGHTS[outlook.value];
  return (
    <button
      type="button"
      role="switch"
      class={`light ${outlook.value}`}
      aria-checked={lightIsOn.value}
      onClick={() => (lightIsOn.value = !lightIsOn.value)}
    >
      <span class="lamp" aria-hidden="true">
        {sign}
      </span>
      <span class="question">Can this still be won?</span>
      <strong aria-live="polite">{words}</strong>
    </button>
  );
}

function Meter({ label, progress }: { label: string; progress?: Progress }): JSX.Element {
  const { left = null, score = null, done = 0 } = progress ?? {};
  const best = left === null || score === null ? "" : ` Best so far: ${left} left, score ${score}.`;
  return (
    <label class="meter">
      {`${label}…${best}`}
      <progress value={done} />
    </label>
  );
}
