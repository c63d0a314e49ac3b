// A list of things that someone has made, kept in IndexedDB until they remove them.
// docs/formats.md gives each list's contents.

import { createStore, del, set, values } from "idb-keyval";
import { Emitter } from "../util/emitter.js";
import { randomId } from "../util/random.js";

const VERSION = 1;

/**
 * @template Content
 * @typedef {Content & { version: number, id: string, time: number }} Item `time` is when it was added, as `Date.now()` gives it.
 */

/**
 * Whatever storage refuses stays in the list until the page closes, and `failure` is emitted.
 * @template {object} Content
 * @extends {Emitter<Record<"change" | "failure", []>>}
 */
export class Collection extends Emitter {
  /** @type {Map<string, Item<Content>>} */
  #items = new Map();
  /** Items that have been removed here, which a reading that was under way must not bring back. */
  #removedIds = new Set();
  #store;
  #isSound;

  /**
   * @param {string} name
   * @param {(item: any) => boolean} isSound An item that fails this, or has another version, is left unread and untouched.
   */
  constructor(name, isSound) {
    super();
    this.#store = createStore(`pong-wasm-${name}`, "items");
    this.#isSound = isSound;
  }

  /** Oldest first. */
  get items() {
    return [...this.#items.values()].sort((a, b) => a.time - b.time);
  }

  /** Takes in whatever is stored and is not here yet, such as another tab's additions. */
  async load() {
    await this.#attempt(async () => {
      for (const item of await values(this.#store)) {
        const isNew = !this.#items.has(item?.id) && !this.#removedIds.has(item?.id);
        if (isNew && item?.version === VERSION && this.#isSound(item)) this.#items.set(item.id, item);
      }
    });
    this.emit("change");
  }

  /**
   * Makes an item that comes after all the others. `put` adds it.
   * @param {Content} content
   * @returns {Item<Content>}
   */
  create(content) {
    const latest = this.items.at(-1)?.time ?? 0;
    return { ...content, version: VERSION, id: randomId(), time: Math.max(Date.now(), latest + 1) };
  }

  /** Adds or updates an item. Returns whether it has been stored. @param {Item<Content>} item */
  put(item) {
    this.#items.set(item.id, item);
    this.emit("change");
    askForPersistence();
    return this.#attempt(() => set(item.id, item, this.#store));
  }

  /** @param {string} id */
  remove(id) {
    this.#items.delete(id);
    this.#removedIds.add(id);
    this.emit("change");
    return this.#attempt(() => del(id, this.#store));
  }

  /** @param {() => Promise<unknown>} operation */
  async #attempt(operation) {
    try {
      await operation();
      return true;
    } catch {
      this.emit("failure");
      return false;
    }
  }
}

let hasAskedForPersistence = false;

/** Without this, a browser may clear the site's storage when its disk is nearly full. */
function askForPersistence() {
  if (hasAskedForPersistence) return;
  hasAskedForPersistence = true;
  navigator.storage?.persist().catch(() => {});
}
