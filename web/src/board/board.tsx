/** The playing field. */

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";

import { KINDS } from "../kinds";
import { puzzle } from "../state/game";
import { isLively } from "../state/scene";
import { cursor, fire } from "./aim";
import { Shading } from "./faces";
import { layout, room } from "./layout";
import { AimLabel, Marks } from "./marks";
import { Tiles } from "./tiles";

export function Board(): JSX.Element {
  const { width, height, pixels, track } = layout.value;
  // A new puzzle or stage gets new elements, so that blocks do not glide over from the old one.
  const identity = useComputed(() => JSON.stringify([puzzle.value, room.value]));

  const point = (event: MouseEvent): void => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    cursor.value = {
      x: (event.clientX - left) / pixels,
      y: (event.clientY - top) / pixels,
      isKeyboard: false,
    };
  };
  const click = (event: MouseEvent): void => {
    point(event);
    fire();
    // A finger does not stay where it tapped.
    if (!matchMedia("(hover: hover)").matches) cursor.value = undefined;
  };

  return (
    <>
      <div
        id="board"
        class="board"
        role="application"
        tabIndex={0}
        ref={measure}
        aria-label={`${KINDS[puzzle.value.kind].title} board. Arrow keys aim, and Enter plays.`}
      >
        <svg
          class={isLively.value ? "lively" : ""}
          width={width * pixels}
          height={height * pixels}
          viewBox={`0 0 ${width} ${height}`}
          onPointerMove={point}
          onPointerLeave={() => (cursor.value = undefined)}
          onClick={click}
        >
          {track ? (
            <path class="track" d={track} />
          ) : (
            <rect class="well" width={width} height={height} rx=".36" />
          )}
          <Tiles key={identity.value} />
          <Marks />
        </svg>
      </div>
      <AimLabel />
      <Shading />
    </>
  );
}

const observer = new ResizeObserver(([entry]) => {
  const size = entry?.borderBoxSize[0];
  if (size) room.value = { width: size.inlineSize, height: size.blockSize };
});

function measure(board: Element | null): void {
  if (board) observer.observe(board, { box: "border-box" });
}
