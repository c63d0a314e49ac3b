// Decides whether the live match on show still counts toward a record, and if not, why not. The
// best solo score, the ladder's stars and the challenge all ask here.

/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

import { catalogue } from "../../core/catalogue.js";
import { Emitter } from "../../shared/util/emitter.js";

/** @typedef {{ cause: "speed", speed: number } | { cause: "bot" }} VoidReason */

/** Before this tick no ball has been served, so the overlay has nothing to show. */
const FIRST_SERVE_TICK = catalogue.serveWait;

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
    session.on("match", () => {
      this.voidReason = undefined;
      this.usedOverlay = false;
      this.usedLandingGuide = false;
      this.#newestTick = 0;
    });
    session.on("frame", (events, speed) => {
      const { match, isReplay } = session;
      // Looking back over a match changes nothing in it.
      if (!match || isReplay || match.tick <= this.#newestTick) return;
      this.#newestTick = match.tick;
      this.#judge(speed);
      if (events.some(({ type }) => type === "point")) this.emit("point");
      if (events.some(({ type }) => type === "ended")) this.emit("end");
    });
  }

  /** Judges some ticks that are new. @param {number} speed It is 0 for a single step, in which nobody can steer. */
  #judge(speed) {
    const reason = this.voidReason ? undefined : this.#findVoidReason(speed);
    if (reason) {
      this.voidReason = reason;
      this.emit("void", reason);
      this.emit("change");
    }
    const isOverlayOn = this.#settings.isOn("predictions") || this.#settings.isOn("inspector");
    if (speed === 0 || this.#newestTick <= FIRST_SERVE_TICK) return;
    if (isOverlayOn && !this.usedOverlay) {
      this.usedOverlay = true;
      this.emit("overlay");
    }
    if (this.#settings.isOn("landing") && !this.usedLandingGuide) {
      this.usedLandingGuide = true;
      this.emit("guide");
    }
  }

  /** @type {(speed: number) => VoidReason | undefined} */
  #findVoidReason(speed) {
    const { mode, players } = this.#session.setup ?? {};
    const isInvited = (/** @type {"left" | "right"} */ side) =>
      this.#session.purpose?.seats?.[side]?.start || this.#session.purpose?.seats?.[side]?.network;
    const isIntruder = (/** @type {"left" | "right"} */ side) => players?.[side]?.kind === "script" && !isInvited(side);
    if (isIntruder("left") || isIntruder("right")) return { cause: "bot" };
    const isSlowed = speed > 0 && speed < 1;
    // Solo scores are compared with each other, so they must all be set at one speed.
    const isHurriedSolo = speed > 1 && mode === "solo";
    if (isSlowed || isHurriedSolo) return { cause: "speed", speed };
  }
}
