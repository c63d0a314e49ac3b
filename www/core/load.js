import { wasmBytes } from "#wasm-bytes";
import { start } from "./wasm.js";

/** @type {Promise<void> | null} */
let loading = null;

export function init() {
  loading ??= load().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

async function load() {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing or turned off in this browser.");
  const module = await WebAssembly.compile(await wasmBytes()).catch((error) => {
    // Each browser words this differently, but all of them name the policy.
    const isPolicy = /security policy|CSP|unsafe-eval|disallowed/i.test(error.message);
    throw new Error(
      isPolicy
        ? "This page's content security policy blocks WebAssembly: script-src needs 'wasm-unsafe-eval'."
        : `Its .wasm file is damaged, or this browser is too old for it. (${error.message})`,
    );
  });
  start(module);
}
