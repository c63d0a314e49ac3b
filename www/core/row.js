// Reads a row of numbers, as src/web/numbers.rs writes them, straight from the wasm's memory.

import { SIDES } from "./checks.js";
import { memory } from "./wasm.js";

let heap = new Float64Array();
let position = 0;

/** Starts on a row. It must be read before the next call into the wasm. @param {number} address */
export function open(address) {
  // A view goes empty when the memory grows.
  if (memory && heap.length === 0) heap = new Float64Array(memory.buffer);
  position = address / heap.BYTES_PER_ELEMENT;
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
