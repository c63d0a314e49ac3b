// The wrapper around the wasm's `Game` that both the public `Game` and the element use. It checks
// arguments, and calls bots between calls into the wasm, so that nothing a bot does can leave the
// module half-way.

/** @import { Bot, BotOptions, Input, Odds, Shot, Side, Thought } from "../../types/core.js" */
/** @import { Description, Findings, HandleReport, MatchSurvey, Minds, Story } from "#bindings" */
/** @import { Seat, Seats } from "./seat.js" */
/** @import { Thoughts } from "./thoughts.js" */

import { Game as CoreGame } from "#bindings";
import { Bots } from "./bots.js";
import { catalogue } from "./catalogue.js";
import * as check from "./checks.js";
import { readGrid } from "./grid.js";
import { networkSeat } from "./network.js";
import { NumberReader } from "./numbers.js";
import { optionEntries } from "./options.js";
import { report } from "./report.js";
import { requireLoaded } from "./wasm.js";

/**
 * @typedef {import("#bindings").Player} Player
 * @typedef {(typeof catalogue.handles)[number]} Handle
 * @typedef {{ cause: "speed", speed: number } | { cause: "bot" | "position" }} VoidReason
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context
 *
 * @typedef {object} Look
 * @property {Record<string, string | undefined>} [colors] CSS colours, by their names in the catalogue.
 * @property {Record<string, string>} [words] Translations of the labels and sentences, by their English.
 * @property {boolean} [turned] A quarter turn, which puts a lone person at the bottom.
 * @property {boolean} [feedback] Sparks and glows on hits and points.
 * @property {boolean} [faces] Whether the computers have faces even with the overlay off.
 * @property {boolean} [hasCards] Whether the page shows their faces and sentences, so that the court need not.
 * @property {boolean} [isStill] Whether every mark has its label.
 * @property {boolean} [keepsLabels] The same, for a picture that is moving.
 * @property {boolean} [hasArrow] Whether the ball's speed is drawn as an arrow, for dragging.
 * @property {number} [textSize] The height of text, in court units. At 0 there is none.
 */

/** No match lasts this long, so any larger number of ticks means the same. */
const MAX_TICKS = 2 ** 32 - 1;

/** A slice of study takes a laptop about a tenth of a millisecond. */
const TICKS_PER_SLICE = 5000;
const MAX_SLICES_PER_MILLISECOND = 12;

/** @type {(what: string, ticks: unknown) => number} */
const tickCount = (what, ticks) => Math.min(check.wholeNumber(what, ticks, 0), MAX_TICKS);

/** What the core puts in the one field of a report. @type {(fill: (target: object) => void) => any} */
const answerTo = (fill) => Reflect.get(report(fill), "answer");

export class Match {
  /** @type {CoreGame | null} */
  #unfreed;
  #memory;
  #reader;
  #bots = new Bots({
    state: () => this.state(),
    tick: () => this.tick,
    row: (hasForesight) => this.#reader.row(this.#raw.state_for_script(hasForesight)),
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
    this.#memory = memory;
    this.#reader = new NumberReader(memory);
  }

  /**
   * @param {unknown} options
   * @param {Seats} [seats] They stand in for whoever the options name.
   */
  static start(options, seats = {}) {
    const memory = requireLoaded();
    const match = new Match(new CoreGame(optionEntries(options), seats.left, seats.right), memory);
    for (const side of check.SIDES) {
      if (seats[side]?.start && match.describe().players[side]) match.#startBot(side, seats[side]);
    }
    return match;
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
    this.#send(seat, check.input(input));
  }

  /** @type {(side: Side, input: import("./input.js").WireInput) => void} */
  #send(side, { amount, isTarget, sprint, slot }) {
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
      hasCards = false,
      isStill = false,
      keepsLabels = false,
      hasArrow = false,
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
      hasCards,
      isStill,
      keepsLabels,
      hasArrow,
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
    this.handOver(check.side(side), check.botSeat(bot, options));
  }

  /** @type {(side: Side, bytes: Uint8Array | ArrayBuffer | null, options?: BotOptions) => void} */
  setNetwork(side, bytes, options) {
    this.handOver(check.side(side), networkSeat(bytes, options));
  }

  /** Gives a side to a bot or a network in mid-match, or with none, gives it back. @type {(side: Side, seat: Seat | undefined) => void} */
  handOver(side, seat) {
    this.#raw.hand_over(check.SIDES.indexOf(side), seat);
    this.#startBot(side, seat);
  }

  /** @type {(side: Side, seat: Seat | undefined) => void} */
  #startBot(side, seat) {
    this.#bots.set(side, seat?.start?.(side, this.state().seed) ?? null);
  }

  /** Gives the function that plays for a seat which had only its source. @type {(side: Side, bot: import("./bots.js").AnyBot) => void} */
  attachBot(side, bot) {
    this.#bots.set(side, bot);
  }

  /** While it is true, no tick may be played. */
  get areBotsLoading() {
    return this.#bots.areLoading;
  }

  /** Gives a replay the bot or network that it names, for its face and a network's thinking. @type {(side: Side, seat: Seat) => void} */
  introduce(side, seat) {
    this.#raw.introduce(check.SIDES.indexOf(side), seat);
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

  /** Whether a scrub has left work for `catchUp`. */
  get isCatchingUp() {
    return this.#raw.is_catching_up();
  }

  /** @param {number} maxTicks */
  catchUp(maxTicks) {
    this.#raw.catch_up(maxTicks);
  }

  /** Why the match does not count, if it does not. @returns {VoidReason | undefined} */
  get voidReason() {
    const cause = this.#raw.void_cause();
    if (cause === "speed") return { cause, speed: Number(this.#raw.void_speed()) };
    return cause && { cause };
  }

  get usedOverlay() {
    return this.#raw.used_overlay();
  }

  get usedLandingGuide() {
    return this.#raw.used_landing_guide();
  }

  /** The stars that it would earn on a rung. */
  stars() {
    return this.#raw.stars();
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

  /** What `study` has found of the flight on show. @returns {Findings} */
  findings() {
    return report((target) => this.#raw.findings(target));
  }

  /** What `study` has found of the whole match. @returns {MatchSurvey} */
  survey() {
    return report((target) => this.#raw.survey(target));
  }

  /** Makes it a match that nobody steers, and that ends with its first return or miss. */
  keepToOneBall() {
    this.#raw.keep_to_one_ball();
  }

  /** Makes it end at a tick, however long its record is. @param {number} tick */
  stopAt(tick) {
    this.#raw.stop_at(Math.min(tick, MAX_TICKS));
  }

  /** @param {string} opponents They play each ball as ghosts. */
  compare(opponents) {
    this.#raw.compare(opponents);
  }

  /** A handle's value, and its place in the latest picture. @type {(name: Handle) => HandleReport} */
  handle(name) {
    return report((target) => this.#raw.handle(target, catalogue.handles.indexOf(name)));
  }

  /** The position that the handles stand at. A match can start from it. */
  handledPosition() {
    return this.#raw.handled_position();
  }

  /** The same with a handle moved as near to a value as the rules allow. @type {(name: Handle, x: number, y: number) => string} */
  positionWith(name, x, y) {
    return this.#raw.position_with(catalogue.handles.indexOf(name), x, y);
  }

  /** The present value of each parameter of a side's opponent. @param {Side} side */
  parameters(side) {
    return [...this.#raw.parameters(check.SIDES.indexOf(side))];
  }

  /** Each computer's thinking, and the kinds of mark that have been drawn. @returns {Minds} */
  minds() {
    this.#recallThoughts();
    return report((target) => this.#raw.minds(target));
  }

  position() {
    return this.#raw.position();
  }

  fork() {
    if (this.#bots.isCalling) throw new Error("a bot cannot fork the match that is calling it");
    const fork = new Match(this.#raw.fork(), this.#memory);
    fork.#bots.copy(this.#bots);
    return fork;
  }

  /** @type {(side: Side) => Thought | null} */
  thinking(side) {
    const index = check.SIDES.indexOf(check.side(side));
    this.#recallThoughts();
    return answerTo((target) => this.#raw.thinking(target, index));
  }

  /** Another match is about to branch off the moment on show, which may count as help. */
  noteBranch() {
    this.#raw.note_branch();
  }

  /** Whether the ball in flight was returned with a kind of shot. @param {string} kind */
  isLatestShot(kind) {
    return this.#raw.is_latest_shot(kind);
  }

  /** @returns {Odds | null} */
  odds() {
    return answerTo((target) => this.#raw.odds(target));
  }

  /**
   * Works for a moment on the answers that the picture shows. Returns whether there may be more to do.
   * @param {{ milliseconds: number, isStill: boolean }} how While it `isStill`, each answer is for the very tick on show.
   */
  study({ milliseconds, isStill }) {
    const deadline = performance.now() + milliseconds;
    // Some browsers' clocks move in steps of 100 ms, so the slices are counted too.
    for (let slice = 0; slice < milliseconds * MAX_SLICES_PER_MILLISECOND; slice++) {
      if (!this.#raw.study(TICKS_PER_SLICE, isStill)) return false;
      if (performance.now() >= deadline) break;
    }
    return true;
  }

  /** Whether an overlay is on that needs `study`. */
  get showsAnswers() {
    return this.#raw.shows_answers();
  }

  /** A side's chance of a return as the ball set off, if `study` has found it. @param {Side} side */
  openingChance(side) {
    return this.#raw.opening_chance(check.SIDES.indexOf(side));
  }

  /** @returns {Shot[]} */
  shots() {
    return answerTo((target) => this.#raw.shots(target));
  }

  /** @param {unknown} grid */
  missMap(grid) {
    const { dx, dy, columns, rows, samples } = readGrid(grid);
    return this.#raw.miss_map(dx, dy, columns, rows, samples);
  }

  replay() {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.#raw.replay());
  }

  free() {
    this.#unfreed?.free();
    this.#unfreed = null;
  }
}
