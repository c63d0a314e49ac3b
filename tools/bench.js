// Prints each figure beside its target. docs/performance.md gives the method.

import { cpus } from "node:os";
import { build } from "./lib/build.js";
import { say } from "./lib/run.js";
import { BUDGETS, extrasFile, gzipped, kilobytes, pageSize } from "./lib/sizes.js";

await build();
const { ensureChromium } = await import("./lib/browsers.js");
ensureChromium();
say("Timing the core in Node");
const core = await (await import("./bench/core.js")).benchCore();
say("Timing the page in Chromium");
const page = await (await import("./bench/page.js")).benchPage();

const rows = [
  ["Figure", "Measured", "Target"],
  ...page,
  ["What the page loads to play, gzipped", kilobytes(pageSize()), `≤ ${kilobytes(BUDGETS.page)}`],
  ["Its extras, on first use", kilobytes(gzipped(extrasFile())), ""],
  ["pong-embed.js, gzipped", kilobytes(gzipped("pong-embed.js")), `≤ ${kilobytes(BUDGETS.embed)}`],
  ...core,
];
const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
rows.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
for (const row of rows) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
