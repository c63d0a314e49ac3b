// Bundles the three products: the site, the one-file embed, and the npm package.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { ROOT } from "./run.js";

const DIST = join(ROOT, "dist");
const PAGES = {
  "index.html": ["www/page/game.js", "style.css"],
  "how-it-plays.html": ["www/page/lesson.js", "www/page/lesson.css"],
};

/** @type {esbuild.BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: ["es2022", "safari16.4"],
  logLevel: "warning",
  loader: { ".gz": "base64" },
  plugins: [
    {
      name: "imported-css-as-minified-text",
      setup(build) {
        build.onLoad({ filter: /[\\/]element[\\/].*\.css$/ }, async ({ path }) => {
          const { outputFiles } = await esbuild.build({
            entryPoints: [path],
            bundle: true,
            minify: true,
            target: "safari16.4",
            write: false,
          });
          return { contents: outputFiles[0].text.trim(), loader: "text" };
        });
      },
    },
  ],
};

export async function bundle() {
  for (const folder of [DIST, join(ROOT, "lib")]) rmSync(folder, { recursive: true, force: true });
  for (const [page, entryPoints] of Object.entries(PAGES)) await bundlePage(page, entryPoints);
  cpSync(join(ROOT, "favicon.svg"), join(DIST, "favicon.svg"));
  await esbuild.build({ ...COMMON, entryPoints: ["www/element/index.js"], outfile: "dist/pong-embed.js" });
  await esbuild.build({
    ...COMMON,
    entryPoints: { element: "www/element/index.js", core: "www/core/index.js" },
    outdir: "lib",
    format: "esm",
    splitting: true,
  });
}

/**
 * Every asset's name has a hash of its content, so a cached script never meets another's wasm.
 * @param {string} page
 * @param {string[]} entryPoints
 */
async function bundlePage(page, entryPoints) {
  const { metafile } = await esbuild.build({
    ...COMMON,
    entryPoints,
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    format: "esm",
    charset: "utf8",
    conditions: ["site"],
    loader: { ".wasm": "file" },
    metafile: true,
  });
  let html = readFileSync(join(ROOT, page), "utf8").replace(/^\s+/gm, "");
  for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    if (output.endsWith(".js")) await minifyFurther(join(ROOT, output));
    const built = relative(DIST, join(ROOT, output)).replaceAll(sep, "/");
    html = html.replaceAll(`"${entryPoint ?? Object.keys(inputs)[0]}"`, `"${built}"`);
  }
  writeFileSync(join(DIST, page), html);
}

/**
 * Terser's names compress better than esbuild's.
 * @param {string} script
 */
async function minifyFurther(script) {
  const { code = "" } = await minify(readFileSync(script, "utf8"), { module: true, ecma: 2020 });
  writeFileSync(script, code);
}
