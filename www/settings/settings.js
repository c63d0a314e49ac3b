// One element's options and preferences. An attribute or a property wins over what was stored,
// and what was stored wins over the default.

/** @import { Difficulty, Mode, Player } from "../../types/core.js" */

import { refuse } from "../core/checks.js";
import { parseOption } from "../core/match.js";
import { memory } from "../core/wasm.js";
import { Emitter } from "../util/emitter.js";
import { messageOf } from "../util/text.js";
import { checkedKeys, DEFAULT_KEYS } from "./keys.js";
import { load, save } from "./storage.js";

const DEFAULTS = {
  mode: /** @type {Mode} */ ("classic"),
  left: /** @type {Player} */ ("human"),
  /** Null means the mode's default opponent. */
  right: /** @type {Player | null} */ (null),
  difficulty: /** @type {Difficulty} */ ("normal"),
  points: /** @type {number | null} */ (null),
  seed: /** @type {number | null} */ (null),
  debug: "",
  speed: 1,
  muted: false,
  autoplay: false,
  volume: 0.7,
  guide: false,
  keys: DEFAULT_KEYS,
};

/** @typedef {typeof DEFAULTS} Values */
/** @typedef {keyof Values} Name */

/** @type {Name[]} */
export const MATCH_OPTIONS = ["mode", "left", "right", "difficulty", "points", "seed"];
/** @type {Name[]} */
export const ATTRIBUTES = [...MATCH_OPTIONS, "debug", "speed", "muted", "autoplay"];
/** @type {Name[]} */
const STORED = ["difficulty", "debug", "speed", "muted", "volume", "guide", "keys"];

/** @param {Name} name @param {unknown} given */
function parse(name, given) {
  if (name === "keys") return checkedKeys(given);
  const text = String(given).trim().toLowerCase();
  if (typeof DEFAULTS[name] === "boolean") return text !== "false" && text !== "0";
  if (name === "speed" || name === "volume") {
    const [min, max] = name === "speed" ? [0.1, 4] : [0, 1];
    const number = text ? Number(text) : Number.NaN;
    return number >= min && number <= max ? number : refuse(name, `a number from ${min} to ${max}`, given);
  }
  const value = memory ? parseOption(name, String(given)) : text;
  return name === "points" || name === "seed" ? Number(value) : value;
}

/** @extends {Emitter<Record<"change" | "chosen", [name: Name]>>} */
export class Settings extends Emitter {
  /** @type {Values} */
  values = { ...DEFAULTS };
  /** What the page has asked for. Null means the default. @type {Map<Name, unknown>} */
  #given = new Map();
  /** @type {Record<string, unknown> | undefined} */
  #stored;

  /** Only the first call reads, so that games on one page do not change each other. */
  restore() {
    this.#stored ??= load("settings");
    this.resolveAll();
  }

  /**
   * Returns what is wrong with the value, if anything is.
   * @param {Name} name
   * @param {unknown} value
   */
  set(name, value) {
    this.#given.set(name, value);
    return this.#resolve(name);
  }

  /** Returns what is wrong with any value. Some can be checked only once the core has loaded. */
  resolveAll() {
    return /** @type {Name[]} */ (Object.keys(DEFAULTS)).flatMap((name) => this.#resolve(name) ?? []);
  }

  /** @param {Name} name */
  #resolve(name) {
    const isGiven = this.#given.has(name);
    const value = isGiven ? this.#given.get(name) : STORED.includes(name) ? this.#stored?.[name] : null;
    /** @type {unknown} */
    let resolved = DEFAULTS[name];
    let fault;
    try {
      // Any text turns a switch on as an attribute, but in storage it is rubbish.
      const isUsable = isGiven || typeof value === typeof DEFAULTS[name];
      if (value !== null && isUsable) resolved = parse(name, value);
    } catch (error) {
      if (isGiven) fault = messageOf(error);
    }
    if (resolved !== this.values[name]) {
      Reflect.set(this.values, name, resolved);
      this.emit("change", name);
    }
    return fault;
  }

  /**
   * The player has changed a setting.
   * @type {(name: Name, value: unknown, remember?: boolean) => void}
   */
  choose(name, value, remember = true) {
    this.set(name, value);
    if (remember && STORED.includes(name)) save("settings", name, this.values[name]);
    this.emit("chosen", name);
  }

  /** @param {string} overlay Or `muted` or `guide`. */
  toggle(overlay) {
    if (overlay === "muted" || overlay === "guide") return this.choose(overlay, !this.values[overlay]);
    const added = this.isOn(overlay) ? [] : [overlay];
    /** @param {unknown} list */
    const toggled = (list) =>
      [...(String(list).match(/\w+/g) ?? []).filter((word) => word !== overlay), ...added].join(" ");
    // Overlays that an attribute asked for are not the player's choice, and are not stored.
    save("settings", "debug", toggled(load("settings").debug ?? ""));
    this.choose("debug", toggled(this.values.debug), false);
  }

  /** @param {string} name An overlay, `muted` or `guide`. */
  isOn(name) {
    return name === "muted" || name === "guide" ? this.values[name] : this.values.debug.includes(name);
  }

  /** @returns {Player} */
  get right() {
    return this.values.right ?? this.defaultOpponent;
  }

  /** The core's default, known here because `right` must answer before that loads. @returns {Player} */
  get defaultOpponent() {
    return this.values.mode === "power" ? "tactician" : "adaptive";
  }

  /**
   * Who must stand in for the chosen players, so that a match has this many people in it.
   * @param {number} people
   */
  seatsFor(people) {
    const chosen = [this.values.left, this.right].filter((player) => player !== "human");
    if (chosen.length === 2 - people && this.values.mode !== "solo") return {};
    const [left, right] = [chosen[0] ?? this.defaultOpponent, chosen.at(-1) ?? this.defaultOpponent];
    return { left: people > 0 ? "human" : left, right: people > 1 ? "human" : right };
  }

  get matchOptions() {
    return Object.fromEntries(MATCH_OPTIONS.map((name) => [name, this.values[name]]));
  }
}
