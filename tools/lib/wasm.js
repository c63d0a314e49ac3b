import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ask, fail, inBackground, ROOT, run, say } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const OUTPUT = join(ROOT, "build");

/** Each is the whole core, with a cargo feature that only some visitors need. */
const MODULES = [
  {
    name: "pong",
    cargo: [],
    // Inlining a large function into its one caller makes the module shorter, but its gzipped form longer.
    wasmOpt: ["-Oz", "--converge", "--one-caller-inline-max-function-size=20"],
  },
  { name: "online", cargo: ["--features", "online"], wasmOpt: ["-Oz"] },
  // Training is all arithmetic. Vectors add in the same order as scalars, so the bits are the same.
  {
    name: "learn",
    cargo: ["--features", "learn", "--", "-Copt-level=3", "-Ctarget-feature=+simd128"],
    wasmOpt: ["-O1"],
  },
];

/** Of all that the modules are made from. Cargo keeps one module at a time, so it would rebuild each. */
function sourceDigest() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.includes(".") && !file.endsWith("tests.rs"))
    .map((file) => join("src", file));
  const files = [...sources.sort(), "Cargo.toml", "Cargo.lock", "tools/bindgen/src/main.rs", "tools/lib/wasm.js"];
  const hash = createHash("sha256").update(`${ask("rustc", ["--version"])}`);
  return files.reduce((hash, file) => hash.update(readFileSync(join(ROOT, file))), hash).digest("hex");
}

/** Writes each module and its bindings, such as pong.wasm and pong.js, in build/. */
export async function buildWasm() {
  const [stamp, digest] = [join(OUTPUT, "source.sha256"), sourceDigest()];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  // A build that is cut short, or whose source is edited meanwhile, must leave no stamp.
  rmSync(stamp, { force: true });
  // Each module is shrunk while the next compiles.
  const shrinking = MODULES.map((module) => {
    compile(module);
    return startShrinking(module);
  });
  for (const shrunk of shrinking) if (!(await shrunk())) fail("Failed: wasm-opt");
  // The embed carries this. Zopfli's gzip is 4 % smaller than zlib's.
  const { gzipAsync } = await import("@gfx/zopfli");
  writeFileSync(join(OUTPUT, "pong.wasm.gz"), await gzipAsync(readFileSync(join(OUTPUT, "pong.wasm")), {}));
  if (sourceDigest() === digest) writeFileSync(stamp, digest);
}

/**
 * Runs a cargo command for wasm. Every one has the same profile and flags, so they share what is compiled.
 * @type {(command: string, args: string[]) => void}
 */
export function cargoForWasm(command, args) {
  // Panic messages name source files. This keeps them short, and this machine's paths out.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [cargoHome, ask("rustc", ["--print", "sysroot"])].map((path) => `--remap-path-prefix=${path}=`);
  run("cargo", [command, "--locked", "--target", WASM_TARGET, "--profile", "wasm", ...args], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
}

/** @param {(typeof MODULES)[number]} module */
function compile({ name, cargo }) {
  say(`Compiling ${name}.wasm`);
  // The crate type is asked for here and not in Cargo.toml, where an rlib beside it would turn LTO off.
  cargoForWasm("rustc", ["--lib", "--crate-type", "cdylib", ...cargo]);

  const compiled = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/pong.wasm");
  run("cargo", ["run", "--quiet", "--locked", "-p", "bindgen", "--", compiled, OUTPUT, name]);
}

/** @param {(typeof MODULES)[number]} module */
function startShrinking({ name, wasmOpt }) {
  return inBackground(name, process.execPath, [
    join(ROOT, "node_modules/binaryen/bin/wasm-opt"),
    join(OUTPUT, `${name}_bg.wasm`),
    ...wasmOpt,
    ...["--zero-filled-memory", "--strip-debug", "--strip-producers", "-o", join(OUTPUT, `${name}.wasm`)],
  ]);
}
