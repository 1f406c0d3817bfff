/** The entry point in Node, which reads the module from disk. */

import { readFileSync } from "node:fs";

import { initSync } from "../pkg/matchfall.js";

initSync({ module: readFileSync(new URL("../pkg/matchfall_bg.wasm", import.meta.url)) });

export * from "./api.js";
