import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { ask, npm, ROOT, run, say } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const OUTPUT = join(ROOT, "build");
const OPTIMISATIONS = [
  // Rust's memory starts zeroed, and its lowest kilobyte is the far end of a 1 MB stack.
  ...["--zero-filled-memory", "--low-memory-unused", "-Oz", "--converge"],
  ...["--strip-debug", "--strip-producers", "--strip-target-features"],
];

/** Writes build/pong.wasm, a gzipped copy, and its bindings, build/pong.js. */
export function buildWasm() {
  say("Compiling the core to WebAssembly");
  // Panic messages name source files. This keeps them short, and this machine's paths out.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const sysroot = ask("rustc", ["--print", "sysroot"]);
  const flags = [`--remap-path-prefix=${cargoHome}=`, `--remap-path-prefix=${sysroot}=`];
  const target = ["--target", WASM_TARGET, "--profile", "wasm"];
  // Asked for here and not in Cargo.toml, where an rlib beside it would turn LTO off.
  run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", ...target], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });

  const compiled = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/pong.wasm");
  const digest = createHash("sha256").update(readFileSync(compiled)).update(OPTIMISATIONS.join()).digest("hex");
  const stamp = join(OUTPUT, "source.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Generating its bindings, and shrinking it");
  run("cargo", ["run", "--locked", "-p", "bindgen", "--", compiled, OUTPUT]);
  npm("exec", "--", "wasm-opt", ...OPTIMISATIONS, "build/pong_bg.wasm", "-o", "build/pong.wasm");
  writeFileSync(join(OUTPUT, "pong.wasm.gz"), gzipSync(readFileSync(join(OUTPUT, "pong.wasm")), { level: 9 }));
  writeFileSync(stamp, digest);
}
