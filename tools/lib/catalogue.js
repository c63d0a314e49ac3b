// Asks the core for its lists, colours and constants, and saves them for scripts and stylesheets to
// import. A page then has them before its wasm arrives.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** @param {string} folder It holds pong.js and pong.wasm, and gains catalogue.js and palette.css. */
export async function writeCatalogue(folder) {
  // The query keeps Node from reusing the bindings of an earlier build.
  const core = await import(`${pathToFileURL(join(folder, "pong.js"))}?${Date.now()}`);
  core.initSync({ module: readFileSync(join(folder, "pong.wasm")) });
  const catalogue = /** @type {import("../../build/pong.js").Catalogue} */ ({});
  core.catalogue(catalogue);

  const type = '/** @type {import("./pong.js").Catalogue} */';
  writeFileSync(join(folder, "catalogue.js"), `${type}\nexport const catalogue = ${JSON.stringify(catalogue)};\n`);
  const variables = catalogue.colors.map(({ name, css }) => `  --core-${name}: ${css};\n`);
  writeFileSync(join(folder, "palette.css"), `:root,\n:host {\n${variables.join("")}}\n`);
}
