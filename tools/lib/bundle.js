// Bundles the three products with Vite: the site, the one-file embed, and the npm package.

/** @import { InlineConfig, LibraryOptions } from "vite" */

import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, defaultClientConditions } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { writeArchive } from "./archive.js";
import { EXCERPTS } from "./excerpts.js";
import { writeManifest } from "./manifest.js";
import { ROOT } from "./run.js";

/** The pages that work offline after one visit to the game. */
const STORED_PAGES = ["index.html", "how-it-plays.html"];
const OTHER_PAGES = ["builder.html", "learn.html", "workshop.html", "class.html"];
/** Safari 16.4 is the oldest browser that is supported. */
const TARGET = ["es2022", "safari16.4"];

/** @type {InlineConfig} */
const COMMON = { root: ROOT, configFile: false, logLevel: "warn", oxc: { jsx: { importSource: "preact" } } };

/** QuickJS's loader names its own module, but the sandbox gives it the metered one. @type {import("vite").Plugin} */
const WITHOUT_STOCK_QUICKJS = {
  name: "without-stock-quickjs",
  enforce: "post",
  generateBundle(_, files) {
    for (const name of Object.keys(files)) {
      if (name.startsWith("assets/emscripten-module-")) delete files[name];
    }
  },
};

/** Puts the site's header into each page, with the page's own link marked. @type {import("vite").Plugin} */
const HEADER = {
  name: "header",
  transformIndexHtml(html, { path }) {
    const header = readFileSync(join(ROOT, "www/site/header.html"), "utf8");
    const link = `href="${path.slice(1)}"`;
    return html.replace("<!-- header -->", header.replace(link, `${link} aria-current="page"`));
  },
};

/** A page with no origin cannot load a stylesheet that is marked `crossorigin`, as Vite marks each. @type {import("vite").Plugin} */
const PLAIN_STYLESHEETS = {
  name: "plain-stylesheets",
  transformIndexHtml: { order: "post", handler: (html) => html.replaceAll('"stylesheet" crossorigin', '"stylesheet"') },
};

export async function bundle() {
  await bundleSite();
  copyFileSync(join(ROOT, "www/features/online/default-servers.json"), join(ROOT, "dist/online.json"));
  await bundleLibrary("dist", {
    entry: "www/pages/embed.js",
    formats: ["iife"],
    name: "pong",
    fileName: () => "pong-embed.js",
  });
  await bundleLibrary("lib", {
    entry: { element: "www/pages/package.js", core: "www/core/index.js" },
    formats: ["es"],
  });
  writeManifest();
  writeArchive();
}

/** Every asset's name has a hash of its content, so a cached script never meets another version's wasm. */
function bundleSite() {
  // Most programs that unfurl a link need its picture's whole address.
  const siteUrl = process.env.SITE_URL?.trim().replace(/(?<=[^/])$/, "/") ?? "";
  return build({
    ...COMMON,
    base: "./",
    publicDir: "www/static",
    define: { "import.meta.env.SITE_URL": JSON.stringify(siteUrl) },
    resolve: { conditions: ["site", ...defaultClientConditions] },
    plugins: [HEADER, EXCERPTS, PLAIN_STYLESHEETS, serviceWorker(), WITHOUT_STOCK_QUICKJS],
    build: {
      target: TARGET,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: [...STORED_PAGES, ...OTHER_PAGES],
        output: {
          chunkFileNames({ name, moduleIds }) {
            if (moduleIds.some((id) => id.endsWith("features/board/index.jsx"))) return "assets/board-[hash].js";
            const isLanguage = existsSync(join(ROOT, `www/shared/messages/languages/${name}.json`));
            return isLanguage ? "assets/languages/[name]-[hash].js" : "assets/[name]-[hash].js";
          },
        },
      },
    },
  });
}

/** Builds sw.js, with a list of the stored pages, the files that they name, and the languages. */
function serviceWorker() {
  /** @param {string} url */
  const isNamedByStoredPage = (url) =>
    STORED_PAGES.some((page) => readFileSync(join(ROOT, "dist", page), "utf8").includes(`"./${url}"`));
  /** @param {string} url */
  const isStored = (url) =>
    [...STORED_PAGES, "offline.html"].includes(url) ||
    url.startsWith("assets/languages/") ||
    url.startsWith("assets/board-") ||
    url.startsWith("assets/puzzle-room-") ||
    // The languages import it.
    url.startsWith("assets/rolldown-runtime-") ||
    (!OTHER_PAGES.includes(url) && isNamedByStoredPage(url));
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "www/worker",
    filename: "sw.js",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      globPatterns: ["**/*"],
      manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => isStored(url)) })],
    },
  });
}

/**
 * Bundles scripts that carry their styles and their wasm inside.
 * @param {string} folder
 * @param {LibraryOptions} library
 */
function bundleLibrary(folder, library) {
  const isClassicScript = library.formats?.includes("iife");
  // Without a byte-order mark, a classic script is read in its host page's encoding.
  const postBanner = isClassicScript ? "\ufeff" : "";
  return build({
    ...COMMON,
    publicDir: false,
    assetsInclude: ["**/*.gz"],
    build: {
      target: TARGET,
      lib: library,
      outDir: folder,
      emptyOutDir: folder !== "dist",
      rolldownOptions: { output: { minify: true, comments: false, strict: true, postBanner } },
    },
  });
}
