/** The entry point in browsers and bundlers, which fetches the module. */

import init from "../pkg/matchfall.js";

await init();

export * from "./api.js";
