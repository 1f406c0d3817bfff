/**
 * A game as the part of an address after `#`. People keep links, so a change to what these fields
 * mean needs a new `VERSION`, and the old ones must still open.
 */

import type { Move, RuleOptions, Rules } from "matchfall";

import {
  ALL_KINDS,
  type Kind,
  type TextPuzzle,
  isShooting,
  isShot,
  puzzleOf,
  textsOf,
} from "../kinds";

const VERSION = "1";

export interface Link {
  puzzle: TextPuzzle;
  moves: readonly Move[];
}

export function writeLink({ puzzle, moves }: Link): string {
  const { blocks, hand } = textsOf(puzzle);
  const { rules, minGroup } = puzzle as RuleOptions;
  const fields = new URLSearchParams({ kind: puzzle.kind, puzzle: blocks });
  if (hand !== undefined) fields.set("hand", hand);
  if (rules) fields.set("rules", rules);
  if (minGroup) fields.set("min-group", String(minGroup));
  if (moves.length > 0) fields.set("moves", moves.map(writeMove).join(","));
  const body = fields.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  // The sum comes first, so that it is still there when the end is cut off.
  return `v=${VERSION}&sum=${checksum(fields)}&${body}`;
}

/** Throws if the link is malformed. Whether its puzzle and moves are legal is for `play` to say. */
export function readLink(text: string): Link {
  const fields = new URLSearchParams(text);
  const [version, sum] = [fields.get("v"), fields.get("sum")];
  if (Number(version) > Number(VERSION))
    throw new Error("it was made by a newer version of this page");
  if (version !== VERSION) throw new Error("it is damaged: its version is missing");
  fields.delete("v");
  fields.delete("sum");
  // A link that is written by hand has no sum.
  if (sum !== null && sum !== checksum(fields))
    throw new Error("it is damaged: part of it was cut off or changed");

  const [kind, blocks] = [
    ALL_KINDS.find((kind) => kind === fields.get("kind")),
    fields.get("puzzle"),
  ];
  if (!kind || blocks === null) throw new Error("it is damaged: its puzzle is missing");
  const puzzle = puzzleOf(kind, blocks, fields.get("hand") ?? undefined);
  if (puzzle.kind === "row" || puzzle.kind === "grid") {
    puzzle.rules = (fields.get("rules") ?? undefined) as Rules | undefined;
    if (fields.has("min-group")) puzzle.minGroup = readNumber(fields.get("min-group") ?? "");
  }
  const moves = fields.get("moves");
  return { puzzle, moves: moves ? moves.split(",").map((move) => readMove(kind, move)) : [] };
}

function writeMove(move: Move): string {
  if (typeof move === "number") return String(move);
  return isShot(move) ? `${move.at}:${move.color}` : `${move.row}:${move.col}`;
}

function readMove(kind: Kind, text: string): Move {
  if (kind === "row") return readNumber(text);
  const [first = "", ...others] = text.split(":");
  const [index, rest] = [readNumber(first), others.join(":")];
  return isShooting(kind) ? { at: index, color: rest } : { row: index, col: readNumber(rest) };
}

function readNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error("it is damaged: a number in it is unreadable");
  return Number(text);
}

/** FNV-1a over the fields in their standard encoding, so that escaping them anew does no harm. */
function checksum(fields: URLSearchParams): string {
  const bytes = new TextEncoder().encode(fields.toString());
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}
