/** Carries requests into the WebAssembly module and answers out of it, as JSON. */

import type { Board, Progress, Row, Watched } from "./types.js";

interface Request extends Watched {
  row?: Row;
  hand?: Row;
  palette?: Row;
  board?: Board;
  moves?: unknown;
}

/** Relays progress. What `onProgress` throws is kept, since it must not unwind through Rust. */
class Listener {
  thrown?: { error: unknown };

  constructor(private readonly onProgress: (progress: Progress) => unknown) {}

  hear(json: string): boolean {
    try {
      return this.thrown !== undefined || this.onProgress(JSON.parse(json) as Progress) === "stop";
    } catch (error) {
      this.thrown = { error };
      return true;
    }
  }

  rethrow(): void {
    if (this.thrown) throw this.thrown.error;
  }
}

export function call(
  run: (json: string, listener?: Listener) => string,
  request: Request,
): unknown {
  const { onProgress, row, hand, palette, board, ...options } = request;
  const json = JSON.stringify({
    ...options,
    row: spell(row, name),
    hand: spell(hand, name),
    palette: spell(palette, name),
    board: spell(board, (cells) => [...cells].map(name)),
  });
  const listener = onProgress && new Listener(onProgress);
  try {
    return JSON.parse(run(json, listener));
  } finally {
    listener?.rethrow();
  }
}

/** Leaves text as it is, and turns any other sequence into a list. */
function spell<Item>(
  items: string | Iterable<Item> | undefined,
  each: (item: Item) => unknown,
): unknown {
  return items === undefined || typeof items === "string" ? items : [...items].map(each);
}

/** Anything but a name, a number or an empty cell goes on unchanged, for the module to refuse. */
function name(color: string | number | null): string {
  return typeof color === "number" ? String(color) : (color ?? "");
}
