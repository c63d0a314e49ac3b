import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { ask, ROOT, run, say } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const OUTPUT = join(ROOT, "build");

/** Inlining a large function into its one caller makes the module shorter, but its gzipped form longer. */
const OPTIMISATIONS = ["-Oz", "--converge", "--zero-filled-memory", "--one-caller-inline-max-function-size=20"];

/** Writes the module and its bindings, pong.wasm and pong.js, in build/. */
export function buildWasm() {
  say("Compiling the core to WebAssembly");
  // Panic messages name source files. This keeps them short, and this machine's paths out.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [cargoHome, ask("rustc", ["--print", "sysroot"])].map((path) => `--remap-path-prefix=${path}=`);
  // The crate type is asked for here and not in Cargo.toml, where an rlib beside it would turn LTO off.
  run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", "wasm"], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });

  const compiled = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/pong.wasm");
  const sources = [compiled, join(ROOT, "tools/bindgen/src/main.rs"), fileURLToPath(import.meta.url)];
  const digest = sources.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
  const stamp = join(OUTPUT, "source.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Generating its bindings, and shrinking it");
  run("cargo", ["run", "--locked", "-p", "bindgen", "--", compiled, OUTPUT]);
  const [wasmOpt, module] = [join(ROOT, "node_modules/binaryen/bin/wasm-opt"), join(OUTPUT, "pong.wasm")];
  run(process.execPath, [
    wasmOpt,
    join(OUTPUT, "pong_bg.wasm"),
    ...OPTIMISATIONS,
    "--strip-debug",
    "--strip-producers",
    "-o",
    module,
  ]);
  writeFileSync(`${module}.gz`, gzipSync(readFileSync(module), { level: 9 }));
  writeFileSync(stamp, digest);
}
