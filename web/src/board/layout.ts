/** Where things go on the stage. Lengths are in blocks, except for `pixels`. */

import { computed, signal } from "@preact/signals";
import type { Cell } from "matchfall";

import { isShooting } from "../kinds";
import { position, puzzle } from "../state/game";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The size of a block on the screen. */
  pixels: number;
  /** The center of a cell. */
  place: (cell: Cell) => Point;
  /** The line that a row winds along, as an SVG path. */
  track?: string;
}

/** Blocks stay large enough to hit; a board that then does not fit scrolls. */
const PIXELS = { least: 22, most: 72 };
const GRID_MARGIN = 0.2;
const TRACK_MARGIN = 0.55;
const LINE_HEIGHT = 1.7;

/** The stage's size in pixels. */
export const room = signal({ width: 600, height: 400 });

const columns = computed(() => position.value.width);
const rows = computed(() => position.value.height);
/** A row's places, with some to spare so that the track keeps its shape as shots land. */
const places = computed(() => {
  const spare = { row: 0, grid: 0, insert: 1, zuma: 2 }[puzzle.value.kind];
  const { width, blocks, last } = position.value;
  const landing = isShooting(puzzle.value.kind) ? (last?.before.length ?? 0) : 0;
  return Math.max(1, width + spare, blocks.length, landing);
});

export const layout = computed(() => {
  return puzzle.value.kind === "grid"
    ? gridLayout(columns.value, rows.value)
    : trackLayout(places.value);
});

function fit(width: number, height: number): number {
  const pixels = Math.min(room.value.width / width, room.value.height / height);
  return Math.floor(Math.max(PIXELS.least, Math.min(pixels, PIXELS.most)));
}

function gridLayout(columns: number, rows: number): Layout {
  const [width, height] = [columns + 2 * GRID_MARGIN, rows + 2 * GRID_MARGIN];
  const place = ({ row, col }: Cell): Point => ({
    x: GRID_MARGIN + col + 0.5,
    y: GRID_MARGIN + row + 0.5,
  });
  return { width, height, pixels: fit(width, height), place };
}

/** A row winds to and fro, so that neighbours stay together at the end of a line. */
function trackLayout(places: number): Layout {
  const size = (columns: number): [number, number] => [
    columns + 2 * TRACK_MARGIN,
    Math.ceil(places / columns) * LINE_HEIGHT + TRACK_MARGIN,
  ];
  const most = Math.max(
    1,
    Math.min(places, Math.floor(room.value.width / PIXELS.least - 2 * TRACK_MARGIN)),
  );
  const choices = Array.from({ length: most }, (_, index) => most - index);
  const widest = choices.reduce((best, columns) =>
    fit(...size(columns)) > fit(...size(best)) ? columns : best,
  );
  const lines = Math.ceil(places / widest);
  const columns = Math.ceil(places / lines);

  const place = ({ col: index }: Cell): Point => {
    const [line, along] = [Math.floor(index / columns), index % columns];
    const col = line % 2 === 0 ? along : columns - 1 - along;
    return { x: TRACK_MARGIN + col + 0.5, y: TRACK_MARGIN / 2 + (line + 0.5) * LINE_HEIGHT };
  };
  const corners = Array.from({ length: lines }, (_, line) => [
    line * columns,
    (line + 1) * columns - 1,
  ]);
  const points = corners.flat().map((col) => place({ row: 0, col }));
  const track = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const [width, height] = size(columns);
  return { width, height, pixels: fit(width, height), place, track };
}
