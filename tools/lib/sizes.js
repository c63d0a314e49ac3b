import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./run.js";

/** Gzipped bytes. */
const BUDGETS = { page: 100_000, embed: 125_000 };

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, "dist", file));

/** @param {string} file A path inside dist. */
const gzipped = (file) => gzipSync(read(file), { level: 9 }).length;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** The page, and each file that it names. */
export function pageFiles() {
  const named = read("index.html")
    .toString()
    .matchAll(/"(assets\/[^"]+|favicon\.png)"/g);
  return ["index.html", ...Array.from(named, (match) => match[1])];
}

const pageSize = () => pageFiles().reduce((sum, file) => sum + gzipped(file), 0);

export function sizeReport() {
  /** @param {string} name @param {number} size @param {number} [budget] */
  const row = (name, size, budget) =>
    name.padEnd(34) + kilobytes(size).padStart(9) + (budget ? ` of ${kilobytes(budget)}` : "");
  return [
    ...pageFiles().map((file) => row(`  ${file}`, gzipped(file))),
    row("What the page loads to play", pageSize(), BUDGETS.page),
    row("pong-embed.js", gzipped("pong-embed.js"), BUDGETS.embed),
  ].join("\n");
}
