// Bundles the three products: the site, the one-file embed, and the npm package.

/** @import { BuildOptions, Plugin, PreRenderedChunk } from "rolldown" */

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { bundle as bundleCss } from "lightningcss";
import { build } from "rolldown";
import { writeManifest } from "./manifest.js";
import { ROOT } from "./run.js";

const DIST = join(ROOT, "dist");
const PAGES = {
  "index.html": ["www/pages/game.js", "style.css"],
  "how-it-plays.html": ["www/pages/lesson.js", "www/pages/lesson.css"],
};
/** Pages that only some visitors open, so the service worker leaves them alone. */
const TOOLS = ["builder", "learn", "workshop"];
/** Safari 16.4, the oldest browser that is supported, as Lightning CSS writes versions. */
const CSS_TARGETS = { safari: (16 << 16) | (4 << 8) };

/** The service worker tells by these names what not to fetch ahead. @param {PreRenderedChunk} chunk */
function chunkName({ facadeModuleId }) {
  const folder = /[\\/](online|languages)[\\/]/.exec(facadeModuleId ?? "")?.[1];
  return `assets/${folder ? `${folder}/` : ""}[name]-[hash].js`;
}

/** @param {string} filename */
const minifiedCss = (filename) => bundleCss({ filename, minify: true, targets: CSS_TARGETS }).code.toString();

/** An imported stylesheet is its text, and an imported module or worker is its address. @type {Plugin} */
const ASSETS = {
  name: "assets",
  async resolveId(path, importer) {
    if (path.endsWith("?worker")) return `${(await this.resolve(path.replace("?worker", ""), importer))?.id}?worker`;
  },
  load(path) {
    if (path.endsWith("?worker")) {
      const file = this.emitFile({ type: "chunk", id: path.replace("?worker", "") });
      return { code: `export default import.meta.ROLLUP_FILE_URL_${file}`, moduleType: "js" };
    }
    if (path.endsWith(".css")) return { code: minifiedCss(path), moduleType: "text" };
    if (!path.endsWith(".wasm")) return null;
    const originalFileName = relative(ROOT, path).replaceAll(sep, "/");
    const file = this.emitFile({ type: "asset", name: basename(path), originalFileName, source: readFileSync(path) });
    return { code: `export default import.meta.ROLLUP_FILE_URL_${file}`, moduleType: "js" };
  },
};

/** @param {BuildOptions} options */
const bundleScript = ({ output, plugins, ...options }) =>
  build({
    cwd: ROOT,
    moduleTypes: { ".gz": "base64" },
    transform: { target: ["es2022", "safari16.4"] },
    plugins: [ASSETS, plugins],
    output: { minify: true, comments: false, ...output },
    ...options,
  });

export async function bundle() {
  for (const folder of [DIST, join(ROOT, "lib")]) rmSync(folder, { recursive: true, force: true });
  for (const [page, [script, styles]] of Object.entries(PAGES)) await bundlePage(page, script, styles);
  cpSync(join(ROOT, "favicon.png"), join(DIST, "favicon.png"));
  cpSync(join(ROOT, "www/static"), DIST, { recursive: true });
  await bundleServiceWorker();
  for (const name of TOOLS)
    await bundlePage(`${name}.html`, `www/pages/${name}/index.js`, `www/pages/${name}/${name}.css`);
  await bundleScript({
    input: "www/element/index.js",
    preserveEntrySignatures: false,
    // Without a byte-order mark, a classic script is read in its host page's encoding.
    output: { file: "dist/pong-embed.js", format: "iife", strict: true, postBanner: "\ufeff" },
  });
  await bundleScript({ input: { element: "www/element/index.js", core: "www/core/index.js" }, output: { dir: "lib" } });
  writeManifest();
}

/**
 * Every asset's name has a hash of its content, so a cached script never meets another's wasm.
 * @param {string} page
 * @param {string} script
 * @param {string} styles
 */
async function bundlePage(page, script, styles) {
  const source = minifiedCss(join(ROOT, styles));
  const hashed = "assets/[name]-[hash].js";
  const { output } = await bundleScript({
    input: script,
    preserveEntrySignatures: false,
    resolve: { conditionNames: ["site"] },
    plugins: {
      name: "page-styles",
      buildStart() {
        this.emitFile({ type: "asset", name: basename(styles), originalFileName: styles, source });
      },
    },
    output: { dir: "dist", entryFileNames: hashed, chunkFileNames: chunkName },
  });
  let html = readFileSync(join(ROOT, page), "utf8").replace(/^\s+/gm, "");
  for (const file of output) {
    if (file.type === "asset") html = html.replace(`"${file.originalFileNames[0]}"`, `"${file.fileName}"`);
    else if (file.facadeModuleId === join(ROOT, script)) html = html.replace(`"${script}"`, `"${file.fileName}"`);
  }
  // Most programs that unfurl a link need its picture's whole address.
  const site = process.env.SITE_URL?.trim().replace(/\/?$/, "/");
  writeFileSync(
    join(DIST, page),
    site && site !== "/" ? html.replace('"preview.png"', `"${new URL("preview.png", site)}"`) : html,
  );
}

/** It lists what is in dist/ so far, which is the site without the embed and `TOOLS`. */
function bundleServiceWorker() {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\./.test(file) && !/preview\.png|languages|online/.test(file),
  );
  const revision = (/** @type {string} */ file) =>
    createHash("sha256")
      .update(readFileSync(join(DIST, file)))
      .digest("hex")
      .slice(0, 12);
  const list = files.sort().map((file) => ({ url: file.replaceAll(sep, "/"), revision: revision(file) }));
  return bundleScript({
    input: "www/worker/service-worker.js",
    transform: { define: { "process.env.NODE_ENV": '"production"' } },
    output: { file: "dist/sw.js", format: "iife", postBanner: `self.PRECACHE=${JSON.stringify(list)};` },
  });
}
