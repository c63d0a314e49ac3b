import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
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
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, "--", "-D", "warnings"]);
npm("exec", "--", "biome", "ci", "--error-on-warnings", ".");
for (const project of [".", "www/worker"]) npm("exec", "--", "tsc", "--project", project);

say("Testing the core and the arena");
run("cargo", ["test", "--locked", "--workspace", "--exclude", "bindgen"]);

say("Testing the package in Node, and the page in browsers");
const files = ["tests/core", "tests/session", "tests/browser"].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).map((file) => join(folder, file)),
);
run(process.execPath, ["--test", "--test-concurrency=2", "--test-reporter=spec", ...files]);
