// Compiles and starts the core, once, however many games ask for it.

import { wasmBytes } from "#wasm-bytes";
import { retrying } from "../shared/util/retrying.js";
import { start } from "./wasm.js";

export const compileCore = retrying(async () => {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing or turned off in this browser.");
  return WebAssembly.compile(await wasmBytes()).catch(explainCompileError);
});

export const init = retrying(async () => start(await compileCore()));

/**
 * @param {Error} error
 * @returns {never}
 */
function explainCompileError({ message }) {
  // Each browser words this differently, but all of them name the policy.
  if (/security policy|CSP|unsafe-eval|disallowed/i.test(message)) {
    throw new Error("This page's content security policy blocks WebAssembly: script-src needs 'wasm-unsafe-eval'.");
  }
  throw new Error(`Its .wasm file is damaged, or this browser is too old for it. (${message})`);
}
