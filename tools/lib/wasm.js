// Builds the WebAssembly modules, and their bindings, in build/.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { writeCatalogue } from "./catalogue.js";
import { ask, fail, inBackground, ROOT, run, say } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const OUTPUT = join(ROOT, "build");
const GENERATED_TYPES = join(ROOT, "types/generated.d.ts");
const QUICKJS = "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm";

/** Inlining only small functions, and those that ask for it, saves 24 KB and costs about 3 % of the speed. */
const LESS_INLINING = "-Cllvm-args=-inline-threshold=40";

/** Each is the whole core, with a cargo feature that only some visitors need. */
const MODULES = [
  { name: "pong", cargo: ["--", LESS_INLINING] },
  { name: "online", cargo: ["--features", "online", "--", LESS_INLINING] },
  // Training is all arithmetic. Vectors add in the same order as scalars, so the bits are the same.
  { name: "learn", cargo: ["--features", "learn,catalogue", "--", "-Copt-level=3", "-Ctarget-feature=+simd128"] },
];

/** A hash of all that the modules are made from. Cargo keeps one module at a time, so it would rebuild each. */
function sourceDigest() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.includes(".") && !file.endsWith("tests.rs"))
    .map((file) => join("src", file));
  const tools = ["tools/bindgen/src/main.rs", "tools/meter/src/main.rs", "tools/lib/wasm.js", "tools/lib/catalogue.js"];
  const hash = createHash("sha256");
  hash.update(`${ask("rustc", ["--version"])}`);
  for (const file of [...sources.sort(), ...tools, "Cargo.toml", "Cargo.lock", QUICKJS]) {
    hash.update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/** Writes each module and its bindings, such as pong.wasm and pong.js, unless they are up to date. */
export async function buildWasm() {
  const stamp = join(OUTPUT, "source.sha256");
  const digest = sourceDigest();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest && existsSync(GENERATED_TYPES)) return;
  // A build that is cut short, or whose source is edited meanwhile, must leave no stamp.
  rmSync(stamp, { force: true });
  // Each module is optimised while the next compiles.
  const optimisations = [];
  for (const module of MODULES) {
    compile(module);
    optimisations.push(startOptimising(module));
  }
  runTool("meter", [QUICKJS, join(OUTPUT, "quickjs.wasm")]);
  for (const finished of optimisations) {
    if (!(await finished())) fail("Failed: wasm-opt");
  }
  // It is imported here, since this file loads before the packages have been fetched.
  const { gzipAsync } = await import("@gfx/zopfli");
  // Zopfli writes plain gzip, about 5 % smaller than zlib can.
  const gzipped = await gzipAsync(readFileSync(join(OUTPUT, "pong.wasm")), {});
  writeFileSync(join(OUTPUT, "pong.wasm.gz"), gzipped);
  await writeCatalogue(OUTPUT);
  if (sourceDigest() === digest) writeFileSync(stamp, digest);
}

/**
 * Runs a cargo command for wasm. Every one has the same profile and flags, so they share what is compiled.
 * @param {string} command
 * @param {string[]} args
 */
export function cargoForWasm(command, args) {
  // Panic messages name source files. This keeps them short, and this machine's paths out.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [cargoHome, ask("rustc", ["--print", "sysroot"])].map((path) => `--remap-path-prefix=${path}=`);
  run("cargo", [command, "--locked", "--target", WASM_TARGET, "--profile", "wasm", ...args], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
}

/**
 * Runs one of the Rust programs in tools/.
 * @param {string} name
 * @param {string[]} args
 */
function runTool(name, args) {
  // Building the two together lets them share their dependencies.
  run("cargo", ["build", "--quiet", "--locked", "--package", "bindgen", "--package", "meter"]);
  run(inTargetFolder("debug", name), args);
}

/** @param {string[]} path */
const inTargetFolder = (...path) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", ...path);

/** @param {(typeof MODULES)[number]} module */
function compile({ name, cargo }) {
  say(`Compiling ${name}.wasm`);
  // The crate type is asked for here and not in Cargo.toml, where an rlib beside it would turn LTO off.
  cargoForWasm("rustc", ["--lib", "--crate-type", "cdylib", ...cargo]);
  runTool("bindgen", [inTargetFolder(WASM_TARGET, "wasm/pong.wasm"), OUTPUT, name]);
}

/** @param {(typeof MODULES)[number]} module */
function startOptimising({ name }) {
  const input = join(OUTPUT, `${name}_bg.wasm`);
  const output = join(OUTPUT, `${name}.wasm`);
  const flags = ["-Os", "--zero-filled-memory", "--strip-debug", "--strip-producers"];
  const program = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
  return inBackground(name, process.execPath, [program, input, ...flags, "-o", output]);
}
