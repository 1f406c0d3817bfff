import assert from "node:assert/strict";
import test from "node:test";

import * as matchfall from "matchfall";

const { bestInsertion, checkGrid, checkRow, hintGrid, hintRow, replayZuma } = matchfall;
const { generateGrids, solveGrid, solveRow, solveZuma } = matchfall;

test("rows get their known answers", () => {
  assert.equal(solveRow("ABBAABBAAB").solvable, true);
  assert.equal(solveRow("ABBAAAAB").solvable, false);
  assert.equal(solveRow("122223331", { goal: "score", rules: "blocks" }).score, 29);
  assert.equal(solveRow("BBBRRRRRRGGGB", { minGroup: 4 }).solvable, false);
});

test("a row may be text, a list or a typed array", () => {
  for (const row of ["red blue blue red", ["x", "y", "y", "x"], Uint8Array.of(7, 0, 0, 7)]) {
    assert.deepEqual(solveRow(row), { solvable: true, left: 0, clicks: [1, 0], score: 1000 });
  }
});

test("insertions get their known answers", () => {
  assert.deepEqual(bestInsertion("ABCBCCCAA"), { removed: 9, at: 2, color: "C" });
  assert.equal(bestInsertion("BBBAB").removed, 6);
  assert.deepEqual(bestInsertion("AB", { palette: ["z"] }), { removed: 0, at: 0, color: "z" });
});

test("Zuma answers replay to an empty row", () => {
  const { shots, optimal } = solveZuma("RRWWRRBBRR", "WB");
  assert.deepEqual([shots.length, optimal], [2, true]);
  assert.equal(replayZuma("RRWWRRBBRR", shots).left, 0);
  assert.equal(solveZuma("WRRBBW", ["R", "B"]).solvable, false);
  assert.equal(solveZuma(["a, b", "a, b"], ["a, b"]).solvable, true);
  assert.equal(replayZuma("ACCBA", "1:B 0:A 2:B 4:C 0:A").row, "A");
});

test("a board may be text, rows or a Tatham ID", () => {
  for (const board of [
    ".BB\nAAC",
    [
      [null, 1, 1],
      [0, 0, 2],
    ],
    [".BB", "AAC"],
    "3x2:0,2,2,1,1,3",
  ]) {
    const { left, unclearable, clicks } = solveGrid(board);
    assert.deepEqual([left, unclearable, checkGrid(board, clicks).left], [1, true, 1]);
  }
});

test("hints and checks tell winning clicks from losing ones", () => {
  const verdicts = hintRow("AABBA").hints.map(({ click, verdict }) => [click, verdict]);
  assert.deepEqual(verdicts, [
    [2, "winning"],
    [0, "losing"],
  ]);
  assert.deepEqual(hintGrid("AABBA").hints[0].click, { row: 0, col: 2 });
  assert.equal(checkRow("AABBA", [0]).fatal_move, 0);
  assert.equal(checkRow("AABBA", "4").illegal.index, 0);
});

test("answers draw themselves, and names stay text", () => {
  assert.equal(solveRow("ABBA", { draw: "summary" }).drawing, "Solvable in 2 clicks.");
  const { drawing } = solveRow(["<b>", "<b>"], { draw: "svg" });
  assert.match(drawing, /<svg/);
  assert.doesNotMatch(drawing, /<b>/);
});

test("a stopped search answers with its best game", () => {
  const [{ board }] = generateGrids({ width: 20, height: 20, colors: 6 });
  const onProgress = ({ score }) => score !== null && "stop";
  const { clicks, score } = solveGrid(board, { goal: "score", time: 3600, onProgress });
  assert.ok(clicks.length > 0);
  assert.equal(matchfall.play({ kind: "grid", board }, clicks).score, score);
});

test("what onProgress throws reaches the caller, and the module still works", () => {
  const [{ board }] = generateGrids({ width: 20, height: 20, colors: 6 });
  const onProgress = () => assert.fail("from the listener");
  assert.throws(() => solveGrid(board, { goal: "score", onProgress }), /from the listener/);
  assert.equal(solveRow("AA").solvable, true);
});

test("bad input throws a message that names the cause", () => {
  assert.throws(() => solveRow("A,,B"), /line 1, column 3: a block is missing/);
  assert.throws(() => solveGrid("A\n."), /floats/);
  assert.throws(() => solveRow("AA", { goal: "win" }), /goal: "win" is not one of clear/);
  assert.throws(() => solveRow("AA", { mingroup: 3 }), /unknown field `mingroup`/);
  assert.throws(() => solveRow("AA", { minGroup: 0 }), /minGroup/);
  assert.throws(() => solveGrid("AA", { time: -1 }), /time: expected seconds/);
  assert.throws(() => replayZuma("AA", [{ at: 9, color: "A" }]), /past the end/);
  assert.throws(() => solveRow("AB".repeat(6000), { goal: "score" }), /limit/);
});
