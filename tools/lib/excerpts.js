// Puts pieces of the real source into a page as it is built, so that they cannot go out of date.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/** Such as `<!-- excerpt src/sim/court.rs from "pub fn fold" 5 lines -->`. */
const DIRECTIVE = /<!-- excerpt (\S+) from "(.+?)" (\d+) lines -->/g;

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** Throws unless exactly one line has the words that it starts from. @type {(file: string, words: string, count: number) => string} */
export function excerpt(file, words, count) {
  const lines = readFileSync(join(ROOT, file), "utf8").split("\n");
  const starts = lines.flatMap((line, index) => (line.includes(words) ? [index] : []));
  if (starts.length !== 1)
    throw new Error(`${file} has ${starts.length} lines with "${words}", and an excerpt needs one.`);
  const chosen = lines.slice(starts[0], starts[0] + count);
  const indent = chosen[0].search(/\S/);
  const text = chosen.map((line) => line.slice(indent)).join("\n");
  if (text.split("{").length !== text.split("}").length)
    throw new Error(`The excerpt from "${words}" ends in mid-block.`);
  return text;
}

/** @type {import("vite").Plugin} */
export const EXCERPTS = {
  name: "excerpts",
  transformIndexHtml: (html) =>
    html.replace(DIRECTIVE, (_, file, words, count) => {
      const code = escapeHtml(excerpt(file, words, Number(count)));
      return `<figure class="source"><pre tabindex="0"><code translate="no">${code}</code></pre><figcaption>${file}</figcaption></figure>`;
    }),
};
