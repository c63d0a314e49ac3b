// The wrapper that both the public `Game` and the element use. It checks arguments, and calls
// bots between calls into the wasm, so that nothing a bot does can leave the module half-way.

/** @import { Bot, GameEvent, Input, Mode, Side, State } from "../../types/core.js" */

import { RawGame, Setup } from "#bindings";
import * as check from "./checks.js";
import { requireLoaded } from "./load.js";

/**
 * @typedef {object} Description A match's set-up, with its defaults filled in.
 * @property {Mode} mode
 * @property {Record<Side, string | null>} players
 * @property {Side} near The side that a quarter turn puts at the bottom.
 */

const TICKS_PER_BOT_CALL = 2;
const INPUT_FIELDS = ["move", "target", "sprint", "use"];
const NO_SLOT = 2;

/**
 * No match lasts 2³² ticks, so any larger whole number means the same.
 * @param {string} what
 * @param {unknown} ticks
 */
const tickCount = (what, ticks) => Math.min(check.wholeNumber(what, ticks, 0), 2 ** 32 - 1);

/**
 * @template T
 * @param {(setup: Setup) => T} use
 */
function withSetup(use) {
  requireLoaded();
  const setup = new Setup();
  try {
    return use(setup);
  } finally {
    setup.free();
  }
}

/**
 * An option's value as it is properly written. Throws if it is bad.
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
export const parseOption = (name, value) => withSetup((setup) => setup.set(name, check.optionText(name, value)));

export class Match {
  /** @type {RawGame | null} */
  #raw;
  /** @type {Map<Side, Bot>} */
  #bots = new Map();
  /** Events are kept across a bot's throw, and come out of the next call. @type {GameEvent[]} */
  #events = [];
  #isInBot = false;

  /** @param {RawGame} raw */
  constructor(raw) {
    this.#raw = raw;
  }

  /** @param {unknown} options */
  static start(options) {
    return withSetup((setup) => {
      for (const [name, value] of Object.entries(check.record("options", options))) {
        if (value !== undefined && value !== null) setup.set(name, check.optionText(name, value));
      }
      return new Match(new RawGame(setup));
    });
  }

  /** @param {unknown} bytes */
  static fromReplay(bytes) {
    requireLoaded();
    return new Match(RawGame.from_replay(check.bytes("a replay", bytes)));
  }

  get raw() {
    if (!this.#raw) throw new Error("this game has been freed");
    return this.#raw;
  }

  /** The game, for a call that moves its time. */
  get #clockwork() {
    if (this.#isInBot) throw new Error("a bot cannot step, advance or seek the match that is calling it");
    return this.raw;
  }

  /**
   * @param {Side} side
   * @param {Input} input
   */
  input(side, input) {
    if (this.#bots.has(check.side(side))) throw new Error(`a bot has the ${side} side: give it back with setBot first`);
    this.#send(check.side(side), input);
  }

  /**
   * @param {Side} side
   * @param {unknown} input
   */
  #send(side, input) {
    const { move, target, sprint = false, use } = check.record("input", input, INPUT_FIELDS);
    const isTarget = target !== undefined;
    if (isTarget && move !== undefined) throw new Error("input takes move or target, not both");
    if (typeof sprint !== "boolean") check.refuse("sprint", "true or false", sprint);
    if (use !== undefined && use !== 0 && use !== 1) check.refuse("use", "0 or 1", use);
    const amount = isTarget ? check.number("target", target) : move === undefined ? 0 : check.number("move", move);
    this.raw.input(check.SIDES.indexOf(side), amount, isTarget, sprint, use ?? NO_SLOT);
  }

  /**
   * @param {Side} side
   * @param {Bot | null} bot
   */
  setBot(side, bot) {
    const seat = check.side(side);
    check.bot(bot);
    this.raw.set_scripted(check.SIDES.indexOf(seat), bot !== null);
    if (bot) this.#bots.set(seat, bot);
    else this.#bots.delete(seat);
  }

  /**
   * @param {number} seconds
   * @param {number} speed
   */
  step(seconds, speed) {
    return this.#run(this.#clockwork.begin_step(check.number("seconds", seconds), check.number("speed", speed)));
  }

  /** @param {number} ticks */
  advance(ticks) {
    const count = tickCount("ticks", ticks);
    this.#clockwork.begin_advance();
    return this.#run(count);
  }

  /** @param {number} tick */
  seek(tick) {
    this.#clockwork.seek(tickCount("tick", tick));
  }

  /**
   * @param {number} ticks
   * @returns {GameEvent[]}
   */
  #run(ticks) {
    let toGo = ticks;
    while (toGo > 0 && this.#bots.size > 0 && !this.raw.is_finished()) {
      const sinceCall = this.raw.tick() % TICKS_PER_BOT_CALL;
      if (sinceCall === 0 && !this.raw.is_on_tape()) this.#callBots();
      const stretch = Math.min(toGo, TICKS_PER_BOT_CALL - sinceCall);
      this.#events.push(...this.raw.run(stretch));
      toGo -= stretch;
    }
    const events = this.raw.run(toGo);
    return this.#events.length > 0 ? this.#events.splice(0).concat(events) : events;
  }

  #callBots() {
    for (const [side, bot] of [...this.#bots]) {
      let fault = "threw an error";
      try {
        this.#isInBot = true;
        const input = bot(this.state(), side);
        fault = "returned a bad input";
        if (this.#bots.has(side)) this.#send(side, input);
      } catch (cause) {
        throw new Error(`The ${side} bot ${fault}: ${cause instanceof Error ? cause.message : String(cause)}`, {
          cause,
        });
      } finally {
        this.#isInBot = false;
      }
    }
  }

  /** @param {unknown} debug */
  setDebug(debug) {
    this.raw.set_debug(check.optionText("debug", debug));
  }

  /** @returns {State} */
  state() {
    return this.raw.state();
  }

  /** @returns {Description} */
  describe() {
    return this.raw.describe();
  }

  replay() {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.raw.replay());
  }

  free() {
    this.#raw?.free();
    this.#raw = null;
  }
}
