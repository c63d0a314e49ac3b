// What has been chosen for the embed. The preview and the code are both made from this, so they agree.

/** @import { Ai } from "../../ai/ai.js" */

import { toPlayFragment } from "../../ai/link.js";
import { ATTRIBUTES, attributeOf } from "../../settings/settings.js";
import { toBase64Url } from "../../util/base64.js";
import { Emitter } from "../../util/emitter.js";

/** A value that the game has anyway is left out of the code. @type {Record<string, string>} */
const DEFAULTS = { mode: "classic", left: "human", speed: "1", controls: "full" };
const SWITCHES = ["muted", "autoplay", "loop"];

/** @extends {Emitter<Record<"change" | "setup", []>>} */
export class Choices extends Emitter {
  /** By the attribute's name. A switch that is on has the value "". @type {Map<string, string>} */
  attributes = new Map();
  /** Only those that have been changed. The game fits the others to them. @type {Map<string, string>} */
  colors = new Map();
  /** In CSS pixels. With no size, the embed is as wide as its place. @type {number[] | undefined} */
  size;
  /** The visitor's opponent, with its link. @type {Ai & { fragment: string } | undefined} */
  ai;

  /** @param {URLSearchParams} given The game's page hands over its set-up in the address. */
  constructor(given) {
    super();
    for (const name of ATTRIBUTES.map(attributeOf)) {
      const value = given.get(name);
      if (value !== null) this.#set(name, SWITCHES.includes(name) ? "" : value);
    }
  }

  /** @type {(name: string, value: string | undefined) => void} */
  #set(name, value) {
    if (value === undefined || value === DEFAULTS[name]) this.attributes.delete(name);
    else this.attributes.set(name, value);
  }

  /** A choice in the form. Most apply from the next match, so the preview starts again. @type {(name: string, value: string | undefined) => void} */
  choose(name, value) {
    this.#set(name, value);
    this.emit("change");
    this.emit("setup");
  }

  /** A choice that was made in the preview's own menus. @type {(property: string, value: unknown) => void} */
  follow(property, value) {
    // The inspector belongs to one match.
    const text = value === true ? "" : `${value}`.replace(/ ?inspector/, "");
    const isOff = value === false || (text === "" && value !== true);
    this.#set(attributeOf(property), isOff ? undefined : text);
    if (property === "right" || property === "rightNetwork") this.ai = undefined;
    this.emit("change");
  }

  /** @type {(name: string, color: string | undefined) => void} */
  paint(name, color) {
    if (color) this.colors.set(name, color);
    else this.colors.delete(name);
    this.emit("change");
  }

  /** @param {number[] | undefined} size */
  resize(size) {
    this.size = size;
    this.emit("change");
  }

  /** @param {Ai | undefined} ai */
  async seat(ai) {
    this.ai = ai && { ...ai, fragment: await toPlayFragment(ai) };
    if (ai?.mode) this.#set("mode", ai.mode);
    this.#set("right-name", ai?.name);
    this.choose("right-network", ai?.network && toBase64Url(ai.network));
  }
}
