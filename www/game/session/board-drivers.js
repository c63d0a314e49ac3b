// The drivers of the two kinds of match that branch off on the board.

/** @import { Seats } from "../../core/seat.js" */
/** @import { Driver, Owner } from "./drivers.js" */

import { Match } from "../../core/match.js";

/** A ball that repeats waits this many seconds at its start, so that there is time to read the marks. */
const WAIT_BEFORE_REPEAT = 0.9;

/**
 * One ball from a position, which nobody steers.
 * @implements {Driver}
 */
export class VariationDriver {
  purpose = { kind: "variation" };
  isReplay = false;
  hasEnded = true;
  canSeek = true;
  ticksToReview = 0;
  isRecorded = false;

  /**
   * @param {Record<string, unknown>} options
   * @param {Seats} seats The bots and networks, which no option can name.
   */
  constructor(options, seats) {
    this.options = options;
    this.seats = seats;
    this.match = Match.start(options, seats);
    this.match.keepToOneBall();
  }

  /** Plays the ball to its end and comes back, so that its length and its outcome are known. A bot may throw. */
  record() {
    const { match } = this;
    const { tick } = match;
    this.isRecorded = true;
    try {
      match.advance(Number.MAX_SAFE_INTEGER);
    } finally {
      match.seek(tick);
    }
  }

  askToRun() {
    return true;
  }

  /** @param {Owner} owner */
  playAgain(owner) {
    owner.playback.review();
  }

  /** @param {Owner} owner */
  rematch(owner) {
    owner.playback.review();
  }

  /** @param {Owner} owner */
  loop(owner) {
    owner.playback.review();
    owner.playback.wait(WAIT_BEFORE_REPEAT);
  }

  /** A figure is made anew when its players change. */
  handOver() {}
}

/**
 * A person plays on from a moment of another match.
 * @implements {Driver}
 */
export class TrialDriver {
  purpose = { kind: "trial" };
  isReplay = false;
  hasEnded = false;
  canSeek = true;

  /**
   * @param {Match} fork
   * @param {() => void} tryAgain
   */
  constructor(fork, tryAgain) {
    this.match = fork;
    this.playAgain = tryAgain;
    this.rematch = tryAgain;
  }

  get ticksToReview() {
    return this.match.ticksBehind;
  }

  askToRun() {
    return true;
  }

  /** Only the person starts it again. */
  loop() {}

  /** The person keeps the paddle. */
  handOver() {}
}
