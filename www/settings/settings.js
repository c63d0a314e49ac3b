// One element's options and preferences. An attribute or a property wins over what was stored,
// and what was stored wins over the default.

/** @import { Difficulty, Mode, Player } from "../../types/core.js" */

import { optionText, readSwitch, refuse } from "../core/checks.js";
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
  leftName: "",
  rightName: "",
  debug: "",
  speed: 1,
  muted: false,
  autoplay: false,
  loop: false,
  controls: "full",
  /** It stands in for `speed` while the inspector is open, and goes when that closes. */
  inspectorSpeed: /** @type {number | null} */ (null),
  volume: 0.7,
  guide: false,
  keys: DEFAULT_KEYS,
};

/** @typedef {typeof DEFAULTS} Values */
/** @typedef {keyof Values} Name */

/** @type {Name[]} */
export const MATCH_OPTIONS = ["mode", "left", "right", "difficulty", "points", "seed", "leftName", "rightName"];
/** @type {Name[]} */
export const ATTRIBUTES = [...MATCH_OPTIONS, "debug", "speed", "muted", "autoplay", "loop", "controls"];
/** Such as `left-name` for `leftName`. @param {string} name */
export const attributeOf = (name) => name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
const CONTROLS = ["full", "minimal", "none"];
export const OVERLAYS = ["predictions", "footprints", "stats", "inspector"];
/** @type {Name[]} */
const STORED = ["difficulty", "debug", "speed", "muted", "volume", "guide", "keys"];

/** @param {Name} name @param {unknown} given */
function parse(name, given) {
  if (name === "keys") return checkedKeys(given);
  const text = String(given).trim().toLowerCase();
  if (typeof DEFAULTS[name] === "boolean") return readSwitch(text) ?? true;
  if (name === "controls")
    return CONTROLS.includes(text) ? text : text ? refuse(name, "full, minimal or none", given) : "full";
  if (name === "leftName" || name === "rightName") return memory ? parseOption(name, String(given)) : String(given);
  if (name === "speed" || name === "inspectorSpeed" || name === "volume") {
    const [min, max] = name === "volume" ? [0, 1] : [0.1, 4];
    const number = text ? Number(text) : Number.NaN;
    return number >= min && number <= max ? number : refuse(name, `a number from ${min} to ${max}`, given);
  }
  const value = memory ? parseOption(name, String(given)) : optionText(name, text);
  return name === "points" || name === "seed" ? Number(value) : value;
}

/** @extends {Emitter<Record<"change" | "chosen", [name: Name]>>} */
export class Settings extends Emitter {
  /** @type {Values} */
  values = { ...DEFAULTS };
  /** Whether it was the player who opened the inspector, and not an attribute. */
  isInspectorChosen = false;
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

  /** Takes up what another tab or game has stored, for the settings that no page can give. */
  refresh() {
    const stored = load("settings");
    for (const name of STORED.filter((name) => !ATTRIBUTES.includes(name))) {
      this.#stored = { ...this.#stored, [name]: stored[name] };
      this.#given.delete(name);
      this.#resolve(name);
    }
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

  /** Puts every preference back to its default. */
  reset() {
    for (const name of STORED) this.choose(name, DEFAULTS[name]);
  }

  /** @param {string} name An overlay, `muted` or `guide`. */
  toggle(name) {
    if (name === "muted" || name === "guide") return this.choose(name, !this.values[name]);
    const isOn = !this.isOn(name);
    /** @type {(list: unknown, isOn: boolean) => string} */
    const changed = (list, isOn) => OVERLAYS.filter((it) => (it === name ? isOn : String(list).includes(it))).join(" ");
    // Only the player's own choices are stored: not an attribute's overlays, and never an open inspector.
    save("settings", "debug", changed(load("settings").debug, isOn && name !== "inspector"));
    if (name === "inspector") this.isInspectorChosen = isOn;
    this.choose("debug", changed(this.values.debug, isOn), false);
  }

  /** The overlays that a link or an embed should have too. The inspector belongs to one match. */
  get sharedOverlays() {
    return this.values.debug.replace(/ ?inspector/, "");
  }

  /** The speed at which a match runs just now. */
  get speed() {
    return this.values.inspectorSpeed ?? this.values.speed;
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
