// Asks the core for its lists, colours and constants, and saves them for scripts and stylesheets to
// import. A page then has them before its wasm arrives. The core also gives the code and the types for its state.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The readers use nothing from outside their function, so that a bot's sandbox can be given them as text. @param {string} body */
const readersModule = (body) => `// @ts-nocheck
// Generated from src/web/state.rs.

/** @typedef {import("../types/generated.js").State} State @typedef {import("../types/generated.js").GameEvent} GameEvent */

/** @type {(toHex?: (word: number) => string) => { state(row: Float64Array, start: number): State, events(row: Float64Array, start: number): GameEvent[] }} */
export const createReaders = function (toHex) {
let row;
let at;
function readList(readItem) {
  const list = [];
  for (let toRead = row[at++]; toRead > 0; toRead--) list.push(readItem());
  return list;
}
${body}
const reading = (read) => (numbers, start) => {
  row = numbers;
  // A row begins with its length.
  at = start + 1;
  return read();
};
return { state: reading(state), events: reading(events) };
};
`;

/** @param {string} folder It holds learn.js and learn.wasm, which have the `catalogue` feature, and gains catalogue.js, readers.js and palette.css. */
export async function writeCatalogue(folder) {
  // The query keeps Node from reusing the bindings of an earlier build.
  const core = await import(`${pathToFileURL(join(folder, "learn.js"))}?${Date.now()}`);
  core.initSync({ module: readFileSync(join(folder, "learn.wasm")) });
  const catalogue = /** @type {import("../../build/learn.js").Catalogue} */ ({});
  core.catalogue(catalogue);

  const type = '/** @type {import("./learn.js").Catalogue} */';
  writeFileSync(join(folder, "catalogue.js"), `${type}\nexport const catalogue = ${JSON.stringify(catalogue)};\n`);
  writeFileSync(join(folder, "readers.js"), readersModule(core.generate_readers()));
  writeFileSync(
    join(folder, "../types/generated.d.ts"),
    `// Generated from src/web/state.rs.\n\n${core.generate_types()}\n`,
  );
  const variables = catalogue.colors.map(({ name, css }) => `  --core-${name}: ${css};\n`);
  writeFileSync(join(folder, "palette.css"), `:root,\n:host {\n${variables.join("")}}\n`);
}
