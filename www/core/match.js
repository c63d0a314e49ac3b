// The wrapper around the wasm's `Game` that both the public `Game` and the element use. It checks
// arguments, and calls bots between calls into the wasm, so that nothing a bot does can leave the
// module half-way.

/** @import { Bot, BotOptions, Input, Side } from "../../types/core.js" */
/** @import { Description, Inspection, Minds, Story } from "#bindings" */
/** @import { Thoughts } from "./thoughts.js" */

import { Game as CoreGame } from "#bindings";
import { Bots, INPUT_FIELDS } from "./bots.js";
import { catalogue } from "./catalogue.js";
import * as check from "./checks.js";
import { checkedNetwork } from "./network.js";
import { NumberReader } from "./numbers.js";
import { optionEntries } from "./options.js";
import { report } from "./report.js";
import { requireLoaded } from "./wasm.js";

/**
 * @typedef {import("#bindings").Player} Player
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context
 *
 * @typedef {object} Look
 * @property {Record<string, string | undefined>} [colors] CSS colours, by their names in the catalogue.
 * @property {Record<string, string>} [words] Translations of the labels and sentences, by their English.
 * @property {boolean} [turned] A quarter turn, which puts a lone person at the bottom.
 * @property {boolean} [feedback] Sparks and glows on hits and points.
 * @property {boolean} [faces] Whether the computers have faces even with the overlay off.
 * @property {boolean} [isStill] Whether every mark has its label.
 * @property {boolean} [keepsLabels] The same, for a picture that is moving.
 * @property {number} [textSize] The height of text, in court units. At 0 there is none.
 *
 * @typedef {object} Guest A bot or a network, which can take a side.
 * @property {string} name It is empty for the default.
 * @property {Uint8Array} [network] A `.pongnet` file.
 * @property {(side: Side, seed: number) => Bot} [createBot] It is called once for each match.
 * @property {Uint8Array} [file] A bot's, from which its face is made.
 */

/** No match lasts this long, so any larger number of ticks means the same. */
const MAX_TICKS = 2 ** 32 - 1;

/** @type {(what: string, ticks: unknown) => number} */
const tickCount = (what, ticks) => Math.min(check.wholeNumber(what, ticks, 0), MAX_TICKS);

export class Match {
  /** @type {CoreGame | null} */
  #unfreed;
  #reader;
  #bots = new Bots({
    state: () => this.state(),
    send: (side, input) => this.#send(side, input),
    warn: (message) => this.onWarning(message),
  });
  /** For each side, the thought that the core was last given. @type {unknown[]} */
  #recalled = [];
  /** Told of a bot's answer that is allowed, but is probably a mistake. @type {(message: string) => void} */
  onWarning = (message) => console.warn(message);

  /** @param {CoreGame} raw @param {WebAssembly.Memory} memory That of the module that made it. */
  constructor(raw, memory) {
    this.#unfreed = raw;
    this.#reader = new NumberReader(memory);
  }

  /** @param {unknown} options */
  static start(options) {
    const memory = requireLoaded();
    return new Match(new CoreGame(optionEntries(options)), memory);
  }

  /** @param {unknown} bytes */
  static fromReplay(bytes) {
    const memory = requireLoaded();
    // One byte past the limit is enough for the core to refuse it, so no more is copied in.
    const start = check.bytes("a replay", bytes).subarray(0, catalogue.replayLimit + 1);
    return new Match(CoreGame.from_replay(start), memory);
  }

  get #raw() {
    if (!this.#unfreed) throw new Error("this game has been freed");
    return this.#unfreed;
  }

  /** The game, for a call that moves its time, which a bot must not make. */
  get #rawOutsideBots() {
    if (this.#bots.isCalling) throw new Error("a bot cannot step, advance or seek the match that is calling it");
    return this.#raw;
  }

  /** @param {Side} side @param {Input} input */
  input(side, input) {
    const seat = check.side(side);
    if (this.#bots.has(seat)) throw new Error(`a bot has the ${side} side: give it back with setBot first`);
    this.#send(seat, check.record("input", input, INPUT_FIELDS));
  }

  /** @param {Side} side @param {Record<string, unknown>} fields */
  #send(side, fields) {
    const { amount, isTarget, sprint, slot } = check.input(fields);
    this.#raw.input(check.SIDES.indexOf(side), amount, isTarget, sprint, slot);
  }

  /** @param {number} seconds @param {number} speed @param {number} [maxTicks] */
  step(seconds, speed, maxTicks = MAX_TICKS) {
    check.number("seconds", seconds);
    check.number("speed", speed);
    this.#playOn(this.#rawOutsideBots.step(seconds, speed, Math.min(maxTicks, MAX_TICKS)));
  }

  /** @param {number} ticks */
  advance(ticks) {
    const count = tickCount("ticks", ticks);
    this.#playOn(this.#rawOutsideBots.advance(count));
  }

  /** Finishes a step, which stops whenever the bots must be asked. @param {boolean} hasStopped */
  #playOn(hasStopped) {
    for (let areBotsDue = hasStopped; areBotsDue; areBotsDue = this.#raw.resume()) this.#bots.ask();
  }

  /** @type {(context: Context, look: Look) => void} */
  render(context, look) {
    const {
      colors = {},
      words = {},
      turned = false,
      feedback = false,
      faces = false,
      isStill = false,
      keepsLabels = false,
      textSize = 0,
    } = look;
    this.#recallThoughts();
    this.#raw.render(
      /** @type {CanvasRenderingContext2D} */ (context),
      colors,
      words,
      turned,
      feedback,
      faces,
      isStill,
      keepsLabels,
      textSize,
    );
  }

  /** Paints the frame that a pixel agent is given. @param {CanvasRenderingContext2D} context */
  renderCamera(context) {
    this.#raw.render_camera(context);
  }

  state() {
    return this.#reader.state(this.#raw.state());
  }

  /** What has happened since the last call or seek, even if a bot has thrown meanwhile. */
  takeEvents() {
    return this.#reader.events(this.#raw.take_events());
  }

  /** @type {(side: Side, bot: Bot | null, options?: BotOptions) => void} */
  setBot(side, bot, options) {
    const seat = check.side(side);
    check.bot(bot);
    const name = check.guestName(options);
    this.#raw.set_script(check.SIDES.indexOf(seat), bot && name);
    this.#bots.set(seat, bot);
  }

  /** @type {(side: Side, bytes: Uint8Array | ArrayBuffer | null, options?: BotOptions) => void} */
  setNetwork(side, bytes, options) {
    if (bytes === null) return this.setBot(side, null, options);
    const seat = check.side(side);
    this.#raw.set_network(check.SIDES.indexOf(seat), checkedNetwork(bytes), check.guestName(options));
    this.#bots.set(seat, null);
  }

  /** Gives a side to a guest, or with none, gives it back. @type {(side: Side, guest: Guest | undefined) => void} */
  seat(side, guest) {
    const options = { name: guest?.name };
    if (guest?.network) return this.setNetwork(side, guest.network, options);
    this.setBot(side, guest?.createBot?.(side, this.state().seed) ?? null, options);
    if (guest?.file) this.introduce(side, guest.name, guest.file);
  }

  /** Gives the file of a bot or network that is on record, for its face and a network's thinking. @type {(side: Side, name: string, file: Uint8Array) => void} */
  introduce(side, name, file) {
    this.#raw.introduce(check.SIDES.indexOf(side), name, file);
  }

  /** @param {unknown} debug */
  setDebug(debug) {
    this.#raw.set_debug(check.optionText("debug", debug));
  }

  /** What each side's bot has said of its thinking. */
  get thoughts() {
    return this.#bots.thoughts;
  }

  /** Gives a replay the thinking that a side's bot had. @type {(side: Side, byTick: Thoughts["byTick"]) => void} */
  setThoughts(side, byTick) {
    this.thoughts[side].byTick = byTick;
  }

  /** Tells the core what each bot was thinking when it made the latest move. */
  #recallThoughts() {
    const latestMove = this.tick - 1;
    const latestCall = latestMove - (latestMove % catalogue.ticksPerBotCall);
    for (const [index, side] of check.SIDES.entries()) {
      const thought = this.thoughts[side].byTick.get(latestCall);
      if (thought === this.#recalled[index]) continue;
      this.#recalled[index] = thought;
      const { text, target, path = [], bars = [] } = thought ?? {};
      const labels = bars.map((bar) => bar.label);
      const values = Float64Array.from(bars, (bar) => bar.value);
      this.#raw.set_thinking(index, text, target, Float64Array.from(path), labels, values);
    }
  }

  get tick() {
    return this.#raw.tick();
  }

  /** It changes whenever the match has used the inputs that it was given. */
  get inputsTaken() {
    return this.tick;
  }

  /** How many ticks are on record. */
  get length() {
    return this.#raw.length();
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
    return this.#raw.is_finished();
  }

  /** @param {number} tick */
  seek(tick) {
    this.#rawOutsideBots.seek(tickCount("tick", tick));
  }

  /** Like `seek`, but it moves only the world, and leaves the opponents' thinking to `catchUp`. @param {number} tick */
  scrub(tick) {
    this.#rawOutsideBots.scrub(tickCount("tick", tick));
  }

  /** Whether a scrub or an inspection has left work for `catchUp`. */
  get isCatchingUp() {
    return this.#raw.is_catching_up();
  }

  /** @param {number} maxTicks */
  catchUp(maxTicks) {
    this.#raw.catch_up(maxTicks);
  }

  /** The tick of every point on record. */
  pointTicks() {
    return [...this.#raw.point_ticks()];
  }

  /** @returns {Description} */
  describe() {
    return report((target) => this.#raw.describe(target));
  }

  /** The match's rallies so far, and how the latest one stands. @returns {Story} */
  story() {
    return report((target) => this.#raw.story(target));
  }

  /**
   * The latest approach and miss.
   * @param {boolean} [turned] Whether to call the sides top and bottom.
   * @returns {Inspection}
   */
  inspect(turned = false) {
    return report((target) => this.#raw.inspect(target, turned));
  }

  /** Each computer's thinking, and the kinds of mark that have been drawn. @returns {Minds} */
  minds() {
    this.#recallThoughts();
    return report((target) => this.#raw.minds(target));
  }

  replay() {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.#raw.replay());
  }

  free() {
    this.#unfreed?.free();
    this.#unfreed = null;
  }
}
