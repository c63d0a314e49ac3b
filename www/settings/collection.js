// A list of things that someone has made, kept in IndexedDB until they remove them.
// docs/formats.md gives each list's contents.

import { createStore, del, keys, set, values } from "idb-keyval";
import { Emitter } from "../util/emitter.js";
import { randomId } from "../util/random.js";
import { writeAsync } from "./writes.js";

const VERSION = 1;

/** @param {string} name */
const storeOf = (name) => createStore(`pong-wasm-${name}`, "items");

/** Whether a collection has anything in it, without reading it all. @param {string} name */
export async function hasItems(name) {
  try {
    return (await keys(storeOf(name))).length > 0;
  } catch {
    // Where storage is blocked, there is nothing to read.
    return false;
  }
}

/**
 * @template Content
 * @typedef {Content & { version: number, id: string, time: number }} Item `time` is when it was added, as `Date.now()` gives it.
 */

/**
 * Whatever storage refuses stays in the list until the page closes.
 * @template {object} Content
 * @extends {Emitter<Record<"change", []>>}
 */
export class Collection extends Emitter {
  /** @type {Map<string, Item<Content>>} */
  #items = new Map();
  /** Items that have been removed here, which a reading that was under way must not bring back. */
  #removedIds = new Set();
  /** Items that storage has not taken, or not yet. */
  #unsavedIds = new Set();
  #store;
  #isSound;
  #isPrecious;

  /**
   * @param {string} name
   * @param {(item: any) => boolean} isSound An item that fails this, or has another version, is left unread and untouched.
   * @param {{ isPrecious?: boolean }} [options] Whether it is worth asking for persistence, which Firefox does with a prompt.
   */
  constructor(name, isSound, { isPrecious = true } = {}) {
    super();
    this.#store = storeOf(name);
    this.#isSound = isSound;
    this.#isPrecious = isPrecious;
  }

  /** Oldest first. */
  get items() {
    return [...this.#items.values()].sort((a, b) => a.time - b.time);
  }

  /** Takes in whatever is stored and is not here yet, such as another tab's additions. */
  async load() {
    for (const item of await this.#read()) {
      const isNew = !this.#items.has(item?.id) && !this.#removedIds.has(item?.id);
      if (isNew && item?.version === VERSION && this.#isSound(item)) this.#items.set(item.id, item);
    }
    this.emit("change");
  }

  async #read() {
    try {
      return await values(this.#store);
    } catch {
      // Where storage is blocked, there is nothing to read.
      return [];
    }
  }

  /** Whether it will still be there at the next visit. @param {Item<Content>} item */
  isStored({ id }) {
    return this.#items.has(id) && !this.#unsavedIds.has(id);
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
  async put(item) {
    this.#items.set(item.id, item);
    this.#unsavedIds.add(item.id);
    this.emit("change");
    if (this.#isPrecious) askForPersistence();
    const isStored = await writeAsync(() => set(item.id, item, this.#store));
    if (isStored) this.#unsavedIds.delete(item.id);
    this.emit("change");
    return isStored;
  }

  /** @param {string} id */
  remove(id) {
    this.#items.delete(id);
    this.#removedIds.add(id);
    this.emit("change");
    return writeAsync(() => del(id, this.#store));
  }
}

let hasAskedForPersistence = false;

/** Without this, a browser may clear the site's storage when its disk is nearly full. */
function askForPersistence() {
  if (hasAskedForPersistence) return;
  hasAskedForPersistence = true;
  navigator.storage?.persist().catch(() => {});
}
