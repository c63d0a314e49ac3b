// Small versioned records in localStorage. docs/formats.md gives each one's contents.

import { write } from "./writes.js";

/** @param {unknown} value */
const isObject = (value) => value?.constructor === Object;

/** A record has a version and some sections, and each section has values by name. */
class StoredRecord {
  #key;
  #version;
  #sections;
  /**
   * Changes that storage would not take, because it is blocked, full, or a newer version's. `replaces` is the JSON of
   * the value that was stored at the time.
   * @type {{ section: string, name: string, value: unknown, replaces?: string }[]}
   */
  #unsaved = [];
  /** Is told of an unsaved change that has given way to another tab's later one. @type {(section: string, name: string, value: unknown) => void} */
  onSuperseded = () => {};

  /**
   * @param {string} key
   * @param {number} version
   * @param {string[]} sections
   */
  constructor(key, version, sections) {
    this.#key = key;
    this.#version = version;
    this.#sections = sections;
  }

  #readText() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @returns {Record<string, any>} */
  #read() {
    try {
      return Object(JSON.parse(this.#readText() ?? ""));
    } catch {
      return {};
    }
  }

  /** What is stored, if it is neither a sound record nor a newer version's. */
  get damagedText() {
    const stored = this.#read();
    const areSectionsSound = this.#sections.every((section) => !(section in stored) || isObject(stored[section]));
    const isSound = stored.version === this.#version && areSectionsSound;
    return isSound || stored.version > this.#version ? null : this.#readText();
  }

  /**
   * @param {string} section
   * @returns {Record<string, any>}
   */
  load(section) {
    this.#dropSuperseded();
    const values = this.#storedSection(section);
    for (const change of this.#unsaved) {
      if (change.section === section) values[change.name] = change.value;
    }
    return values;
  }

  /** @type {(section: string) => Record<string, any>} */
  #storedSection(section) {
    const stored = this.#read();
    return stored.version === this.#version && isObject(stored[section]) ? stored[section] : {};
  }

  /** A change that could not be stored must not later be written over a newer one from another tab. */
  #dropSuperseded() {
    const superseded = this.#unsaved.filter(
      ({ section, name, replaces }) => JSON.stringify(this.#storedSection(section)[name]) !== replaces,
    );
    this.#unsaved = this.#unsaved.filter((change) => !superseded.includes(change));
    for (const { section, name, value } of superseded) this.onSuperseded(section, name, value);
  }

  /**
   * Changes one value, and leaves whatever other games and tabs have stored. Returns whether it will last.
   * @param {string} section
   * @param {string} name
   * @param {unknown} value Undefined removes it.
   */
  save(section, name, value) {
    this.#dropSuperseded();
    const others = this.#unsaved.filter((change) => change.section !== section || change.name !== name);
    const replaces = JSON.stringify(this.#storedSection(section)[name]);
    this.#unsaved = [...others, { section, name, value, replaces }];
    return write(() => this.#store());
  }

  remove() {
    write(() => localStorage.removeItem(this.#key));
  }

  #store() {
    if (this.#read().version > this.#version) throw new Error("a newer version's record is never written over");
    const sections = Object.fromEntries(this.#sections.map((each) => [each, this.load(each)]));
    const { damagedText } = this;
    // If there is no room for the copy, this throws, and the damaged record stays where it is.
    if (damagedText) localStorage.setItem(`${this.#key}-damaged-${Date.now()}`, damagedText);
    localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, ...sections }));
    this.#unsaved = [];
  }
}

// These are separate records, so that an older game on the same site cannot drop one when it saves another.
export const preferences = new StoredRecord("pong-wasm", 1, ["settings", "best"]);
export const progress = new StoredRecord("pong-wasm-progress", 1, ["learned", "stars", "challenges"]);
export const puzzles = new StoredRecord("pong-wasm-puzzles", 1, ["streak"]);
export const challengeNotes = new StoredRecord("pong-wasm-challenge-notes", 1, ["late", "guided"]);
export const challengeRunsVersion1 = new StoredRecord("pong-wasm-challenge-runs", 1, ["replays"]);
export const workshop = new StoredRecord("pong-wasm-workshop", 1, ["code", "replaced", "passed", "view"]);
