import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./run.js";

/** Gzipped bytes. */
export const BUDGETS = { page: 70_000, embed: 90_000 };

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
    .matchAll(/"(assets\/[^"]+|favicon\.png)"/g);
  return ["index.html", ...Array.from(named, (match) => match[1])];
}

export const pageSize = () => pageFiles().reduce((sum, file) => sum + gzipped(file), 0);

/** What the page fetches only when it is first used: the one script that its own imports. */
export function extrasFile() {
  const script = pageFiles().find((file) => file.endsWith(".js")) ?? "";
  return `assets/${/extras-[\w-]+\.js/.exec(read(script).toString())}`;
}

export function sizeReport() {
  /** @param {string} name @param {number} size @param {number} [budget] */
  const row = (name, size, budget) =>
    name.padEnd(34) + kilobytes(size).padStart(9) + (budget ? ` of ${kilobytes(budget)}` : "");
  return [
    ...pageFiles().map((file) => row(`  ${file}`, gzipped(file))),
    row("What the page loads to play", pageSize(), BUDGETS.page),
    row("Its extras, on first use", gzipped(extrasFile())),
    row("pong-embed.js", gzipped("pong-embed.js"), BUDGETS.embed),
  ].join("\n");
}
