import { initSync } from "#bindings";

/** The module's memory, once it has started. @type {WebAssembly.Memory | undefined} */
export let memory;

/** @param {WebAssembly.Module} module */
export function start(module) {
  ({ memory } = initSync({ module }));
}

export const isLoaded = () => memory !== undefined;

export function requireLoaded() {
  if (!isLoaded()) throw new Error("Pong is not loaded yet: await init() first");
}
