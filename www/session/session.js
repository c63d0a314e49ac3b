// The life of one element's matches, as a state machine. It knows nothing of the DOM, storage or
// devices: actions come in as calls, and everything else subscribes.
//
//   loading → idle → playing ⇄ paused ⇄ reviewing      `stop` leads from any of these to idle,
//                    playing → over   ⇄ reviewing      and `start` to playing.

/** @import { Bot, BotOptions, GameEvent, Input, Side } from "../../types/core.js" */
/** @import { Match } from "../core/match.js" */
/** @import { Driver } from "./drivers.js" */

import { Emitter } from "../util/emitter.js";
import { LocalDriver, ReplayDriver } from "./drivers.js";

/**
 * @typedef {"loading" | "idle" | "playing" | "paused" | "reviewing" | "over"} Status
 * @typedef {{ matchOptions: Record<string, unknown>, values: { debug: string, autoplay: boolean, loop?: boolean } }} Config
 * @typedef {object} Topics
 * @property {[]} match Another match has been taken up, or the last one left.
 * @property {[]} jump A seek or a scrub has moved the match to another tick.
 * @property {[]} change Anything but a frame of play has changed.
 * @property {[events: GameEvent[], speed: number]} frame Ticks have been played; a single step has speed 0.
 * @property {[type: string, detail?: unknown]} event For the host page. It comes last, since a listener may do anything.
 * @property {[message: string]} warning
 * @property {[code: "replay" | "bot" | "recording", error?: unknown]} error
 */

/** After this many seconds between frames, a person has surely looked away. */
const MAX_FRAME_GAP = 1;
const PUBLIC_EVENTS = ["hit", "point", "ended"];
/** How far the opponents' thinking catches up after a scrub, per call: a few milliseconds of `vision`. */
const CATCH_UP_TICKS = 240;

/** @extends {Emitter<Topics>} */
export class Session extends Emitter {
  /** @type {Status} */
  status = "loading";
  /** The latest match's. It outlives `stop`, so that a host can still read it. @type {Driver | undefined} */
  driver;
  /** Who is playing what; undefined while idle. @type {ReturnType<Match["describe"]> | undefined} */
  setup;

  /** The options that stood in for the settings' in the latest live match, kept for its rematch. @type {object} */
  overrides = {};

  #config;
  /** @type {Map<Side, [Bot, BotOptions?]>} */
  #bots = new Map();
  /** Where a review of the last point ends, and the tick that it then returns to. @type {{ end: number, returnTo: number } | undefined} */
  #clip;
  /** Autoplay runs at most once, and not at all after the host has paused or stopped. @type {"armed" | "spent"} */
  #autoplay = "armed";

  /** @param {Config} config */
  constructor(config) {
    super();
    this.#config = config;
  }

  /** The match on show. */
  get match() {
    return this.status === "idle" ? undefined : this.driver?.match;
  }

  get isRunning() {
    return this.status === "playing" || this.status === "reviewing";
  }

  get isReplay() {
    return Boolean(this.match) && this.driver?.source === "replay";
  }

  /** Whether a live match has begun and not ended, so that leaving it would lose something. */
  get isInProgress() {
    return !this.isReplay && Boolean(this.match?.raw.length()) && !this.driver?.hasEnded;
  }

  /** Whether another device is playing the match too, so that its time is not this one's to move. */
  get isShared() {
    return this.driver?.source === "online" && Boolean(this.match) && !this.driver.hasEnded;
  }

  /** The sides that people steer. */
  get people() {
    return this.setup?.people ?? [];
  }

  /** Whether a person is playing right now. */
  get isSteered() {
    return this.status === "playing" && this.people.length > 0;
  }

  /** Whether a person would have a side after `play`. */
  get wouldPlayPeople() {
    if (this.match && (this.status !== "over" || this.isReplay)) return this.people.length > 0;
    const { mode, left, right } = this.#config.matchOptions;
    return (
      (left === "human" && !this.#bots.has("left")) ||
      (right === "human" && mode !== "solo" && !this.#bots.has("right"))
    );
  }

  /** The core has loaded. */
  open() {
    if (this.status === "loading") this.#enter("idle");
  }

  autoplay() {
    if (this.status === "idle" && this.#autoplay === "armed" && this.#config.values.autoplay) this.start();
  }

  cancelAutoplay() {
    this.#autoplay = "spent";
  }

  /** @param {object} [overrides] Options that stand in for those in the settings. */
  start(overrides = {}) {
    this.overrides = overrides;
    this.take(new LocalDriver({ ...this.#config.matchOptions, ...overrides }), "playing");
  }

  rematch() {
    if (this.match && this.driver?.source === "online") this.driver.askForRematch();
    else this.start(this.overrides);
  }

  /** @param {unknown} bytes A bad replay throws, and leaves the match alone. */
  loadReplay(bytes) {
    const driver = this.#openReplay(bytes);
    this.take(driver, driver.match.raw.is_finished() ? "over" : "paused");
    if (this.#config.values.autoplay && this.driver === driver) this.play();
  }

  /** Reports and throws what `loadReplay` would, and changes nothing. @param {unknown} bytes */
  checkReplay(bytes) {
    this.#openReplay(bytes).match.free();
  }

  /** @param {unknown} bytes */
  #openReplay(bytes) {
    try {
      return new ReplayDriver(bytes);
    } catch (error) {
      this.emit("error", "replay", error);
      throw error;
    }
  }

  /** @type {(driver: Driver, status: Status) => void} */
  take(driver, status) {
    if (this.isInProgress) this.stop();
    driver.match.onWarning = (message) => this.emit("warning", message);
    this.driver?.match.free();
    [this.driver, this.#clip, this.#autoplay] = [driver, undefined, "spent"];
    driver.match.setDebug(this.#config.values.debug);
    for (const [side, [bot, options]] of this.#bots) driver.setBot(side, bot, options);
    this.#enter(status, { isNewMatch: true });
  }

  /** @type {(side: Side, bot: Bot | null, options?: BotOptions) => void} */
  setBot(side, bot, options) {
    if (bot) this.#bots.set(side, [bot, options]);
    else this.#bots.delete(side);
    this.driver?.setBot(side, bot, options);
    this.#enter(this.status);
  }

  play() {
    if (this.status === "over" && this.driver?.source === "online") this.rematch();
    else if (this.status === "idle" || (this.status === "over" && !this.isReplay)) this.start();
    else if (this.status === "over") this.review();
    else if (this.status === "paused") this.#run();
  }

  #run() {
    if (this.driver?.source === "online" && this.isShared && !this.driver.askToRun()) return;
    if (this.match?.raw.is_finished()) this.#enter("over", { isQuiet: true });
    else this.#enter(this.driver?.ticksToReview ? "reviewing" : "playing");
  }

  pause() {
    if (this.isRunning) this.#rest();
  }

  #rest() {
    this.#enter(this.driver?.match.raw.is_finished() ? "over" : "paused");
  }

  /** Pauses only if somebody would otherwise lose points. */
  pauseForPeople() {
    if (this.people.length > 0) this.pause();
  }

  /** Unlike `play`, it never throws a finished match away. */
  toggle() {
    if (this.isRunning) this.pause();
    else if (this.status === "over") this.review();
    else this.play();
  }

  stop() {
    if (!this.match) return;
    this.#enter("idle", { isNewMatch: true });
    this.emit("event", "stop");
  }

  /** @param {number} tick */
  seek(tick) {
    if (this.isShared) return;
    this.driver?.match.seek(tick);
    this.#afterJump();
  }

  /** @param {number} tick Pauses there at once, and leaves the opponents' thinking to `catchUp`. */
  scrub(tick) {
    if (this.isShared) return;
    this.pause();
    this.match?.raw.scrub(Math.max(0, tick));
    this.match?.raw.catch_up(CATCH_UP_TICKS);
    if (this.match) this.#afterJump();
  }

  get isCatchingUp() {
    return Boolean(this.match?.raw.catch_up(0));
  }

  catchUp() {
    if (this.isCatchingUp && !this.match?.raw.catch_up(CATCH_UP_TICKS)) this.emit("change");
  }

  #afterJump() {
    this.#clip = undefined;
    if (this.isRunning) this.#run();
    else this.#rest();
    this.emit("jump");
    this.emit("event", "seeked");
  }

  /**
   * Plays a stretch of the match again, and then comes back. With no end, it plays on to the present.
   * @type {(from?: number, end?: number) => void}
   */
  review(from = 0, end = undefined) {
    const { match } = this;
    if (!match?.state().recording || this.isShared) return;
    this.#clip = end ? { end, returnTo: match.raw.tick() } : undefined;
    match.seek(from);
    this.#run();
    this.emit("event", "seeked");
  }

  reviewLastPoint() {
    const points = this.match?.inspect().points.filter((tick) => tick <= Number(this.match?.raw.tick())) ?? [];
    // A solo run's last stretch, from its last return, ends in no point.
    const end = this.setup?.players.right ? points.pop() : undefined;
    this.review(points.pop(), end);
  }

  /**
   * Plays one frame.
   * @param {number} seconds Since the frame before.
   * @param {number} speed
   * @param {(side: Side) => Input} inputOf What a person is asking for.
   */
  frame(seconds, speed, inputOf) {
    if (seconds > MAX_FRAME_GAP) this.pauseForPeople();
    if (!this.isRunning || !this.driver) return;
    for (const side of this.isSteered ? this.people : []) this.driver.match.input(side, inputOf(side));
    // A review stops exactly at the present, so no frame is part old and part new.
    const maxTicks = this.driver.ticksToReview || undefined;
    this.#move(this.driver, (match) => match.step(seconds, speed, maxTicks), speed);
  }

  /** Plays one tick, paused. It can go past the end of a live match's recording. */
  stepOnce() {
    this.pause();
    if (!this.isShared) this.moveWhilePaused((match) => match.advance(1));
  }

  /** Tells of whatever happens in the move, as a frame would. @param {(match: Match) => void} move */
  moveWhilePaused(move) {
    if (!this.match || !this.driver) return;
    this.#move(this.driver, move, 0);
    this.emit("change");
  }

  /** @type {(driver: Driver, move: (match: Match) => void, speed: number) => void} */
  #move(driver, move, speed) {
    const { match } = driver;
    const [isReview, wasRecording] = [driver.ticksToReview > 0, match.raw.tick() <= match.raw.length()];
    let failure;
    try {
      move(match);
    } catch (error) {
      failure = { error };
    }
    // A bot may have stopped or replaced the very match that called it.
    if (this.match !== match) return;
    const events = match.takeEvents();
    // Read now, since a listener may free the match.
    const details = events
      .filter(({ type }) => !isReview && PUBLIC_EVENTS.includes(type))
      .map((event) =>
        event.type === "ended" ? { ...event, score: match.state().score, replay: driver.source === "replay" } : event,
      );
    driver.hasEnded ||= match.raw.is_finished();
    this.emit("frame", events, speed);

    const clip = this.#clip && match.raw.tick() >= this.#clip.end ? this.#clip : undefined;
    const hasReturned = Boolean(clip) || (isReview && driver.ticksToReview === 0);
    if (failure) {
      this.pause();
      this.emit("error", "bot", failure.error);
    } else if (clip) {
      match.seek(clip.returnTo);
      this.#clip = undefined;
      this.#rest();
    } else if (match.raw.is_finished()) this.#enter("over", { isQuiet: true });
    else if (hasReturned && this.isRunning) this.#enter(this.people.length > 0 ? "paused" : "playing");
    else if (wasRecording && match.raw.tick() > match.raw.length()) this.emit("error", "recording");

    if (hasReturned) this.emit("event", "seeked");
    for (const detail of details) this.emit("event", detail.type, detail);
    if (this.driver === driver && this.status === "over" && !isReview) this.#loop();
  }

  /** It never takes a match from under someone who is inspecting it. */
  #loop() {
    const { loop, debug } = this.#config.values;
    if (!loop || debug.includes("inspector") || this.driver?.source === "online") return;
    if (this.isReplay) this.review();
    else this.rematch();
  }

  /**
   * Every change of status goes through here. A match's end is quiet: `ended` stands for `pause`.
   * @type {(status: Status, how?: { isNewMatch?: boolean, isQuiet?: boolean }) => void}
   */
  #enter(status, { isNewMatch, isQuiet } = {}) {
    const wasRunning = this.isRunning;
    this.status = status;
    this.setup = this.match?.describe();
    const { isRunning } = this;
    if (isNewMatch) this.emit("match");
    this.emit("change");
    if (wasRunning !== isRunning && !isQuiet) this.emit("event", isRunning ? "play" : "pause");
  }

  /** Releases the match, and tells nobody. */
  close() {
    this.driver?.match.free();
    [this.driver, this.setup, this.#autoplay] = [undefined, undefined, "armed"];
    if (this.status !== "loading") this.status = "idle";
  }
}
