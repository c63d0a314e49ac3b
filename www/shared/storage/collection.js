// A list of things that someone has made, kept in IndexedDB, and the same in every tab.
// docs/formats.md gives each list's contents.

import { createStore, del, keys, set, values } from "idb-keyval";
import { Emitter } from "../util/emitter.js";
import { randomId } from "../util/random.js";
import { askForPersistence } from "./persistence.js";
import { writeAsync } from "./writes.js";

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
 * @typedef {object} Options
 * @property {number} [version] That of the items which it writes.
 * @property {(item: any) => any} [migrate] Turns an item of an earlier version into one of this version.
 * @property {boolean} [isPrecious] Whether it is worth asking for persistence, which Firefox does with a prompt.
 */

/**
 * Whatever storage refuses stays in the list until the page closes.
 * @template {object} Content
 * @extends {Emitter<Record<"change", []>>}
 */
export class Collection extends Emitter {
  /** @type {Map<string, Item<Content>>} */
  #items = new Map();
  /** Items that have been removed, which a reading that was under way must not bring back. */
  #removedIds = new Set();
  /** Items that storage has not taken, or not yet. */
  #unsavedIds = new Set();
  #store;
  #otherTabs;
  #isSound;
  #options;

  /**
   * @param {string} name
   * @param {(item: any) => boolean} isSound An item that fails this, or has a later version, is left unread and untouched.
   * @param {Options} [options]
   */
  constructor(name, isSound, { version = 1, migrate = (item) => item, isPrecious = true } = {}) {
    super();
    this.#store = storeOf(name);
    this.#isSound = isSound;
    this.#options = { version, migrate, isPrecious };
    this.#otherTabs = new BroadcastChannel(`pong-wasm-${name}`);
    this.#otherTabs.onmessage = ({ data }) => this.#follow(data);
  }

  /** Oldest first. */
  get items() {
    return [...this.#items.values()].sort((a, b) => a.time - b.time);
  }

  /** @param {string | undefined} id */
  get(id) {
    return this.#items.get(id ?? "");
  }

  /** Takes in whatever is stored and is not here yet. */
  async load() {
    for (const stored of await this.#read()) {
      const item = this.#understand(stored);
      if (item && !this.#items.has(item.id) && !this.#removedIds.has(item.id)) this.#items.set(item.id, item);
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

  /** @type {(stored: any) => Item<Content> | undefined} */
  #understand(stored) {
    const { version, migrate } = this.#options;
    const item = stored?.version < version ? migrate(stored) : stored;
    return item?.version === version && this.#isSound(item) ? item : undefined;
  }

  /** Takes in what another tab has just stored or removed. @param {{ id: string, stored?: unknown }} news */
  #follow({ id, stored }) {
    const item = this.#understand(stored);
    const known = this.#items.get(id);
    // An item keeps its identity, since the views hold on to the one that they show.
    if (item) this.#items.set(id, Object.assign(known ?? {}, item));
    else this.#forget(id);
    this.emit("change");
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
    return { ...content, version: this.#options.version, id: randomId(), time: Math.max(Date.now(), latest + 1) };
  }

  /** Adds or updates an item. Returns whether it has been stored. @param {Item<Content>} item */
  async put(item) {
    this.#items.set(item.id, item);
    this.#unsavedIds.add(item.id);
    this.emit("change");
    if (this.#options.isPrecious) askForPersistence();
    const isStored = await writeAsync(() => set(item.id, item, this.#store));
    if (!isStored) return false;
    this.#unsavedIds.delete(item.id);
    if (this.#items.has(item.id)) this.#otherTabs.postMessage({ id: item.id, stored: item });
    this.emit("change");
    return true;
  }

  /** @param {string} id */
  async remove(id) {
    this.#forget(id);
    this.emit("change");
    if (await writeAsync(() => del(id, this.#store))) this.#otherTabs.postMessage({ id });
  }

  /** @param {string} id */
  #forget(id) {
    this.#items.delete(id);
    this.#removedIds.add(id);
  }
}
