import { readFileSync } from "node:fs";

/** One of the modules in build/. @param {string} name */
export const built = (name) =>
  new WebAssembly.Module(readFileSync(new URL(`../../build/${name}.wasm`, import.meta.url)));

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** In milliseconds. @param {() => unknown} work */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @type {<T>(count: number, measure: (index: number) => T) => T[]} */
export const repeat = (count, measure) => Array.from({ length: count }, (_, index) => measure(index));
