// The wrapper that both the public `Game` and the element use. It checks arguments, and calls
// bots between calls into the wasm, so that nothing a bot does can leave the module half-way.

/** @import { Bot, BotOptions, Input, Side, State } from "../../types/core.js" */
/** @import { Context } from "./canvas.js" */

import { RawGame } from "#bindings";
import { messageOf } from "../util/text.js";
import { paint } from "./canvas.js";
import { catalogue } from "./catalogue.js";
import * as check from "./checks.js";
import { decodeEvents, decodeShapes, decodeState } from "./decode.js";
import { optionWords } from "./options.js";
import { decodeDescription, decodeInspection, decodeLegend, decodeStory } from "./reports.js";
import { readRow } from "./row.js";
import { readThinking, Thoughts } from "./thoughts.js";
import { requireLoaded } from "./wasm.js";

/**
 * @typedef {{ kind: "person" | "opponent" | "script", name: string }} Player
 * @typedef {{ glyph: string, meaning: string, owner: Side | null }} LegendEntry
 * @typedef {{ colors: (string | undefined)[], turned: boolean, feedback: boolean, textSize: number }} Look
 */

const TICKS_PER_BOT_CALL = 2;
const INPUT_FIELDS = ["move", "target", "sprint", "use"];
const ANSWER_FIELDS = [...INPUT_FIELDS, "thinking"];

/**
 * No match lasts 2³² ticks, so any larger whole number means the same.
 * @param {string} what
 * @param {unknown} ticks
 */
const tickCount = (what, ticks) => Math.min(check.wholeNumber(what, ticks, 0), 2 ** 32 - 1);

/** A bot has thrown, or has returned a bad input. */
export class BotError extends Error {
  /** The error of each bot that failed at that tick, this one included. @type {BotError[]} */
  atSameTick = [];

  /** @type {Side} */
  side;

  /** @param {Side} side @param {string} fault @param {unknown} cause */
  constructor(side, fault, cause) {
    super(`The ${side} bot ${fault}: ${messageOf(cause)}`, { cause });
    this.side = side;
  }
}

export class Match {
  /** @type {RawGame | null} */
  #raw;
  #memory;
  /** @type {Map<Side, Bot>} */
  #bots = new Map();
  #isInBot = false;
  thoughts = { left: new Thoughts(), right: new Thoughts() };
  /** The thoughts that the core holds. @type {unknown[]} */
  #recalled = [];
  #palette;
  /** @type {LegendEntry[]} */
  #legend = [];
  /** The sides whose bot has been warned about. @type {Set<Side>} */
  #warned = new Set();
  /** Told of a bot's answer that is allowed, but is probably a mistake. @type {(message: string) => void} */
  onWarning = (message) => console.warn(message);

  /** @param {RawGame} raw @param {WebAssembly.Memory} [memory] Its module's, if that is not the core. */
  constructor(raw, memory) {
    this.#raw = raw;
    this.#memory = memory;
    // The catalogue is read before any row, since its first reading is itself a call into the wasm.
    const { mode } = this.describe();
    this.#palette = catalogue().modes.find(({ name }) => name === mode)?.palette ?? [];
  }

  /** @param {unknown} options */
  static start(options) {
    requireLoaded();
    return new Match(new RawGame(optionWords(options)));
  }

  /** @param {unknown} bytes */
  static fromReplay(bytes) {
    requireLoaded();
    // One byte past the limit is enough for the core to refuse it, so no more is copied in.
    return new Match(RawGame.from_replay(check.bytes("a replay", bytes).subarray(0, catalogue().replayLimit + 1)));
  }

  get raw() {
    if (!this.#raw) throw new Error("this game has been freed");
    return this.#raw;
  }

  /** @type {<T>(decode: () => T, address: number) => T} */
  #read(decode, address) {
    return readRow(decode, address, this.#memory);
  }

  get tick() {
    return this.raw.tick();
  }

  /** How many ticks are on record. */
  get length() {
    return this.raw.length();
  }

  /** How far the tick on show is behind the end of the record. */
  get ticksBehind() {
    return Math.max(0, this.length - this.tick);
  }

  /** It is false once a live match has outgrown a replay's limits. */
  get isRecording() {
    return this.tick <= this.length;
  }

  /** Whether the match is over, or its replay has run out. */
  get isFinished() {
    return this.raw.is_finished();
  }

  /** Like `seek`, but it moves only the world, and leaves the opponents' thinking to `catchUp`. @param {number} tick */
  scrub(tick) {
    this.#rawOutsideBots.scrub(tickCount("tick", tick));
  }

  /** @param {number} ticks */
  catchUp(ticks) {
    this.raw.catch_up(ticks);
  }

  get isCatchingUp() {
    return this.raw.catch_up(0);
  }

  pointTicks() {
    return this.inspect().points;
  }

  /** Gives a side to the network in a `.pongnet` file. @type {(side: Side, bytes: Uint8Array) => void} */
  setNetwork(side, bytes) {
    this.raw.set_network(check.SIDES.indexOf(side), bytes);
  }

  /** Gives a replay the thinking that a side's bot had, by tick. @type {(side: Side, byTick: Thoughts["byTick"]) => void} */
  setThoughts(side, byTick) {
    this.thoughts[side].byTick = byTick;
  }

  /** It changes whenever the match has used the inputs that it was given. */
  get inputsTaken() {
    return this.raw.tick();
  }

  /** The game, for a call that moves its time, which a bot must not make. */
  get #rawOutsideBots() {
    if (this.#isInBot) throw new Error("a bot cannot step, advance or seek the match that is calling it");
    return this.raw;
  }

  /** @param {Side} side @param {Input} input */
  input(side, input) {
    if (this.#bots.has(check.side(side))) throw new Error(`a bot has the ${side} side: give it back with setBot first`);
    this.#send(check.side(side), check.record("input", input, INPUT_FIELDS));
  }

  /** @param {Side} side @param {Record<string, unknown>} input */
  #send(side, { move, target, sprint = false, use }) {
    const isTarget = target !== undefined;
    if (isTarget && move !== undefined) throw new Error("input takes move or target, not both");
    if (typeof sprint !== "boolean") check.refuse("sprint", "true or false", sprint);
    if (use !== undefined && use !== 0 && use !== 1) check.refuse("use", "0 or 1", use);
    const amount = isTarget ? check.number("target", target) : move === undefined ? 0 : check.number("move", move);
    this.raw.input(check.SIDES.indexOf(side), amount, isTarget, sprint, use);
  }

  /** @type {(side: Side, bot: Bot | null, options?: BotOptions) => void} */
  setBot(side, bot, options) {
    const seat = check.side(side);
    const { name } = check.bot(bot, options);
    this.raw.set_script(check.SIDES.indexOf(seat), bot && name);
    this.#warned.delete(seat);
    if (bot) this.#bots.set(seat, bot);
    else this.#bots.delete(seat);
  }

  /** @param {number} seconds @param {number} speed @param {number} [maxTicks] */
  step(seconds, speed, maxTicks = Number.POSITIVE_INFINITY) {
    const due = this.#rawOutsideBots.ticks_due(check.number("seconds", seconds), check.number("speed", speed));
    this.#run(Math.min(due, maxTicks));
  }

  /** @param {number} ticks */
  advance(ticks) {
    const count = tickCount("ticks", ticks);
    this.#rawOutsideBots.snap_to_tick();
    this.#run(count);
  }

  /** What has happened since the last call or seek, even if a bot has thrown meanwhile. */
  takeEvents() {
    return this.#read(decodeEvents, this.raw.take_events());
  }

  /** @param {number} tick */
  seek(tick) {
    this.#rawOutsideBots.seek(tickCount("tick", tick));
  }

  /** @param {number} ticks */
  #run(ticks) {
    let toGo = ticks;
    while (toGo > 0 && this.#bots.size > 0 && !this.raw.is_finished()) {
      const sinceCall = this.raw.tick() % TICKS_PER_BOT_CALL;
      if (sinceCall === 0 && this.raw.tick() >= this.raw.length()) this.#callBots();
      const stretch = Math.min(toGo, TICKS_PER_BOT_CALL - sinceCall);
      this.raw.run(stretch);
      toGo -= stretch;
    }
    this.raw.run(toGo);
  }

  #callBots() {
    const errors = [];
    for (const [side, bot] of [...this.#bots]) {
      let fault = "threw an error";
      try {
        this.#isInBot = true;
        const state = this.state();
        const { tick } = state;
        const answer = bot(state, side);
        fault = "returned a bad input";
        const input = check.record("input", answer, ANSWER_FIELDS);
        this.thoughts[side].note(tick, input.thinking ? readThinking(input.thinking) : undefined);
        if (this.#bots.has(side)) this.#send(side, input);
        this.#warnIfUndefined(side, input);
      } catch (cause) {
        errors.push(new BotError(side, fault, cause));
      } finally {
        this.#isInBot = false;
      }
    }
    if (errors.length === 0) return;
    errors[0].atSameTick = errors;
    throw errors[0];
  }

  /** @type {(side: Side, input: Input) => void} */
  #warnIfUndefined(side, input) {
    if (input.move !== undefined || input.target !== undefined || this.#warned.has(side)) return;
    const field = ["target", "move"].find((field) => field in input);
    if (!field) return;
    this.#warned.add(side);
    this.onWarning(
      `The ${side} bot returned { ${field}: undefined }, so it stands still. Return a number, or {} to stay.`,
    );
  }

  /** Tells the core what each bot was thinking when it made the latest move. */
  #recallThoughts() {
    const latestMove = this.raw.tick() - 1;
    for (const [index, side] of check.SIDES.entries()) {
      const thought = this.thoughts[side].byTick.get(latestMove - (latestMove % TICKS_PER_BOT_CALL));
      if (thought === this.#recalled[index]) continue;
      this.#recalled[index] = thought;
      this.raw.set_thinking(index, thought?.text, thought?.target, Float64Array.from(thought?.path ?? []));
    }
  }

  /** @param {unknown} debug */
  setDebug(debug) {
    this.raw.set_debug(check.optionText("debug", debug));
  }

  /** @returns {State} */
  state() {
    return this.#read(decodeState, this.raw.state());
  }

  describe() {
    return this.#read(decodeDescription, this.raw.describe());
  }

  /** The match's rallies so far, and how the latest one stands. */
  story() {
    return this.#read(decodeStory, this.raw.story());
  }

  /** @param {boolean} [turned] Whether to call the sides top and bottom. */
  inspect(turned = false) {
    this.#recallThoughts();
    return this.#read(decodeInspection, this.raw.inspect(turned));
  }

  /** @type {(context: Context, look: Look) => void} */
  render(context, look) {
    this.#recallThoughts();
    const shapes = this.#read(decodeShapes, this.draw(context.canvas, look));
    paint(
      context,
      shapes,
      this.#palette.map((color, index) => look.colors[index] ?? color),
    );
  }

  /**
   * Returns the address of the shapes.
   * @protected
   * @type {(canvas: { width: number, height: number }, look: Look) => number}
   */
  draw({ width, height }, { turned, feedback, textSize }) {
    return this.raw.draw(width, height, turned, feedback, textSize);
  }

  /** The kinds of mark in the last picture. It is the same array for as long as they are the same. */
  get legend() {
    const address = this.raw.new_legend();
    if (address) this.#legend = this.#read(decodeLegend, address);
    return this.#legend;
  }

  replay() {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.raw.replay());
  }

  free() {
    this.#raw?.free();
    this.#raw = null;
  }
}
