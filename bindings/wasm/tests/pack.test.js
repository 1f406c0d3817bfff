import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

const PACKAGE = join(import.meta.dirname, "..");
const PROGRAM = `
  import { solveRow } from "matchfall";
  const clicks: number[] = solveRow("ABBA").clicks;
  // @ts-expect-error: there is no such goal
  () => solveRow("ABBA", { goal: "win" });
  console.log(clicks.join());
`;

test("the packed archive installs, type-checks and runs outside the checkout", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "matchfall-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (command, ...words) => execFileSync(command, words, { cwd, encoding: "utf8" }).trim();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "main.ts"), PROGRAM);

  run("npm", "install", "--offline", `./${run("npm", "pack", "--silent", PACKAGE)}`);
  run(join(PACKAGE, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "main.ts");
  assert.equal(run(process.execPath, "main.js"), "1,0");
});
