// Times each feature in Node on a small and a large input, and prints: feature, size, seconds.
// Build the package first, with scripts/web. Arguments name the features to time; none means all.

import * as matchfall from "matchfall";

const seed = 2027;
const row = (length, family) => matchfall.generateRows({ length, family, seed })[0].row;
const board = (width, height, colors) =>
  matchfall.generateGrids({ width, height, colors, seed })[0].board;

function volley(length) {
  const shot = (_, index) => `${(index * 7919) % (length / 2)}:${"ABC"[index % 3]}`;
  return [row(length, "no-pairs"), Array.from({ length }, shot).join(" ")];
}

function halfGame(length) {
  const [{ row, clicks }] = matchfall.generateRows({ length, seed });
  return [row, clicks.slice(0, clicks.length / 2)];
}

// For each feature: the function, what makes its arguments from a size, and the two sizes.
const FEATURES = {
  row: [matchfall.solveRow, (length) => [row(length)], 150, 1e6],
  "row-score": [matchfall.solveRow, (length) => [row(length), { goal: "score" }], 50, 500],
  insert: [matchfall.bestInsertion, (length) => [row(length)], 100, 1e6],
  "zuma-solve": [matchfall.solveZuma, (length) => [row(length), "AABBC"], 10, 20],
  "zuma-replay": [matchfall.replayZuma, volley, 100, 500_000],
  grid: [
    matchfall.solveGrid,
    ([work, ...shape]) => [board(...shape), { goal: "score", work }],
    [1e5, 10, 10, 4],
    [5e6, 15, 15, 5],
  ],
  "hint-row": [matchfall.hintRow, (length) => [row(length)], 40, 2000],
  "hint-grid": [
    matchfall.hintGrid,
    (shape) => [board(...shape), { work: 1e6 }],
    [6, 5, 3],
    [15, 10, 4],
  ],
  "check-row": [matchfall.checkRow, halfGame, 150, 100_000],
  "gen-row": [
    matchfall.generateRows,
    (count) => [{ length: 150, solvable: true, count, seed }],
    1,
    2000,
  ],
  "gen-grid": [
    matchfall.generateGrids,
    (count) => [{ colors: 4, solvable: true, count, seed }],
    1,
    20,
  ],
};

/** The best of at least two runs, since the first meets code that is not yet optimised. */
function bestSeconds(run) {
  const deadline = performance.now() + 200;
  let best = Infinity;
  for (let runs = 0; runs < 2 || performance.now() < deadline; runs++) {
    const start = performance.now();
    run();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(FEATURES)) {
  const [feature, argumentsFor, small, large] = FEATURES[name];
  for (const [label, size] of Object.entries({ small, large })) {
    const input = argumentsFor(size);
    console.log(`${name}\t${label}\t${bestSeconds(() => feature(...input)).toFixed(9)}`);
  }
}
