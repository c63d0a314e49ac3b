// The custom-elements manifest, from which editors complete <pong-game> in HTML.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error Its declarations leave these two out.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { ROOT } from "./run.js";

/** The declarations are the source, since they hold the public surface and its documentation. */
export function writeManifest() {
  const source = readFileSync(join(ROOT, "types/element.d.ts"), "utf8");
  const module = ts.createSourceFile("lib/element.js", source, ts.ScriptTarget.ES2022, true, ts.ScriptKind.TS);
  writeFileSync(join(ROOT, "lib/custom-elements.json"), JSON.stringify(create({ modules: [module] }), null, 2));
}
