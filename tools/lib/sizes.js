import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./run.js";

/** Gzipped bytes. */
export const BUDGETS = { page: 70_000, embed: 90_000 };
/** The page misses its budget (docs/performance.md). Until it meets it, it may not pass this. */
export const PAGE_CEILING = 81_500;

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, "dist", file));

/** @param {string} file A path inside dist. */
export const gzipped = (file) => gzipSync(read(file), { level: 9 }).length;

/** @param {number} bytes */
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** The page, and each file that it names. */
export function pageFiles() {
  const named = read("index.html")
    .toString()
    .matchAll(/"(assets\/[^"]+|favicon\.svg)"/g);
  return ["index.html", ...Array.from(named, (match) => match[1])];
}

export const pageSize = () => pageFiles().reduce((sum, file) => sum + gzipped(file), 0);

export function sizeReport() {
  /** @param {string} name @param {number} size @param {number} [budget] */
  const row = (name, size, budget) =>
    name.padEnd(34) + kilobytes(size).padStart(9) + (budget ? ` of ${kilobytes(budget)}` : "");
  return [
    ...pageFiles().map((file) => row(`  ${file}`, gzipped(file))),
    row("Everything that the page loads", pageSize(), BUDGETS.page),
    row("pong-embed.js", gzipped("pong-embed.js"), BUDGETS.embed),
  ].join("\n");
}
