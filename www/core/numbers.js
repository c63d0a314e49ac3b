// Reads the state and events from the wasm's memory, where each is a row of numbers.

import { createReaders } from "../../build/readers.js";

/** Looking two digits up is several times quicker than `toString(16)`. */
const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** Eight hexadecimal digits. @param {number} word */
const toHex = (word) =>
  HEX_BYTES[word >>> 24] + HEX_BYTES[(word >>> 16) & 255] + HEX_BYTES[(word >>> 8) & 255] + HEX_BYTES[word & 255];

const readers = createReaders(toHex);

/** A row must be read before the next call into its module, which may overwrite it. */
export class NumberReader {
  #memory;
  #view = new Float64Array();

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  get #numbers() {
    // A view goes empty when the memory grows.
    if (this.#view.length === 0) this.#view = new Float64Array(this.#memory.buffer);
    return this.#view;
  }

  /** @param {number} address */
  state(address) {
    return readers.state(this.#numbers, address / Float64Array.BYTES_PER_ELEMENT);
  }

  /** @param {number} address */
  events(address) {
    return readers.events(this.#numbers, address / Float64Array.BYTES_PER_ELEMENT);
  }

  /** The numbers themselves, for a reader elsewhere. @param {number} address */
  row(address) {
    const start = address / Float64Array.BYTES_PER_ELEMENT;
    return this.#numbers.subarray(start, start + 1 + this.#numbers[start]);
  }
}
