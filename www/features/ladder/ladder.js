// The ladder: which rungs are open, starting one, and the stars that it earns.

/** @import { RungEntry } from "#bindings" */
/** @import { Models } from "../../game/views/needs.js" */

import { catalogue } from "../../core/catalogue.js";
import { openRungCount } from "../../core/contest.js";
import { keepStars, STARS, storedStars } from "./stars.js";

/**
 * Its id and its shot are also the keys of its texts.
 * @typedef {RungEntry & { id: "drift", shot: "steep" | "corner" }} Rung
 */
export const RUNGS = /** @type {Rung[]} */ (catalogue.rungs);

/** @param {Rung} rung */
export const isBeaten = ({ id }) => storedStars(id).length > 0;

/** @param {number} index */
export const isRungOpen = (index) => index < openRungCount(RUNGS.filter(isBeaten).map(({ id }) => id));

export class Ladder {
  /** What the match on show has earned, once it has ended. @type {import("./stars.js").Star[]} */
  stars = [];
  /** Those of them that the rung did not have before. @type {import("./stars.js").Star[]} */
  newStars = [];
  #session;

  /** @param {Pick<Models, "session" | "tracker">} models */
  constructor({ session, tracker }) {
    this.#session = session;
    session.on("match", () => {
      this.stars = [];
      this.newStars = [];
    });
    tracker.on("end", () => {
      const { rung } = this;
      if (!session.match || !rung) return;
      this.stars = STARS.filter((star) => session.match?.stars().includes(star));
      this.newStars = this.stars.filter((star) => !storedStars(rung.id).includes(star));
      keepStars(rung.id, this.stars);
    });
  }

  /** The one on show, if one is. */
  get rung() {
    const { purpose } = this.#session;
    return purpose?.kind === "rung" ? RUNGS.find(({ id }) => id === purpose.id) : undefined;
  }

  /** Whether the rung on show was begun with the overlay off, for its third star. */
  get isBlind() {
    return this.#session.purpose?.overlays?.predictions === false;
  }

  /** Whether the player has just won a point with the shot that this rung teaches. */
  get hasUsedFlaw() {
    const decided = this.#session.match?.story().rallies.filter(({ scorer }) => scorer);
    const latest = decided?.at(-1);
    return latest?.scorer === "left" && latest.winningShot.some((kind) => kind === this.rung?.shot);
  }

  /** @type {(rung: Rung, withOverlay: boolean) => void} */
  play({ id, options }, withOverlay) {
    // Every option is given, so that nothing in the settings or the address can make a rung easier.
    const seats = this.#session.lineup.seatsAgainst(options.right);
    this.#session.start({ kind: "rung", id, seats, options: { ...options }, overlays: { predictions: withOverlay } });
  }
}
