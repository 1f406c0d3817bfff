import assert from "node:assert/strict";
import test from "node:test";

import * as matchfall from "matchfall";

const { play } = matchfall;

test("blocks keep their ids as they fall and close up", () => {
  const { blocks, last, rest, over } = play({ kind: "grid", board: "AC\nAA" }, [
    { row: 1, col: 1 },
  ]);
  assert.deepEqual(blocks, [{ id: 3, color: 1, row: 1, col: 0 }]);
  assert.deepEqual(
    [last.waves, rest, over],
    [[[0, 1, 2]], { kind: "grid", board: "..\nC." }, true],
  );
});

test("cascades and chain reactions come wave by wave", () => {
  const insertion = play({ kind: "insert", row: "ABCBCCCAA" }, [{ at: 2, color: "C" }]);
  assert.deepEqual(insertion.last.waves, [
    [9, 2, 4, 5, 6, 7, 8],
    [1, 3],
  ]);
  const zuma = play({ kind: "zuma", row: "AABBA", hand: "BC" }, "2:B");
  assert.deepEqual(zuma.last.waves, [
    [5, 2, 3],
    [0, 1, 4],
  ]);
  assert.deepEqual([zuma.score, zuma.over, zuma.rest.hand], [6, true, "C"]);
});

test("the end bonus waits for the end", () => {
  const puzzle = { kind: "row", row: "AABB", rules: "popstar" };
  assert.deepEqual(
    [[], [0], [0, 0]].map((moves) => play(puzzle, moves).score),
    [0, 20, 2040],
  );
});

test("what remains of a Tatham game keeps its scoring", () => {
  const { rest } = play({ kind: "grid", board: "5x1c3s1:1,1,2,2,2" }, "0,0");
  assert.equal(matchfall.solveGrid(rest.board).score, 4);
});

test("illegal moves and oversized puzzles are refused", () => {
  assert.throws(() => play({ kind: "row", row: "AAB" }, [0, 0]), /move 2: /);
  assert.throws(() => play({ kind: "zuma", row: "AB", hand: "A" }, "0:B"), /no "B" left/);
  assert.throws(() => play({ kind: "insert", row: "AB" }, "0:B 0:A"), /move 2: /);
  assert.throws(() => play({ kind: "row", row: "A".repeat(5001) }), /limit of 5000/);
});

test("dealt puzzles can be cleared", () => {
  const order = { length: 14, colors: 4, count: 20, seed: 5 };
  const left = (puzzle, moves) => play(puzzle, moves).blocks.length;
  for (const { row, clicks } of matchfall.generateRows({ ...order, difficulty: "hard" })) {
    assert.equal(left({ kind: "row", row }, clicks), 0);
  }
  for (const { row } of matchfall.generateInsertions(order)) {
    assert.deepEqual([row.length, matchfall.bestInsertion(row).removed], [14, 15]);
  }
  for (const { row, hand } of matchfall.generateZumas(order)) {
    assert.equal(left({ kind: "zuma", row, hand }, matchfall.solveZuma(row, hand).shots), 0);
  }
  for (const { board, clicks } of matchfall.generateGrids({ solvable: true, count: 3 })) {
    assert.equal(left({ kind: "grid", board }, clicks), 0);
  }
});
