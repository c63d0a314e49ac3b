// A driver is where a match's ticks come from. It says what can be done with the match, so the
// session treats every kind alike.

/** @import { Side } from "../../../types/core.js" */
/** @import { Seat, Seats } from "../../core/seat.js" */

import { Match } from "../../core/match.js";
import { optionsFor } from "./lineup.js";

/**
 * What a match is for. A plugin can add a `kind` of its own, and gives the screens for it.
 * @typedef {object} Purpose
 * @property {string} kind Such as `free` or `replay`.
 * @property {Record<string, unknown>} [options] They stand in for those in the settings.
 * @property {Seats} [seats] They stand in for those in the line-up.
 * @property {Record<string, boolean>} [overlays] Those that it turns on or off while it is on show.
 * @property {() => number} [drawSeed] Gives the seed of each match that is started for it.
 * @property {boolean} [hasOwnControls] Whether its feature's controls stand in for the toolbar, and the pause and end screens.
 * @property {number} [speed] It stands in for the player's, if that is faster.
 * @property {string} [id] Which rung it is, or the date of the challenge that it is a run of.
 * @property {string} [linkText] The link that a replay came from.
 */

/**
 * What a driver may ask of the session that holds it.
 * @typedef {{ start(purpose?: Purpose): void, playback: { review(): void, wait(seconds: number): void } }} Owner
 */

/**
 * @typedef {object} Driver
 * @property {Purpose} purpose
 * @property {Match} match
 * @property {Record<string, unknown>} [options] Those that would start such a match on any device.
 * @property {Seats} [seats] Those who began it.
 * @property {boolean} isReplay
 * @property {number} [firstTick] Where it plays from, if that is not its start.
 * @property {number} [lastTick] Where it stops, if that is not its end.
 * @property {Match} [poster] It is shown in place of the match, until that first plays or jumps.
 * @property {boolean} [hasCompany] Whether leaving it, even after its end, would drop someone at another device.
 * @property {boolean} hasEnded It stays true while the match is being looked back over.
 * @property {boolean} canSeek Whether the match's time is this device's to move.
 * @property {number} ticksToReview How many ticks it must show again before anything new can happen.
 * @property {() => boolean} askToRun Whether it can run now. If not, it plays the session once it can.
 * @property {(owner: Owner) => void} playAgain What Play does once the match is over.
 * @property {(owner: Owner) => void} rematch
 * @property {(owner: Owner) => void} loop What `loop` does at the end.
 * @property {(side: Side, seat: Seat | undefined) => void} handOver
 */

/**
 * A match that is being played on this device.
 * @implements {Driver}
 */
export class LocalDriver {
  isReplay = false;
  hasEnded = false;
  canSeek = true;

  /**
   * @param {Record<string, unknown>} options
   * @param {Seats} seats
   * @param {Purpose} purpose
   */
  constructor(options, seats, purpose) {
    this.purpose = purpose;
    this.seats = { ...seats, ...purpose.seats };
    // A rung, a challenge or a trial has rules of its own, and begins with a serve.
    const position = purpose.kind === "free" ? options.position : null;
    /** @type {Record<string, unknown>} */
    this.options = { ...options, position, ...purpose.options, ...optionsFor(purpose.seats ?? {}) };
    if (purpose.drawSeed) this.options.seed = purpose.drawSeed();
    this.match = Match.start(this.options, this.seats);
  }

  get ticksToReview() {
    return this.match.ticksBehind;
  }

  askToRun() {
    return true;
  }

  /** @param {Owner} owner */
  playAgain(owner) {
    owner.start();
  }

  /** @param {Owner} owner */
  rematch(owner) {
    owner.start(this.purpose);
  }

  /** @param {Owner} owner */
  loop(owner) {
    this.rematch(owner);
  }

  /** @type {Driver["handOver"]} */
  handOver(side, seat) {
    if (this.match.describe().players[side]) this.match.handOver(side, seat);
  }
}

/**
 * A match from a file or a link.
 * @implements {Driver}
 */
export class ReplayDriver {
  isReplay = true;
  hasEnded = true;
  canSeek = true;
  /** Whoever watches a replay is told of every event in it, each time that it is played. */
  ticksToReview = 0;

  /**
   * @param {unknown} bytes
   * @param {Purpose} purpose
   */
  constructor(bytes, purpose) {
    this.purpose = purpose;
    this.match = Match.fromReplay(bytes);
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
    owner.start();
  }

  /** @param {Owner} owner */
  loop(owner) {
    owner.playback.review();
  }

  /** Nobody can take a side in a replay. */
  handOver() {}
}
