// One element's options and preferences. An attribute or a property wins over what was stored,
// and what was stored wins over the default.

/** @import { Difficulty, Player } from "../../../types/core.js" */

import { catalogue, modeOf } from "../../core/catalogue.js";
import { optionText, readSwitch, refuse } from "../../core/checks.js";
import { checkedNetwork, MAX_NETWORK_BYTES } from "../../core/network.js";
import { parseCompare, parseOption, parsePosition } from "../../core/options.js";
import { isLoaded } from "../../core/wasm.js";
import { preferences } from "../../shared/storage/records.js";
import { fromBase64Url } from "../../shared/util/base64.js";
import { Emitter } from "../../shared/util/emitter.js";
import { messageOf } from "../../shared/util/text.js";
import { checkedKeys, DEFAULT_KEYS } from "./keys.js";

const DEFAULTS = {
  mode: catalogue.defaultMode,
  left: /** @type {Player} */ ("human"),
  /** Null means the mode's default opponent. */
  right: /** @type {Player | null} */ (null),
  difficulty: /** @type {Difficulty} */ ("normal"),
  points: /** @type {number | null} */ (null),
  seed: /** @type {number | null} */ (null),
  position: /** @type {string | null} */ (null),
  leftName: "",
  rightName: "",
  /** Each is a `.pongnet` file in base64url. */
  leftNetwork: "",
  rightNetwork: "",
  debug: "",
  speed: 1,
  muted: false,
  autoplay: false,
  loop: false,
  controls: "full",
  /** Null means all of them on the board, and none elsewhere. */
  handles: /** @type {string | null} */ (null),
  compare: "",
  alt: "",
  src: "",
  /** In seconds. */
  start: /** @type {number | null} */ (null),
  end: /** @type {number | null} */ (null),
  volume: 0.7,
  guide: false,
  look: "standard",
  keys: DEFAULT_KEYS,
};

/** @typedef {typeof DEFAULTS} Values */
/** @typedef {keyof Values} Name */

/** @type {Name[]} */
export const MATCH_OPTIONS = [
  "mode",
  "left",
  "right",
  "difficulty",
  "points",
  "seed",
  "position",
  "leftName",
  "rightName",
];
/** @type {Name[]} */
export const ATTRIBUTES = [
  ...MATCH_OPTIONS,
  "leftNetwork",
  "rightNetwork",
  "debug",
  "speed",
  "muted",
  "autoplay",
  "loop",
  "controls",
  "handles",
  "compare",
  "alt",
  "src",
  "start",
  "end",
];
/** Such as `left-name` for `leftName`. @param {string} name */
export const attributeOf = (name) => name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
/** @type {string[]} */
const MODES = catalogue.modes.map(({ name }) => name);
const CONTROLS = ["full", "minimal", "none", "board"];
export const LOOKS = ["standard", "1972"];
export const OVERLAYS = catalogue.overlays;
/** @type {Name[]} */
const STORED = ["difficulty", "debug", "speed", "muted", "volume", "guide", "look", "keys"];

/** A figure or a video is the same for everyone, so it takes none of these from the visitor. @type {Name[]} */
const AUTHORS_OWN = ["difficulty", "debug", "speed"];
/** These decide whether it is one. @type {Name[]} */
export const KIND_SETTINGS = ["controls", "handles", "position", "src"];

/** The least and the most that each number may be. @type {Partial<Record<Name, { min: number, max: number }>>} */
const RANGES = {
  speed: { min: 0.1, max: 4 },
  volume: { min: 0, max: 1 },
  start: { min: 0, max: 86_400 },
  end: { min: 0, max: 86_400 },
};

/** The overlays that a `debug` text names. @param {unknown} text */
const overlaysIn = (text) => new Set(OVERLAYS.filter((overlay) => String(text).split(/[ ,]/).includes(overlay)));
/** @param {Set<string>} overlays */
const debugText = (overlays) => OVERLAYS.filter((overlay) => overlays.has(overlay)).join(" ");

/** @param {unknown} given */
function checkedNetworkText(given) {
  const text = String(given)
    .trim()
    .slice(0, 2 * MAX_NETWORK_BYTES);
  if (text) checkedNetwork(fromBase64Url(text));
  return text;
}

/** @param {string} text */
function checkedHandles(text) {
  const words = text.split(/[\s,]+/).filter((word) => word !== "" && word !== "none");
  const unknown = words.find((word) => !catalogue.handles.some((handle) => handle === word));
  if (unknown) refuse("handles", `any of ${catalogue.handles.join(", ")}`, unknown);
  return catalogue.handles.filter((handle) => words.includes(handle)).join(" ");
}

/**
 * A setting's value, from whatever was given for it. Throws if that is bad.
 * @param {Name} name
 * @param {unknown} given
 * @param {Values} others
 */
function parse(name, given, others) {
  if (name === "keys") return checkedKeys(given);
  if (name === "leftNetwork" || name === "rightNetwork") return checkedNetworkText(given);
  if (name === "alt" || name === "src") return String(given).trim();
  const text = String(given).trim().toLowerCase();
  if (name === "handles") return checkedHandles(text);
  if (name === "compare") return isLoaded() ? parseCompare(text) : text;
  if (name === "position") {
    if (text === "") return DEFAULTS.position;
    return isLoaded() ? parsePosition(String(given), others) : String(given);
  }
  if (typeof DEFAULTS[name] === "boolean") return readSwitch(text) ?? true;
  if (name === "look") return LOOKS.includes(text) ? text : refuse(name, LOOKS.join(" or "), given);
  if (name === "controls") {
    if (text === "") return DEFAULTS.controls;
    return CONTROLS.includes(text) ? text : refuse(name, "full, minimal, none or board", given);
  }
  if (RANGES[name]) {
    const { min, max } = RANGES[name];
    const number = text ? Number(text) : Number.NaN;
    return number >= min && number <= max ? number : refuse(name, `a number from ${min} to ${max}`, given);
  }
  // The title names the mode before the core can judge it.
  if (name === "mode" && !isLoaded() && !MODES.includes(text)) return DEFAULTS.mode;
  // The rest are the core's to judge. Until it has loaded, they are taken on trust.
  const isName = name === "leftName" || name === "rightName";
  const trusted = isName ? String(given) : optionText(name, text);
  const value = isLoaded() ? parseOption(name, String(given)) : trusted;
  return name === "points" || name === "seed" ? Number(value) : value;
}

/**
 * @typedef {object} Topics
 * @property {[name: Name]} change
 * @property {[name: Name]} chosen The game, and not its host page, has changed it.
 */

/** @extends {Emitter<Topics>} */
export class Settings extends Emitter {
  /** @type {Values} */
  values = { ...DEFAULTS };
  /** They apply where nothing has been given or stored. A page can change them before the settings are restored. */
  defaults = { ...DEFAULTS };
  /** The overlays that are on. `values.debug` is the same, as text. @type {Set<string>} */
  overlays = new Set();
  /** Whether the player's choices last beyond this page. */
  storesChoices = true;
  /** What the page has asked for. Null means the default. @type {Map<Name, unknown>} */
  #given = new Map();
  /** @type {Record<string, unknown> | undefined} */
  #stored;

  /** Only the first call reads, so that games on one page do not change each other. */
  restore() {
    this.#stored ??= preferences.load("settings");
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
    const faults = /** @type {Name[]} */ (Object.keys(DEFAULTS)).flatMap((name) => this.#resolve(name) ?? []);
    return [...new Set(faults)];
  }

  /** @type {(name: Name) => string | undefined} */
  #resolve(name) {
    const isGiven = this.#given.has(name);
    const isAuthorsOwn = this.isExhibit && AUTHORS_OWN.includes(name);
    const stored = STORED.includes(name) && !isAuthorsOwn ? this.#stored?.[name] : null;
    const value = isGiven ? this.#given.get(name) : stored;
    /** @type {unknown} */
    let resolved = isGiven ? DEFAULTS[name] : this.defaults[name];
    if (name === "debug" && this.isFigure) {
      resolved = this.values.controls === "board" ? "predictions odds" : "predictions";
    }
    let fault;
    try {
      // Any text turns a switch on as an attribute, but in storage it is rubbish.
      const isUsable = isGiven || typeof value === typeof DEFAULTS[name];
      if (value !== null && isUsable) resolved = parse(name, value, this.values);
    } catch (error) {
      if (isGiven) fault = messageOf(error);
    }
    if (resolved !== this.values[name]) {
      Reflect.set(this.values, name, resolved);
      this.overlays = overlaysIn(this.values.debug);
      // A position that suited the old mode or length may not suit the new, and no listener may see the two together.
      const positionFault = (name === "mode" || name === "points") && this.#resolve("position");
      fault ||= positionFault || undefined;
      if (KIND_SETTINGS.includes(name)) {
        for (const other of AUTHORS_OWN) this.#resolve(other);
      }
      this.emit("change", name);
    }
    return fault;
  }

  /** Takes up what another tab or game has stored, for the settings that no page can give. */
  refresh() {
    const stored = preferences.load("settings");
    for (const name of STORED.filter((name) => !ATTRIBUTES.includes(name))) {
      this.#stored = { ...this.#stored, [name]: stored[name] };
      this.#given.delete(name);
      this.#resolve(name);
    }
  }

  /** The player has changed a setting. @type {(name: Name, value: unknown) => void} */
  choose(name, value) {
    this.set(name, value);
    if (STORED.includes(name) && this.#stores) preferences.save("settings", name, this.values[name]);
    this.emit("chosen", name);
  }

  /** Puts every preference back to its default. */
  reset() {
    for (const name of STORED) this.choose(name, this.defaults[name]);
  }

  /** @param {"muted" | "guide"} name */
  toggle(name) {
    this.choose(name, !this.values[name]);
  }

  /** A figure is one ball from a position, which nobody steers. */
  get isFigure() {
    const { controls, handles, position, src } = this.values;
    return !src && (controls === "board" || handles !== null || (controls === "none" && position !== null));
  }

  /** Whether it is a figure or a replay that its page has chosen, and so no game to be played. */
  get isExhibit() {
    return this.isFigure || Boolean(this.values.src);
  }

  /** Anything less than the whole game is a part of someone's page, and no place to set preferences. */
  get #stores() {
    return this.storesChoices && this.values.controls === "full" && !this.isExhibit;
  }

  /** Only the player's own choices are stored, and not the overlays that an attribute gave. @type {(name: string, isOn: boolean) => void} */
  chooseOverlay(name, isOn) {
    const stored = overlaysIn(preferences.load("settings").debug ?? this.defaults.debug);
    if (isOn) stored.add(name);
    else stored.delete(name);
    if (this.#stores) preferences.save("settings", "debug", debugText(stored));
    this.showOverlay(name, isOn);
  }

  /** Turns an overlay on or off without storing that. @type {(name: string, isOn: boolean) => void} */
  showOverlay(name, isOn) {
    const overlays = new Set(this.overlays);
    if (isOn) overlays.add(name);
    else overlays.delete(name);
    this.set("debug", debugText(overlays));
    this.emit("chosen", "debug");
  }

  /** The overlays that a link or an embed should have too, as text. The board belongs to one match. */
  get sharedOverlays() {
    return debugText(new Set([...this.overlays].filter((overlay) => overlay !== "inspector")));
  }

  /** @returns {Player} */
  get right() {
    return this.values.right ?? /** @type {Player} */ (modeOf(this.values.mode).defaultOpponent);
  }

  /** Whether the page or the player has asked for anything in particular. */
  get hasGivenOptions() {
    return [...this.#given.keys()].some((name) => !STORED.includes(name) || name === "difficulty");
  }

  get matchOptions() {
    return Object.fromEntries(MATCH_OPTIONS.map((name) => [name, this.values[name]]));
  }
}
