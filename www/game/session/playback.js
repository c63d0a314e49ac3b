// Moves the match on show through its recorded time: seeking, scrubbing, reviews and clips.

/** @import { Match } from "../../core/match.js" */
/** @import { Driver } from "./drivers.js" */

/**
 * @typedef {object} Clip A stretch of the match that is shown again, after which the session comes back.
 * @property {number} end
 * @property {number} [speed] It stands in for the player's.
 * @property {number} [returnTo] The tick that it comes back to, if not the one that it left.
 *
 * @typedef {object} Owner What it needs of the session.
 * @property {Driver | undefined} driver
 * @property {Match | undefined} match
 * @property {boolean} canSeek
 * @property {boolean} isRunning
 * @property {() => void} pause
 * @property {() => void} run
 * @property {() => void} rest
 * @property {{ (topic: "change" | "jump" | "wait"): void, (topic: "event", type: string): void }} emit
 */

/** How far the opponents' thinking catches up after a jump, per call: a few milliseconds of `vision`. */
const CATCH_UP_TICKS = 240;

export class Playback {
  /** The one that is on show. @type {Clip & { returnTo: number } | undefined} */
  clip;
  /** The seconds for which the match stands still before it moves. */
  secondsToWait = 0;
  #session;

  /** @param {Owner} session */
  constructor(session) {
    this.#session = session;
  }

  /** Call it when the match is no longer where a clip or a wait left it. */
  reset() {
    this.clip = undefined;
    this.secondsToWait = 0;
  }

  /** @param {number} tick */
  seek(tick) {
    if (!this.#session.canSeek) return;
    this.#session.driver?.match.seek(tick);
    this.#afterJump();
  }

  /** Pauses at a tick. Unlike `seek` it never takes long, since it leaves the opponents' thinking to `catchUp`. @param {number} tick */
  scrub(tick) {
    const session = this.#session;
    if (!session.canSeek) return;
    session.pause();
    if (!session.match) return;
    this.#goTo(Math.max(0, tick));
    this.#afterJump();
  }

  /** @param {number} tick */
  #goTo(tick) {
    this.#session.match?.scrub(tick);
    this.#session.match?.catchUp(CATCH_UP_TICKS);
  }

  get isCatchingUp() {
    return this.#session.match?.isCatchingUp ?? false;
  }

  /** Reruns the opponents for a moment, toward the tick on show. */
  catchUp() {
    if (!this.isCatchingUp) return;
    this.#session.match?.catchUp(CATCH_UP_TICKS);
    if (!this.isCatchingUp) this.#session.emit("change");
  }

  #afterJump() {
    const session = this.#session;
    this.reset();
    if (session.isRunning) session.run();
    else session.rest();
    session.emit("jump");
    session.emit("event", "seeked");
  }

  /**
   * Plays the match again from a tick. With no clip, it plays on to the present.
   * @param {number} [from]
   * @param {Clip} [clip]
   */
  review(from = this.#session.driver?.firstTick ?? 0, clip = undefined) {
    const session = this.#session;
    const { match } = session;
    if (!match?.isRecording || !session.canSeek) return;
    this.reset();
    this.clip = clip && { returnTo: match.tick, ...clip };
    this.#goTo(from);
    session.run();
    session.emit("event", "seeked");
  }

  reviewLastPoint() {
    const { match } = this.#session;
    if (!match) return;
    const points = match.pointTicks().filter((tick) => tick <= match.tick);
    // A solo run's last stretch, from its last return, ends in no point.
    const end = match.describe().players.right ? points.pop() : undefined;
    this.review(points.at(-1), end ? { end } : undefined);
  }

  /** Goes back to where the match was before the clip. */
  endClip() {
    const session = this.#session;
    const { clip } = this;
    if (!clip || !session.match) return;
    this.#goTo(clip.returnTo);
    this.reset();
    session.rest();
    session.emit("event", "seeked");
  }

  /** @param {number} seconds */
  wait(seconds) {
    this.secondsToWait = seconds;
  }

  /** Spends a frame on waiting, if there is any left to do. Returns whether there was. @param {number} seconds */
  hold(seconds) {
    if (this.secondsToWait <= 0) return false;
    this.secondsToWait -= seconds;
    this.#session.emit("wait");
    return true;
  }

  /** A review stops exactly at its end, so no frame is part old and part new. */
  get maxTicksInFrame() {
    const { driver } = this.#session;
    return this.clip ? this.clip.end - (driver?.match.tick ?? 0) : driver?.ticksToReview || undefined;
  }
}
