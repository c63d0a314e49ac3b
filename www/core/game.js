/** @import * as Public from "../../types/core.js" */

import * as check from "./checks.js";
import { Match } from "./match.js";

// The public `Game`. Its documentation is in types/core.d.ts.

const COLOR_NAMES = ["background", "foreground", "left", "right", "ball"];
/** In court units. */
const TEXT_SIZE = 13;
/** One picture waits this long for its odds or its map. If they take longer, a later picture of the same moment has more. */
const MAX_STUDY_MS = 10;

/** @implements {Public.Game} */
export class Game {
  #match;

  /** @param {Public.Options | Match} [options] */
  constructor(options = {}) {
    this.#match = options instanceof Match ? options : Match.start(options);
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  static fromReplay(bytes) {
    return new Game(Match.fromReplay(bytes));
  }

  /** @type {Public.Game["input"]} */
  input(side, input) {
    this.#match.input(side, input);
  }

  /** @type {Public.Game["setBot"]} */
  setBot(side, bot, options) {
    this.#match.setBot(side, bot, options);
  }

  /** @type {Public.Game["setNetwork"]} */
  setNetwork(side, bytes, options) {
    this.#match.setNetwork(side, bytes, options);
  }

  /** @type {Public.Game["step"]} */
  step(seconds, speed = 1) {
    this.#match.step(seconds, speed);
    return this.#match.takeEvents();
  }

  /** @type {Public.Game["advance"]} */
  advance(ticks) {
    this.#match.advance(ticks);
    return this.#match.takeEvents();
  }

  /** @type {Public.Game["render"]} */
  render(context, options = {}) {
    if (typeof context?.fillRect !== "function" || !context.canvas)
      check.refuse("context", "a canvas's 2D context", context);
    const { colors = {}, rotate = false } = check.record("render options", options, ["colors", "rotate"]);
    if (typeof rotate !== "boolean") check.refuse("rotate", "true or false", rotate);
    const given = check.record("colors", colors, COLOR_NAMES);
    /** @type {Record<string, string | undefined>} */
    const theme = {};
    for (const [name, color] of Object.entries(given)) {
      if (color !== undefined && typeof color !== "string") check.refuse(`colors.${name}`, "a CSS colour", color);
      theme[name] = color;
    }
    // Each score has its paddle's colour, except the lone one of `solo`.
    const isSolo = !this.#match.describe().players.right;
    theme["left-score"] = isSolo ? theme.foreground : theme.left;
    theme["right-score"] = theme.right;
    theme["left-caption"] = theme.left;
    theme["right-caption"] = theme.right;
    theme.net = theme.foreground;
    theme.wall = theme.foreground;
    if (this.#match.showsAnswers) this.#match.study({ milliseconds: MAX_STUDY_MS, isStill: true });
    context.save();
    try {
      context.setTransform(1, 0, 0, 1, 0, 0);
      this.#match.render(context, { colors: theme, turned: rotate, textSize: TEXT_SIZE });
    } finally {
      context.restore();
    }
  }

  /** @type {Public.Game["setDebug"]} */
  setDebug(debug) {
    this.#match.setDebug(debug);
  }

  state() {
    return this.#match.state();
  }

  position() {
    return this.#match.position();
  }

  fork() {
    return new Game(this.#match.fork());
  }

  /** @type {Public.Game["thinking"]} */
  thinking(side) {
    return this.#match.thinking(side);
  }

  odds() {
    return this.#match.odds();
  }

  shots() {
    return this.#match.shots();
  }

  /** @type {Public.Game["missMap"]} */
  missMap(grid) {
    return this.#match.missMap(grid);
  }

  replay() {
    return this.#match.replay();
  }

  /** @param {number} tick */
  seek(tick) {
    this.#match.seek(tick);
    return this;
  }

  free() {
    this.#match.free();
  }
}
