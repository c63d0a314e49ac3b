// What a visitor downloads, and the ceiling on it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./run.js";

/** The most gzipped bytes that the page may load to play, and that the embed may be. */
const CEILING = 300_000;

/** @param {string} file A path inside dist. */
const read = (file) => readFileSync(join(ROOT, "dist", file));

/** @param {string} file A path inside dist. */
const gzippedSize = (file) => gzipSync(read(file), { level: 9 }).length;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** The game's page, and each file that it names. */
export function pageFiles() {
  const html = read("index.html").toString();
  const named = html.matchAll(/"\.\/(assets\/[^"]+|favicon\.png|without-modules\.js)"/g);
  return ["index.html", ...Array.from(named, (match) => match[1])];
}

/** The gzipped bytes of each product, by its name. */
export function measureSizes() {
  const page = pageFiles().reduce((sum, file) => sum + gzippedSize(file), 0);
  return { "What the page loads to play": page, "pong-embed.js": gzippedSize("pong-embed.js") };
}

/** @param {Record<string, number>} sizes */
export function sizeReport(sizes) {
  const rows = Object.entries(sizes).map(([name, size]) => `${name.padEnd(30)}${kilobytes(size).padStart(9)}`);
  return rows.join("\n");
}

/** Throws if any product is too large. @param {Record<string, number>} sizes */
export function checkCeiling(sizes) {
  for (const [name, size] of Object.entries(sizes)) {
    if (size > CEILING)
      throw new Error(`${name} is ${kilobytes(size)} gzipped, over the ceiling of ${kilobytes(CEILING)}.`);
  }
}
