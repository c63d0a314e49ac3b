import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, say } from "./lib/run.js";
import { WASM_TARGET } from "./lib/setup.js";

say("Checking the Rust's formats and lints");
run("cargo", ["fmt", "--all", "--check"]);
// Cargo does not find the modules that the roster's macro declares.
const opponents = readdirSync(join(ROOT, "src/opponents"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".rs"))
  .map((file) => join("src/opponents", file));
run("rustfmt", ["--check", "--edition=2024", ...opponents]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
for (const features of [[], ["--all-features"]])
  run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, ...features, "--", "-D", "warnings"]);

say("Testing the core and the arena");
run("cargo", ["test", "--locked", "--workspace", "--all-features", "--exclude", "bindgen"]);
