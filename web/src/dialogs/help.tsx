import type { JSX } from "preact";

import { SHORTCUTS } from "../keys";
import { KINDS } from "../kinds";
import { puzzle } from "../state/game";
import { Dialog } from "./dialog";

const PLAYING_KEYS = [
  { key: "Arrows", does: "Aim" },
  { key: "Enter", does: "Click or shoot" },
  { key: "1–9", does: "Pick from the hand" },
  { key: "Esc", does: "Stop the search" },
];

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="How to play">
      <p>{KINDS[puzzle.value.kind].rule}</p>
      <dl class="keys">
        {[...PLAYING_KEYS, ...SHORTCUTS].map(({ key, does }) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
