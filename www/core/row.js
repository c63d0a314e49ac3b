// Reads a row of numbers, as src/web/numbers.rs writes them, straight from the wasm's memory.

import { SIDES } from "./checks.js";
import { memory as coreMemory } from "./wasm.js";

/** The memory that `heap` is a view of. @type {WebAssembly.Memory | undefined} */
let viewed;
let heap = new Float64Array();
let position = 0;

/**
 * A row must be read before the next call into its module.
 * @type {<T>(decode: () => T, address: number, memory?: WebAssembly.Memory) => T}
 */
export function readRow(decode, address, memory = coreMemory) {
  // A view goes empty when the memory grows.
  if (memory && (memory !== viewed || heap.length === 0)) [viewed, heap] = [memory, new Float64Array(memory.buffer)];
  position = address / heap.BYTES_PER_ELEMENT;
  return decode();
}

export const next = () => heap[position++];
export const side = () => SIDES[next()] ?? null;

export function text() {
  let text = "";
  for (let length = next(); length > 0; length--) text += String.fromCodePoint(next());
  return text;
}

/** @type {<T>(read: () => T) => T[]} */
export function list(read) {
  const items = [];
  for (let length = next(); length > 0; length--) items.push(read());
  return items;
}
