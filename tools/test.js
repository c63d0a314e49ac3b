import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.js";
import { inOwnNetwork } from "./lib/network.js";
import { ask, attempt, fail, inBackground, npm, ROOT, run, say } from "./lib/run.js";

const { values } = parseArgs({ options: { long: { type: "boolean" } } });
if (values.long) process.env.LONG_TESTS = "1";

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

const nodeTest = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((file) => join(folder, file));

// Browsers spend much of their time waiting for a match to be played, and these can use it.
const background = [
  inBackground("rust", process.execPath, ["tools/test-rust.js"]),
  inBackground("node", process.execPath, [...nodeTest, ...["tests/core", "tests/session"].flatMap(filesIn)]),
];

say("Testing online play between browsers");
const results = filesIn("tests/online").map((file) => attempt(...inOwnNetwork(process.execPath, [...nodeTest, file])));

say("Testing the pages in browsers");
results.push(attempt(process.execPath, [...nodeTest, ...filesIn("tests/browser")]));

say("Waiting for the Rust, and for the package in Node");
for (const finished of background) results.push(await finished());
if (results.includes(false)) fail("Some checks failed.");
