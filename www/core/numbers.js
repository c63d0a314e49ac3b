// Reads the state and events from the wasm's memory, in the order that src/web/numbers.rs writes them.

/** @import { GameEvent, Item, Paddle, State } from "../../types/core.js" */

import { catalogue } from "./catalogue.js";
import { SIDES } from "./checks.js";

/** @type {State["phase"][]} */
const PHASES = ["serve", "rally", "over"];
const EVENT_TYPES = /** @type {GameEvent["type"][]} */ (catalogue.eventTypes);
/** Looking two digits up is several times quicker than `toString(16)`. */
const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** A row must be read before the next call into its module, which may overwrite it. */
export class NumberReader {
  #memory;
  #numbers = new Float64Array();
  #position = 0;

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** @param {number} address */
  state(address) {
    this.#goTo(address);
    /** @type {State} */
    const state = {
      tick: this.#next(),
      seed: this.#next(),
      phase: PHASES[this.#next()],
      score: { left: this.#next(), right: this.#next() },
      winner: this.#side(),
      ball: { x: this.#next(), y: this.#next(), dx: this.#next(), dy: this.#next() },
      paddles: { left: /** @type {Paddle} */ (this.#paddle()), right: this.#paddle() },
      landing: this.#flag() ? { side: SIDES[this.#next()], y: this.#next() } : null,
      predictions: { left: this.#prediction(), right: this.#prediction() },
      hash: this.#hex() + this.#hex(),
      recording: this.#flag(),
    };
    if (this.#flag()) state.pickups = this.#placedItems();
    if (this.#flag()) state.hazards = this.#placedItems();
    return state;
  }

  /** @param {number} address */
  events(address) {
    this.#goTo(address);
    const events = [];
    for (let toRead = this.#next(); toRead > 0; toRead--) {
      /** @type {GameEvent} */
      const event = { type: EVENT_TYPES[this.#next()], side: this.#side(), tick: this.#next() };
      const item = this.#item();
      if (item) event.item = item;
      events.push(event);
    }
    return events;
  }

  /** @param {number} address */
  #goTo(address) {
    // A view goes empty when the memory grows.
    if (this.#numbers.length === 0) this.#numbers = new Float64Array(this.#memory.buffer);
    this.#position = address / Float64Array.BYTES_PER_ELEMENT;
  }

  #next() {
    return this.#numbers[this.#position++];
  }

  #flag() {
    return this.#next() === 1;
  }

  #side() {
    const index = this.#next();
    return index < 0 ? null : SIDES[index];
  }

  #item() {
    const index = this.#next();
    return index < 0 ? null : catalogue.items[index].name;
  }

  /** Eight hexadecimal digits. */
  #hex() {
    const word = this.#next();
    return (
      HEX_BYTES[word >>> 24] + HEX_BYTES[(word >>> 16) & 255] + HEX_BYTES[(word >>> 8) & 255] + HEX_BYTES[word & 255]
    );
  }

  #prediction() {
    return this.#flag() ? { estimate: this.#next(), guess: this.#next() } : null;
  }

  /** @returns {Paddle | null} */
  #paddle() {
    if (!this.#flag()) return null;
    const y = this.#next();
    const height = this.#next();
    if (!this.#flag()) return { y, height };
    return { y, height, stamina: this.#next(), health: this.#next(), items: [this.#item(), this.#item()] };
  }

  #placedItems() {
    const placed = [];
    for (let toRead = this.#next(); toRead > 0; toRead--) {
      placed.push({ item: /** @type {Item} */ (this.#item()), x: this.#next(), y: this.#next() });
    }
    return placed;
  }
}
