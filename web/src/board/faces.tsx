/** How a block looks: a color and a shape, so that neither is needed to tell blocks apart. */

import { computed } from "@preact/signals";
import type { Paint } from "matchfall";
import type { JSX } from "preact";

import { position, puzzle } from "../state/game";

/** A shape for each hue, in a box from -10 to 10. */
const SHAPES: Record<string, string> = {
  red: "M0 9C-14-1-7-13 0-5C7-13 14-1 0 9Z",
  blue: "M0-10L9 0L0 10L-9 0Z",
  yellow: "M0-10L3-3.5L10-2.6L4.8 2.3L6.2 9.3L0 5.8L-6.2 9.3L-4.8 2.3L-10-2.6L-3-3.5Z",
  green: "M0-9L9.5 7.5H-9.5Z",
  purple: "M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",
  orange: "M-7.5-7.5H7.5V7.5H-7.5Z",
  cyan: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
  pink: "M2-9A9 9 0 1 0 9 4A8 8 0 0 1 2-9Z",
  brown: "M-9-7H9V-3H-9ZM-9 3H9V7H-9Z",
  lime: "M3-10L-7 2H-1L-3 10L7-2H1Z",
  gray: "M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9ZM0-6A6 6 0 1 1 0 6A6 6 0 1 1 0-6Z",
  magenta: "M-8-9H8L1 0L8 9H-8L-1 0Z",
  teal: "M-9-8L0-1L9-8V0L0 8L-9 0Z",
  white: "M-3-9H3V9H-3Z",
  indigo: "M0-10L9 0H3V9H-3V0H-9Z",
  black: "M-9 7V-7L-4 0L0-8L4 0L9-7V7Z",
};

export interface Look extends Paint {
  /** Stands in for the shape if several colors share a hue. */
  label?: string;
}

const paintsAsText = computed(() => JSON.stringify(position.value.colors));

/** Goes by way of text so that it stays the same object from move to move. */
export const looks = computed<Look[]>(() => {
  const paints = JSON.parse(paintsAsText.value) as Paint[];
  if (new Set(paints.map(({ hue }) => hue)).size === paints.length) return paints;
  const namesFit = paints.every(({ name }) => name.length <= 3);
  return paints.map((paint, index) => ({
    ...paint,
    label: namesFit ? paint.name : String(index + 1),
  }));
});

export const isRound = computed(() => puzzle.value.kind === "zuma");

/** What a screen reader calls a color. */
export function spoken({ name, hue, label }: Look): string {
  return label === undefined && name.length === 1 ? hue : name;
}

/** A block's outline around the origin, one unit wide. */
export function outline(isRound: boolean, grow = 0): JSX.IntrinsicElements["rect"] {
  const half = 0.47 + grow;
  return { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: isRound ? half : 0.2 + grow };
}

export function Face({
  look,
  isRound = false,
}: {
  look: Look | undefined;
  isRound?: boolean;
}): JSX.Element {
  return (
    <>
      <rect {...outline(isRound)} fill={look?.css} />
      <rect {...outline(isRound)} fill={isRound ? "url(#ball)" : "url(#gloss)"} />
      {look?.label === undefined ? (
        <path
          class="shape"
          style={{ color: look?.css }}
          d={SHAPES[look?.hue ?? ""]}
          transform="translate(0 -.02) scale(.022)"
        />
      ) : (
        <text class="label">{look.label}</text>
      )}
    </>
  );
}

/** A block outside the board. */
export function Swatch(props: { look: Look | undefined; isRound?: boolean }): JSX.Element {
  return (
    <svg class="swatch" viewBox="-.5 -.5 1 1" aria-hidden="true">
      <Face {...props} />
    </svg>
  );
}

/** The light and shade that every face refers to. */
export function Shading(): JSX.Element {
  return (
    <svg class="unseen" aria-hidden="true">
      <linearGradient id="gloss" x2="0" y2="1">
        <stop stop-color="#fff" stop-opacity=".38" />
        <stop offset=".1" stop-color="#fff" stop-opacity=".16" />
        <stop offset=".87" stop-color="#fff" stop-opacity="0" />
        <stop offset=".89" stop-color="#201040" stop-opacity=".2" />
        <stop offset="1" stop-color="#201040" stop-opacity=".32" />
      </linearGradient>
      <radialGradient id="ball" cx=".38" cy=".28" r=".78">
        <stop stop-color="#fff" stop-opacity=".55" />
        <stop offset=".5" stop-color="#fff" stop-opacity="0" />
        <stop offset=".6" stop-color="#201040" stop-opacity="0" />
        <stop offset="1" stop-color="#201040" stop-opacity=".42" />
      </radialGradient>
    </svg>
  );
}
