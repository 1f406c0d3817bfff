import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Swatch } from "../board/faces";
import { LONGEST } from "../kinds";
import { position, puzzle, start } from "../state/game";
import { Count, Dialog } from "./dialog";
import { BRUSHES, type Sketch, brushesOf, finished, resized, sketchOf } from "./sketch";

const SPARE_IN_HAND = 4;
const ROW_WRAP = 12;

type Brush = Signal<number | undefined>;

export function PaintDialog(): JSX.Element {
  const { kind } = puzzle.value;
  const brush: Brush = useSignal(0);
  const sketch = useSignal(useMemo(() => sketchOf(position.value), []));
  const brushes = brushesOf(position.value);
  const held = position.value.hand.map((color) => brushes[color]);
  const hand = useSignal(resized([held], held.length + SPARE_IN_HAND, 1));

  const [width, height] = [sketch.value[0]?.length ?? 1, sketch.value.length];
  const resize = (width: number, height: number): Sketch =>
    (sketch.value = resized(sketch.value, width, height));
  return (
    <Dialog
      title="Paint a puzzle"
      action="Play it"
      onSubmit={() => start(finished(kind, sketch.value, hand.value))}
    >
      <div class="fields">
        <Count
          label={kind === "grid" ? "Columns" : "Blocks"}
          value={width}
          range={[1, kind === "grid" ? LONGEST.side : LONGEST.row]}
          onChange={(width) => resize(width, height)}
        />
        {kind === "grid" && (
          <Count
            label="Rows"
            value={height}
            range={[1, LONGEST.side]}
            onChange={(height) => resize(width, height)}
          />
        )}
        <button
          type="button"
          class="button plain"
          onClick={() => (sketch.value = resized([], width, height))}
        >
          Erase all
        </button>
      </div>
      <div class="brushes" role="group" aria-label="Brush">
        {[...BRUSHES.keys(), undefined].map((index) => (
          <button
            type="button"
            class="chip"
            aria-label={BRUSHES[index ?? -1]?.hue ?? "Eraser"}
            aria-pressed={brush.value === index}
            onClick={() => (brush.value = index)}
          >
            {index === undefined ? <span class="eraser">⌫</span> : <Swatch look={BRUSHES[index]} />}
          </button>
        ))}
      </div>
      <Canvas
        label="Canvas"
        sketch={sketch}
        brush={brush}
        columns={kind === "grid" ? width : ROW_WRAP}
      />
      {kind === "zuma" && <p>The hand</p>}
      {kind === "zuma" && <Canvas label="Hand" sketch={hand} brush={brush} columns={ROW_WRAP} />}
    </Dialog>
  );
}

interface CanvasProps {
  label: string;
  sketch: Signal<Sketch>;
  brush: Brush;
  /** The cells that are shown side by side. */
  columns: number;
}

/** Cells to drag over, or to walk with the arrow keys and paint with Space. */
function Canvas({ label, sketch, brush, columns }: CanvasProps): JSX.Element {
  const cells = sketch.value.flat();
  const width = cells.length / sketch.value.length;
  const focused = useSignal(0);

  const paint = (index: number): void => {
    if (cells[index] === brush.value) return;
    const [row, col] = [Math.floor(index / width), index % width];
    sketch.value = sketch.value.map((line, at) =>
      at === row ? line.with(col, brush.value) : line,
    );
  };
  const drag = ({ buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
    if (buttons === 1 && cell?.parentElement === currentTarget) paint(Number(cell.dataset.cell));
  };
  const walk = (event: KeyboardEvent): void => {
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[
      event.key
    ];
    if (!stride) return;
    event.preventDefault();
    (event.currentTarget as Element)
      .querySelector<HTMLElement>(`[data-cell="${focused.value + stride}"]`)
      ?.focus();
  };
  return (
    <div
      class="canvas"
      role="group"
      aria-label={label}
      style={{ "--columns": columns }}
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={walk}
    >
      {cells.map((cell, index) => (
        <button
          type="button"
          data-cell={index}
          tabIndex={index === Math.min(focused.value, cells.length - 1) ? 0 : -1}
          aria-label={BRUSHES[cell ?? -1]?.hue ?? "empty"}
          onFocus={() => (focused.value = index)}
          onClick={() => paint(index)}
        >
          {cell !== undefined && <Swatch look={BRUSHES[cell]} />}
        </button>
      ))}
    </div>
  );
}
