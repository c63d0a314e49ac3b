import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { inOwnNetwork } from "./lib/network.js";
import { ask, npm, ROOT, run, say } from "./lib/run.js";
import { WASM_TARGET } from "./lib/setup.js";

await build();
const { ensureChromium } = await import("./lib/browsers.js");
ensureChromium();
if (!ask("cargo", ["fmt", "--version"]) || !ask("cargo", ["clippy", "--version"])) {
  say("Adding rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

say("Checking formats, lints and types");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
for (const features of [[], ["--all-features"]])
  run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, ...features, "--", "-D", "warnings"]);
npm("exec", "--", "biome", "ci", "--error-on-warnings", ".");
for (const project of [".", "www/worker"]) npm("exec", "--", "tsc", "--project", project);

say("Testing the core and the arena");
run("cargo", ["test", "--locked", "--workspace", "--all-features", "--exclude", "bindgen"]);

say("Testing the package in Node, and the page in browsers");
const nodeTest = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((file) => join(folder, file));
run(process.execPath, [...nodeTest, ...["tests/core", "tests/session", "tests/browser"].flatMap(filesIn)]);

say("Testing online play between browsers");
for (const file of filesIn("tests/online")) run(...inOwnNetwork(process.execPath, [...nodeTest, file]));
