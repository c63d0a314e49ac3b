import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { ask, fail, ROOT, run, say } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const OUTPUT = join(ROOT, "build");
const CODE_GENERATION = [
  // Every supported browser has it, and it copies a point in one instruction.
  "-Ctarget-feature=+simd128",
  // Nothing recurses, and a small stack gives the data short addresses.
  "-Clink-arg=-zstack-size=65536",
  // These passes trade size for a speed that a browser's own compiler finds again.
  ...["disable-lsr", "disable-machine-licm", "enable-pre=false", "enable-load-pre=false", "inline-threshold=0"].map(
    (option) => `-Cllvm-args=-${option}`,
  ),
];
const OPTIMISATIONS = [
  // Rust's memory starts zeroed, and its lowest kilobyte is the far end of the stack.
  ...["--zero-filled-memory", "--low-memory-unused"],
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  // What these would do makes the module shorter, but its gzipped form longer.
  ...["--skip-pass=memory-packing", "--skip-pass=local-cse", "--one-caller-inline-max-function-size=20"],
  ...["--strip-debug", "--strip-producers", "--strip-target-features"],
  "--minify-imports-and-exports-and-modules",
];

/** Writes a module and its bindings, pong.wasm and pong.js, in build/package and build/site. */
export function buildWasm() {
  say("Compiling the core to WebAssembly");
  // Panic messages name source files. This keeps them short, and this machine's paths out.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const sysroot = ask("rustc", ["--print", "sysroot"]);
  const flags = [`--remap-path-prefix=${cargoHome}=`, `--remap-path-prefix=${sysroot}=`];
  const target = ["--target", WASM_TARGET, "--profile", "wasm"];
  // Asked for here and not in Cargo.toml, where an rlib beside it would turn LTO off.
  run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", ...target, "--", ...CODE_GENERATION], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });

  const compiled = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/pong.wasm");
  const sources = [
    compiled,
    ...["bindgen/src/main.rs", "bindgen/src/trim.rs", "lib/wasm.js"].map((file) => join(ROOT, "tools", file)),
  ];
  const digest = sources.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
  const stamp = join(OUTPUT, "source.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Generating its bindings, and shrinking it");
  run("cargo", ["run", "--locked", "-p", "bindgen", "--", compiled, OUTPUT]);
  shrink(join(OUTPUT, "site"));
  const packaged = shrink(join(OUTPUT, "package"));
  writeFileSync(`${packaged}.gz`, gzipSync(readFileSync(packaged), { level: 9 }));
  writeFileSync(stamp, digest);
}

/**
 * Optimises a module, and gives its bindings the short names that wasm-opt gave its imports and
 * exports. Returns the new module's path.
 * @param {string} folder
 */
function shrink(folder) {
  const [module, bindings] = [join(folder, "pong.wasm"), join(folder, "pong.js")];
  const wasmOpt = [join(ROOT, "node_modules/binaryen/bin/wasm-opt"), join(folder, "pong_bg.wasm")];
  const report = ask(process.execPath, [...wasmOpt, ...OPTIMISATIONS, "-o", module]) ?? fail("Failed: wasm-opt");
  /** Each entry ends with a long name and its short one. @type {Record<string, string[][]>} */
  const { imports, exports } = JSON.parse(report);
  const short = Object.fromEntries([...imports, ...exports].map((entry) => entry.slice(-2)));
  const importOrExport = /\b__wb\w+(?=: function)|(?<=\bwasm\.)\w+/g;
  const source = readFileSync(bindings, "utf8").replace('"./pong_bg.js"', "a");
  writeFileSync(
    bindings,
    source.replace(importOrExport, (name) => short[name] ?? "dropped"),
  );
  return module;
}
