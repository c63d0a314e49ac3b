// The layout that docs/architecture.md gives, checked against the imports.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/lib/run.js";

/** Such as `tests.rs`, `world_tests.rs` and `test_support.rs`, but not `contest/` or `connection-test.jsx`. */
const RUST_TEST = /\/(\w+_)?tests\.rs$|\/test_\w+\.rs$/;

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => pattern.test(file) && !RUST_TEST.test(file));

/** Each file, with the files that define what it names in its `use` lines. */
function rustImports() {
  const files = filesIn("src", /\.rs$/);
  const defined = files.flatMap((file) =>
    Array.from(read(file).matchAll(/^pub (?:const fn|const|fn|struct|enum|trait|type|static) (\w+)/gm), ([, name]) => ({
      name,
      file,
    })),
  );
  const uses = (file) =>
    (
      read(file)
        .split("#[cfg(test)]\nmod tests {")[0]
        .match(/^use (crate|super)::[^;]*/gm) ?? []
    )
      .join(" ")
      .match(/\w+/g) ?? [];
  const isUnique = ({ name }) => defined.filter((other) => other.name === name).length === 1;
  const items = defined.filter(isUnique);
  return new Map(
    files.map((file) => [file, items.filter(({ name }) => uses(file).includes(name)).map((item) => item.file)]),
  );
}

/** The relative paths after `import`, `from` or `import(`, in code and in comments alike. */
const pathsIn = (source) => Array.from(source.matchAll(/(?:from |import ?\(?)"(\.[^"]*\.jsx?)"/g), ([, path]) => path);

test("the imports of types, and those that load on demand, are seen too", () => {
  const source = `import { a } from "./a.js"; import "./b.jsx"; /** @import { C } from "../c.js" */
    await import("./d.js"); /** @type {import("./e.js").E} */ export { f } from "./f.js";`;
  assert.deepEqual(pathsIn(source), ["./a.js", "./b.jsx", "../c.js", "./d.js", "./e.js", "./f.js"]);
});

function scriptImports() {
  const files = filesIn("www", /\.(jsx?|d\.ts)$/);
  const resolve = (path) => (files.includes(path) ? path : path.replace(/\.js$/, ".d.ts"));
  const importsOf = (file) =>
    pathsIn(read(file))
      .map((path) => resolve(join(dirname(file), path)))
      .filter((path) => path.startsWith("www"));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

const LAYERS = {
  src: "error checksum sim scene opponents setup replay play explain contest draw game learn online web lib",
  www: "shared core ai settings session input audio views element site features pages worker static",
};

for (const [folder, imports] of [
  ["src", rustImports()],
  ["www", scriptImports()],
]) {
  const layerOf = (file) => file.split("/")[file.startsWith("www/game/") ? 2 : 1].replace(".rs", "");
  const edges = [...imports].flatMap(([file, others]) => others.map((other) => [file, other]));

  test(`in ${folder}, each layer uses only those above it, and no two files import each other`, () => {
    const depth = (file) => LAYERS[folder].split(" ").indexOf(layerOf(file));
    assert.ok(edges.length > 100);
    assert.deepEqual(
      [...imports.keys()].filter((file) => depth(file) < 0),
      [],
      "every file is in a layer",
    );
    assert.deepEqual(
      edges.filter(([file, other]) => depth(other) > depth(file)),
      [],
    );
    assert.deepEqual(
      edges.filter(([file, other]) => file !== other && imports.get(other)?.includes(file)),
      [],
    );
    const peers = ["input", "audio", "views"];
    assert.deepEqual(
      edges.filter((edge) => new Set(edge.map(layerOf).filter((layer) => peers.includes(layer))).size > 1),
      [],
    );
  });
}

test("nothing imports a feature except through its entry", () => {
  const featureOf = (file) => /^www\/features\/([^/]+)\//.exec(file)?.[1];
  const pages = readdirSync(ROOT).filter((file) => file.endsWith(".html"));
  const namedBy = (page) => Array.from(read(page).matchAll(/"(www\/[^"]+)"/g), ([, path]) => [page, path]);
  const edges = [...scriptImports()].flatMap(([file, others]) => others.map((other) => [file, other]));
  const crossings = [...edges, ...pages.flatMap(namedBy)].filter(
    ([file, other]) => featureOf(other) && featureOf(other) !== featureOf(file),
  );
  assert.ok(crossings.length >= 12);
  assert.deepEqual(
    crossings.filter(([, other]) => !/^www\/features\/[^/]+\/index\.jsx?$/.test(other)),
    [],
  );
});

test("a file with test in its name is checked too, unless it is a test", () => {
  const files = [...filesIn("src", /\.rs$/), ...filesIn("www", /\.jsx$/)];
  assert.ok(files.includes("src/contest/ladder.rs") && files.includes("www/features/online/connection-test.jsx"));
  assert.ok(!files.includes("src/game/tests.rs"));
});

test("whatever writes to storage does so through the one place that reports a failure", () => {
  const writers = filesIn("www", /\.jsx?$/).filter((file) => /\.setItem\(|idb-keyval|indexedDB/.test(read(file)));
  assert.ok(writers.length >= 3);
  assert.deepEqual(
    writers.filter((file) => !/\/writes\.js"/.test(read(file))),
    [],
  );
});
