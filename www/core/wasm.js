// The core's one instance.

import { initSync } from "#bindings";

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** @param {WebAssembly.Module} module */
export function start(module) {
  memory = initSync({ module }).memory;
}

export const isLoaded = () => memory !== undefined;

/** Returns the module's memory. */
export function requireLoaded() {
  if (!memory) throw new Error("Pong is not loaded yet: await init() first");
  return memory;
}
