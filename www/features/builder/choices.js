// What has been chosen for the embed. The preview and the code are both made from this, so they agree.

/** @import { Ai } from "../../ai/ai.js" */

import { toPlayFragment } from "../../ai/link.js";
import { catalogue, modeOf } from "../../core/catalogue.js";
import { parseOption } from "../../core/options.js";
import { isLoaded } from "../../core/wasm.js";
import { attributeOf } from "../../game/settings/settings.js";
import { toBase64Url } from "../../shared/util/base64.js";
import { Emitter } from "../../shared/util/emitter.js";

/** A value that the game has anyway is left out of the code. @type {Record<string, string>} */
const DEFAULTS = { mode: catalogue.defaultMode, left: "human", speed: "1", controls: "full" };
/** They need somebody on the right, or a score that wins. */
const NOT_IN_SOLO = ["right", "right-name", "right-network", "points"];
/** A bot's link gives the right side and its name, and the bot runs only after a press. */
const NOT_WITH_A_BOT = ["right", "right-name", "autoplay"];
/** The attributes that belong to one kind of embed alone, and those that a kind has no use for. */
const ONLY_IN = { game: ["points"], figure: ["handles", "compare", "alt"], replay: ["src", "start", "end"] };
const NOT_IN_REPLAY = /^(mode|left|right|difficulty|seed|position)/;
export const NAMES = ["left-name", "right-name"];

/**
 * @typedef {"script" | "iframe" | "react"} Form
 * @typedef {"game" | "figure" | "replay"} Kind
 */

/** @extends {Emitter<Record<"change" | "setup", []>>} */
export class Choices extends Emitter {
  /** By the attribute's name. A switch that is on has the value "". @type {Map<string, string>} */
  given = new Map();
  /** Only those that have been changed. The game fits the others to them. @type {Map<string, string>} */
  colors = new Map();
  /** In CSS pixels. With no size, the embed is as wide as its place. @type {number[] | undefined} */
  size;
  /** The visitor's opponent, with its link. @type {Ai & { fragment: string } | undefined} */
  ai;
  /** @type {Form} */
  chosenForm = "script";

  /** @type {Kind} */
  kind = "game";
  /** A replay on another site, which the builder's address has named. It is downloaded only once someone asks. */
  heldBackSource = "";

  get isSolo() {
    return !modeOf(this.given.get("mode")).hasRightSide;
  }

  /** The AI, if it is a bot and has a side to play. */
  get bot() {
    return this.ai?.source === undefined || this.isSolo || this.kind !== "game" ? undefined : this.ai;
  }

  /** @returns {Form} */
  get form() {
    // The game's own page downloads no file from another site, so a replay cannot go in its iframe.
    if (this.kind === "replay" && this.chosenForm === "iframe") return "script";
    return this.bot ? "iframe" : this.chosenForm;
  }

  /** With no controls and no person playing, it takes no click, and so must start by itself. */
  get isPicture() {
    const isPerson = (/** @type {string} */ side) =>
      (this.given.get(side) ?? DEFAULTS[side]) === "human" && !this.given.has(`${side}-network`);
    const hasPerson = isPerson("left") || (isPerson("right") && !this.isSolo);
    return this.kind === "game" && this.given.get("controls") === "none" && !this.bot && !hasPerson;
  }

  /** Whether an attribute can make any difference, given the other choices. @param {string} name */
  offers(name) {
    const isOfAnotherKind = Object.entries(ONLY_IN).some(([kind, names]) => kind !== this.kind && names.includes(name));
    if (isOfAnotherKind || (this.kind === "replay" && NOT_IN_REPLAY.test(name))) return false;
    if (name === "autoplay" && this.isPicture) return false;
    if (name === "difficulty" && this.isSolo) return this.given.has("left");
    if (this.isSolo) return !NOT_IN_SOLO.includes(name);
    if (this.bot) return !NOT_WITH_A_BOT.includes(name);
    return name !== "right" || !this.ai;
  }

  /** What the embed has. A choice that does nothing just now is remembered, and left out of these. */
  get attributes() {
    const attributes = new Map([...this.given].filter(([name]) => this.offers(name)));
    if (this.isPicture) attributes.set("autoplay", "");
    // It is the handles that make a figure of one without the board's controls.
    if (this.kind === "figure" && attributes.get("controls") !== "board" && !attributes.has("handles")) {
      attributes.set("handles", catalogue.handles.join(" "));
    }
    // Only a title screen can start a bot.
    if (this.bot && attributes.get("controls") === "none") attributes.set("controls", "minimal");
    for (const name of NAMES.filter((name) => attributes.has(name) && isLoaded())) {
      attributes.set(name, parseOption("leftName", attributes.get(name)));
    }
    return attributes;
  }

  /** @type {(name: string, value: string | undefined) => void} */
  set(name, value) {
    if (value === undefined || value === DEFAULTS[name]) this.given.delete(name);
    else this.given.set(name, value);
  }

  /** A choice in the form. Most apply from the next match, so the preview starts again. @type {(name: string, value: string | undefined) => void} */
  choose(name, value) {
    this.set(name, value);
    this.emit("change");
    this.emit("setup");
  }

  /** @param {Kind} kind */
  chooseKind(kind) {
    if (this.kind === "figure") this.set("position", undefined);
    this.kind = kind;
    if (kind === "figure") this.set("position", catalogue.boardPosition);
    if (kind !== "game") this.set("debug", kind === "figure" ? "predictions odds" : "predictions");
    this.choose("controls", kind === "figure" ? "board" : undefined);
  }

  /** Adds a word to an attribute that is a list of them, or takes it out. @type {(name: "debug" | "handles", word: string, isOn: boolean) => void} */
  chooseWord(name, word, isOn) {
    const words = this.wordsOf(name).filter((other) => other !== word);
    if (isOn) words.push(word);
    // A figure that names none would have its defaults.
    this.choose(name, words.join(" ") || (this.kind === "figure" ? "none" : undefined));
  }

  /** @type {(name: "debug" | "handles") => string[]} */
  wordsOf(name) {
    const defaults = name === "handles" ? catalogue.handles : [];
    return (
      this.given
        .get(name)
        ?.split(/[ ,]+/)
        .filter((word) => word !== "none") ?? defaults
    );
  }

  /** A choice that was made in the preview's own menus. @type {(property: string, value: unknown) => void} */
  follow(property, value) {
    // A board that is opened in a game belongs to one match.
    const text = value === true ? "" : `${value}`.replace(/ ?inspector/, "");
    const isOff = value === false || (text === "" && value !== true);
    const nothing = this.kind === "figure" && property === "debug" ? "none" : undefined;
    this.set(attributeOf(property), isOff ? nothing : text);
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

  /** @param {Form} form */
  chooseForm(form) {
    this.chosenForm = form;
    this.emit("change");
  }

  /** @param {Ai | undefined} ai */
  async seat(ai) {
    this.ai = ai && { ...ai, fragment: await toPlayFragment(ai) };
    if (ai?.mode) this.set("mode", ai.mode);
    this.set("right-name", ai?.name);
    this.choose("right-network", ai?.network && toBase64Url(ai.network));
  }
}
