// Tells of the moment at which the core's verdict on the match on show changes. The best solo score,
// the ladder's stars and the challenge all listen here.

/** @import { Match, VoidReason } from "../../core/match.js" */
/** @import { Session } from "./session.js" */

import { Emitter } from "../../shared/util/emitter.js";

/**
 * @typedef {object} Topics
 * @property {[reason: VoidReason]} void The match has just stopped counting.
 * @property {[]} change What the views show of it has changed.
 * @property {[]} overlay It has just been played with the overlay on, for the first time.
 * @property {[]} guide The same, for the landing guide.
 * @property {[]} point A point has been scored in it, whether it counts or not.
 * @property {[]} end It has just ended, whether it counts or not.
 */

/** @extends {Emitter<Topics>} */
export class Tracker extends Emitter {
  /** It is undefined while the match counts. @type {VoidReason | undefined} */
  voidReason;
  usedOverlay = false;
  usedLandingGuide = false;
  /** The latest tick that has been played for the first time. */
  #newestTick = 0;

  /** @param {Session} session */
  constructor(session) {
    super();
    session.on("match", () => {
      this.voidReason = undefined;
      this.usedOverlay = false;
      this.usedLandingGuide = false;
      this.#newestTick = 0;
    });
    session.on("frame", (events) => {
      const { match, isReplay } = session;
      if (!match || isReplay || session.isBranched || match.tick <= this.#newestTick) return;
      this.#newestTick = match.tick;
      this.#follow(match);
      if (events.some(({ type }) => type === "point")) this.emit("point");
      if (events.some(({ type }) => type === "ended")) this.emit("end");
    });
  }

  /** @param {Match} match */
  #follow(match) {
    if (!this.voidReason && match.voidReason) {
      this.voidReason = match.voidReason;
      this.emit("void", this.voidReason);
      this.emit("change");
    }
    if (!this.usedOverlay && match.usedOverlay) {
      this.usedOverlay = true;
      this.emit("overlay");
    }
    if (!this.usedLandingGuide && match.usedLandingGuide) {
      this.usedLandingGuide = true;
      this.emit("guide");
    }
  }
}
