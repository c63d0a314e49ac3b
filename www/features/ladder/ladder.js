// The ladder: which rungs are open, starting one, and the stars that it earns.

/** @import { RungEntry } from "#bindings" */
/** @import { Models } from "../../game/views/needs.js" */

import { catalogue } from "../../core/catalogue.js";
import { openRungCount, rungSeed } from "../../core/contest.js";
import { progress } from "../../shared/storage/records.js";
import { keepStars, STARS, storedStars } from "./stars.js";

/**
 * Its shot is also the key of some texts.
 * @typedef {RungEntry & { shot: "steep" | "corner" | "far" }} Rung
 */
export const RUNGS = /** @type {Rung[]} */ (catalogue.rungs);

/** @param {Rung} rung */
export const isBeaten = ({ id }) => storedStars(id).length > 0;

/** @param {number} index */
export const isRungOpen = (index) => index < openRungCount(RUNGS.filter(isBeaten).map(({ id }) => id));

/** The key of the text that says what is wrong with its opponent. @param {Rung} rung */
export const flawKey = (rung) => /** @type {"rung.1"} */ (`rung.${RUNGS.indexOf(rung) + 1}`);

/** Practice is offered again after this many losses in a row. */
const LOSSES_BEFORE_PRACTICE = 2;

export class Ladder {
  /** The losses on each rung since it was last won or practised, by its id. @type {Record<string, number>} */
  #losses = {};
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
      const isLost = session.match.state().winner === "right";
      this.#losses[rung.id] = isLost ? (this.#losses[rung.id] ?? 0) + 1 : 0;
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

  /** Whether practice should come before the next match on a rung. @param {Rung} rung */
  needsPractice(rung) {
    const isNew = !isBeaten(rung) && !(rung.id in this.#losses) && !progress.load("learned")[`practice ${rung.id}`];
    return isNew || this.#losses[rung.id] >= LOSSES_BEFORE_PRACTICE;
  }

  /** @param {Rung} rung */
  notePractice(rung) {
    this.#losses[rung.id] = 0;
    progress.save("learned", `practice ${rung.id}`, true);
  }

  /** @type {(rung: Rung, withOverlay: boolean) => void} */
  play(rung, withOverlay) {
    const { id, options } = rung;
    const drawSeed = () => rungSeed(RUNGS.indexOf(rung));
    // Every option is given, so that nothing in the settings or the address can make a rung easier.
    const seats = this.#session.lineup.seatsAgainst(options.right);
    this.#session.start({
      kind: "rung",
      id,
      seats,
      options: { ...options },
      drawSeed,
      overlays: { predictions: withOverlay },
    });
  }
}
