import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { inOwnNetwork } from "./lib/network.js";
import { ask, attempt, fail, inBackground, npm, ROOT, run, say } from "./lib/run.js";

await build();
const { ensureChromium } = await import("./lib/browsers.js");
ensureChromium();
if (!ask("cargo", ["fmt", "--version"]) || !ask("cargo", ["clippy", "--version"])) {
  say("Adding rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

say("Checking the scripts' formats, lints and types");
npm("exec", "--", "biome", "ci", "--error-on-warnings", ".");
for (const project of [".", "www/worker"]) npm("exec", "--", "tsc", "--project", project);

// Browsers spend much of their time waiting for a match to be played, and cargo can use it.
const rust = inBackground(process.execPath, ["tools/test-rust.js"]);

say("Testing the package in Node, and the pages in browsers");
const nodeTest = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((file) => join(folder, file));
const results = [
  attempt(process.execPath, [...nodeTest, ...["tests/browser", "tests/core", "tests/session"].flatMap(filesIn)]),
];

say("Testing online play between browsers");
for (const file of filesIn("tests/online"))
  results.push(attempt(...inOwnNetwork(process.execPath, [...nodeTest, file])));

results.push(await rust());
if (results.includes(false)) fail("Some checks failed.");
