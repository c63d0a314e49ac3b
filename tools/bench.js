// Prints each figure. docs/performance.md gives the method.

import { cpus } from "node:os";
import { build } from "./lib/build.js";
import { say } from "./lib/run.js";
import { sizeReport } from "./lib/sizes.js";

await build();
const { ensureChromium } = await import("./lib/browsers.js");
ensureChromium();
say("Timing the core in Node");
const core = await (await import("./bench/core.js")).benchCore();
say("Timing the page in Chromium");
const page = await (await import("./bench/page.js")).benchPage();

console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n\n${sizeReport()}\n`);
console.table({ ...page, ...core });
