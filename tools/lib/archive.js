import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "./run.js";

/** Writes dist/ as pong-site.zip. Its index.html is at the top, where hosts of HTML5 games look for it. */
export function writeArchive() {
  const site = join(ROOT, "dist");
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(site, path)).isFile());
  const entries = files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(site, path))]);
  writeFileSync(join(ROOT, "pong-site.zip"), zipSync(Object.fromEntries(entries)));
}
