// Builds the game, runs the benchmarks, and prints their results. docs/performance.md gives the method.

import { build } from "./lib/build.js";
import { inOwnNetwork } from "./lib/network.js";
import { run } from "./lib/run.js";

await build();
const { ensureChromium } = await import("./lib/browsers.js");
ensureChromium();
run(...inOwnNetwork(process.execPath, ["tools/bench/index.js", ...process.argv.slice(2)]));
