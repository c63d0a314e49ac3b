// One element's options and preferences. An attribute or a property wins over what was stored,
// and what was stored wins over the default.

/** @import { Difficulty, Mode, Player } from "../../types/core.js" */

import { refuse } from "../core/checks.js";
import { isLoaded } from "../core/load.js";
import { parseOption } from "../core/match.js";
import { messageOf } from "./dom.js";
import { checkedKeys, USUAL_KEYS } from "./input/keys.js";
import { load, save } from "./storage.js";

const DEFAULTS = {
  mode: /** @type {Mode} */ ("classic"),
  left: /** @type {Player} */ ("human"),
  /** Null leaves it to the mode. */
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
  keys: USUAL_KEYS,
};

/** @typedef {typeof DEFAULTS} Values */
/** @typedef {keyof Values} Name */

/** @type {Name[]} */
export const MATCH_OPTIONS = ["mode", "left", "right", "difficulty", "points", "seed"];
/** @type {Name[]} */
export const ATTRIBUTES = [...MATCH_OPTIONS, "debug", "speed", "muted", "autoplay"];
/** @type {Name[]} */
const STORED = ["difficulty", "debug", "speed", "muted", "volume", "guide", "keys"];

/**
 * @param {Name} name
 * @param {unknown} given
 */
function parse(name, given) {
  if (name === "keys") return checkedKeys(given);
  const text = String(given).trim().toLowerCase();
  if (typeof DEFAULTS[name] === "boolean") return text !== "false" && text !== "0";
  if (name === "speed" || name === "volume") {
    const [least, most] = name === "speed" ? [0.1, 4] : [0, 1];
    const number = text ? Number(text) : Number.NaN;
    return number >= least && number <= most ? number : refuse(name, `a number from ${least} to ${most}`, given);
  }
  const value = isLoaded ? parseOption(name, String(given)) : text;
  return name === "points" || name === "seed" ? Number(value) : value;
}

export class Settings {
  /** @type {Values} */
  values = { ...DEFAULTS };
  /** What the page has asked for. Null means the default. @type {Map<Name, unknown>} */
  #given = new Map();
  /** @type {Record<string, unknown> | undefined} */
  #stored;

  /** Only the first call reads, so that games on one page do not change each other. */
  restore() {
    this.#stored ??= load("settings");
    this.judgeAll();
  }

  /**
   * Returns what is wrong with the value, if anything is.
   * @param {Name} name
   * @param {unknown} value
   */
  set(name, value) {
    this.#given.set(name, value);
    return this.#judge(name);
  }

  /** Returns what is wrong with any value. Some can be judged only once the core has loaded. */
  judgeAll() {
    return /** @type {Name[]} */ (Object.keys(DEFAULTS)).flatMap((name) => this.#judge(name) ?? []);
  }

  /** @param {Name} name */
  #judge(name) {
    const isGiven = this.#given.has(name);
    const value = isGiven ? this.#given.get(name) : STORED.includes(name) ? this.#stored?.[name] : null;
    const values = /** @type {Record<string, unknown>} */ (this.values);
    values[name] = DEFAULTS[name];
    try {
      // Any text turns a switch on as an attribute, but in storage it is rubbish.
      const isUsable = isGiven || typeof value === typeof DEFAULTS[name];
      if (value !== null && isUsable) values[name] = parse(name, value);
    } catch (error) {
      if (isGiven) return messageOf(error);
    }
  }

  /** @param {Name} name */
  remember(name) {
    if (STORED.includes(name)) save("settings", name, this.values[name]);
  }

  /** @param {string} overlay */
  shows(overlay) {
    return this.values.debug.includes(overlay);
  }

  /** @returns {Player} */
  get right() {
    return this.values.right ?? this.usualOpponent;
  }

  /** The core's default, known here because `right` must answer before that loads. @returns {Player} */
  get usualOpponent() {
    return this.values.mode === "power" ? "tactician" : "adaptive";
  }

  get matchOptions() {
    return Object.fromEntries(MATCH_OPTIONS.map((name) => [name, this.values[name]]));
  }
}
