// The match that is on the court while the session has none. It is no part of the session, so it
// makes no sound and fires no event.

/** @import { Match } from "../../core/match.js" */
/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

import { modeOf } from "../../core/catalogue.js";
import { exhibition } from "../../core/exhibition.js";
import { Emitter } from "../../shared/util/emitter.js";

/** A demonstration rests after this many milliseconds with no input. */
const REST_AFTER_MS = 30_000;

/**
 * It is the title's demonstration, if a plugin gives one. Otherwise it is still: a poster behind Play,
 * or under reduced motion, a picture of the match that would have played to itself.
 * @extends {Emitter<Record<"wake", []>>}
 */
export class Backdrop extends Emitter {
  /** Gives the options of a match that plays behind the title. @type {(() => Record<string, unknown>) | undefined} */
  demonstration;
  isMotionReduced = false;
  /** @type {Match | undefined} */
  #match;
  /** The options that `#match` has, as JSON. */
  #madeFor = "";
  #millisecondsLeft = REST_AFTER_MS;
  #session;
  #settings;

  /**
   * @param {Session} session
   * @param {Settings} settings
   */
  constructor(session, settings) {
    super();
    this.#session = session;
    this.#settings = settings;
    session.on("match", () => this.stir());
  }

  /** Whether a still picture stands in for autoplay. */
  get replacesAutoplay() {
    return this.isMotionReduced && this.#settings.values.autoplay && !this.#session.wouldPlayPeople;
  }

  get #options() {
    if (this.#settings.isExhibit) return undefined;
    if (this.demonstration) return { ...this.demonstration(), debug: this.#demonstratedOverlays };
    const { seed, debug, controls } = this.#settings.values;
    const options = { ...this.#settings.matchOptions, points: 99, seed: seed ?? 4, debug };
    if (this.replacesAutoplay) return options;
    return controls === "none" ? undefined : { ...options, ...this.#posterPlayers };
  }

  /** Only the opponent on the right shows its thinking, since that is the one being chosen. */
  get #demonstratedOverlays() {
    const { overlays, values } = this.#settings;
    if (!overlays.has("predictions")) return "";
    return modeOf(values.mode).hasRightSide ? "predictions:right" : "predictions";
  }

  /** Computers stand in for any people, and only the one that the visitor would face shows its thinking. */
  get #posterPlayers() {
    const { left, right } = this.#session.lineup.seats;
    const { defaultOpponent, hasRightSide } = modeOf(this.#settings.values.mode);
    return {
      left: left.opponent ?? "champion",
      right: right.opponent ?? defaultOpponent,
      debug: left.opponent || !hasRightSide ? "predictions" : "predictions:right",
    };
  }

  get match() {
    const options = this.#session.status === "idle" && this.#options;
    if (!options) return undefined;
    if (JSON.stringify(options) !== this.#madeFor) this.discard();
    this.#madeFor = JSON.stringify(options);
    this.#match ??= exhibition(options);
    return this.#match;
  }

  get isRunning() {
    const isAwake = this.#millisecondsLeft > 0 && !this.isMotionReduced;
    return Boolean(this.demonstration) && this.#session.status === "idle" && isAwake;
  }

  /** @param {number} milliseconds */
  play(milliseconds) {
    this.#millisecondsLeft -= milliseconds;
    this.#match?.step(milliseconds / 1000, 1);
    if (this.#match?.takeEvents().some(({ type }) => type === "ended")) this.discard();
  }

  /** Someone is there, so the demonstration should go on. */
  stir() {
    const wasResting = this.#millisecondsLeft <= 0;
    this.#millisecondsLeft = REST_AFTER_MS;
    if (wasResting) this.emit("wake");
  }

  discard() {
    this.#match?.free();
    this.#match = undefined;
  }
}
