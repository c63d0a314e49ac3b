// Fetches whatever a build needs. It imports no package, since it is what installs them.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, fail, npm, ROOT, say } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const TOOLCHAIN = join(ROOT, ".toolchain");

export function setUp() {
  installPackages();
  findRust();
}

function installPackages() {
  /** @param {string} path */
  const read = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
  const locked = read("package-lock.json").packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(ROOT, manifest)) && read(manifest).version === locked[`node_modules/${name}`].version;
  });
  if (isCurrent) return;
  say("Fetching the npm packages");
  // No package needs its scripts, and this project's own `prepare` would come back here.
  npm("ci", "--ignore-scripts", "--include=dev");
}

function hasWasmTarget() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== null && existsSync(libraries);
}

/** Leaves a Rust that can build for wasm first on PATH. */
function findRust() {
  if (hasWasmTarget()) return;
  if (!existsSync(TOOLCHAIN)) {
    say(`Adding Rust's ${WASM_TARGET} target with rustup`);
    if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
    say("rustup could not add it. Fetching a Rust that has it into .toolchain, with micromamba");
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "--yes", "--quiet", "--prefix", TOOLCHAIN, "-c", "conda-forge", ...packages]);
  }
  process.env.PATH = join(TOOLCHAIN, "bin") + delimiter + process.env.PATH;
  if (!hasWasmTarget()) {
    fail(
      `No Rust with the ${WASM_TARGET} target was found. Install Rust with rustup (https://rustup.rs), ` +
        "or install micromamba. Then delete .toolchain, if it exists, and try again.",
    );
  }
}
