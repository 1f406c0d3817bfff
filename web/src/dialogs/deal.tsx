import { useSignal } from "@preact/signals";
import type { Difficulty } from "matchfall";
import type { JSX } from "preact";

import { LONGEST, isShooting } from "../kinds";
import type { Shape } from "../solver/jobs";
import { deal, shapes } from "../state/dealer";
import { puzzle } from "../state/game";
import { Choice, Count, Dialog } from "./dialog";

const DIFFICULTIES: [Difficulty | undefined, string][] = [
  [undefined, "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

export function DealDialog(): JSX.Element {
  const { kind } = puzzle.value;
  const shape = useSignal(shapes.value[kind]);
  const change = (part: Partial<Shape>): Shape => (shape.value = { ...shape.value, ...part });
  const submit = (): void => {
    shapes.value = { ...shapes.value, [kind]: shape.value };
    void deal(kind);
  };
  const { width, height, length, colors, difficulty } = shape.value;
  return (
    <Dialog title="Deal a puzzle" action="Deal" onSubmit={submit}>
      <p>Every dealt puzzle can be cleared.</p>
      <div class="fields">
        {width && (
          <Count
            label="Columns"
            value={width}
            range={[2, LONGEST.side]}
            onChange={(width) => change({ width })}
          />
        )}
        {height && (
          <Count
            label="Rows"
            value={height}
            range={[2, LONGEST.side]}
            onChange={(height) => change({ height })}
          />
        )}
        {length && (
          <Count
            label="Blocks"
            value={length}
            range={[4, isShooting(kind) ? 60 : LONGEST.row]}
            onChange={(length) => change({ length })}
          />
        )}
        <Count
          label="Colors"
          value={colors}
          range={[2, 16]}
          onChange={(colors) => change({ colors })}
        />
        {!isShooting(kind) && (
          <Choice
            label="Difficulty"
            value={difficulty}
            choices={DIFFICULTIES}
            onChange={(difficulty) => change({ difficulty })}
          />
        )}
      </div>
    </Dialog>
  );
}
