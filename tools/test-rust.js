import { run, say } from "./lib/run.js";
import { cargoForWasm } from "./lib/wasm.js";

say("Checking the Rust's formats and lints");
run("cargo", ["fmt", "--all", "--check"]);

const DENY_WARNINGS = ["--", "-D", "warnings"];
const NATIVE = ["--locked", "--workspace", "--all-features", "--exclude", "bindgen", "--exclude", "meter"];
run("cargo", ["clippy", ...NATIVE, "--all-targets", ...DENY_WARNINGS]);
// `cargo clippy` would go through these tools' large dependencies again. The build has compiled them.
run("cargo", ["build", "--locked", "--package", "bindgen", "--package", "meter"], {
  RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
  CLIPPY_ARGS: "-Dwarnings",
});
for (const features of [[], ["--all-features"]]) cargoForWasm("clippy", [...features, ...DENY_WARNINGS]);

say("Testing the core and the arena");
run("cargo", ["test", ...NATIVE, "--", ...(process.env.LONG_TESTS ? ["--include-ignored"] : [])]);
