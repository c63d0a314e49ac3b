// The ladder: which rungs are open, starting one, and the stars that it earns.

/** @import { Mode } from "../../../types/core.js" */
/** @import { Models } from "../../game/views/needs.js" */

import rungs from "./rungs.json" with { type: "json" };
import { keepStars, starsFor, storedStars } from "./stars.js";

/**
 * @typedef {object} Rung
 * @property {"drift" | "chase" | "bounce" | "idle" | "habit" | "stamina" | "middle" | "plan" | "spin"} id Stars are stored under it.
 * @property {"steep" | "bounces" | "far" | "corner"} shot The kind of shot that uses its flaw.
 * @property {{ mode: Mode, right: string, difficulty: string, points: number }} options
 * @property {{ seed: number, from: number, to: number }} demo A stretch in which `champion` wins a point with that shot.
 */
export const RUNGS = /** @type {Rung[]} */ (rungs);

/** @param {Rung} rung */
export const isBeaten = ({ id }) => storedStars(id).length > 0;

/** A win opens the next rung, and every rung below it. @param {number} index */
export const isRungOpen = (index) => index === 0 || RUNGS.slice(index - 1).some(isBeaten);

export class Ladder {
  /** What the match on show has earned, once it has ended. @type {import("./stars.js").Star[]} */
  stars = [];
  /** Those of them that the rung did not have before. @type {import("./stars.js").Star[]} */
  newStars = [];
  /** Whether the rung on show was begun with the overlay off, for its third star. */
  isBlind = false;
  /** Whether the player had the overlay on before a rung set it. @type {boolean | undefined} */
  #ownOverlay;
  #session;
  #settings;

  /** @param {Pick<Models, "session" | "settings" | "tracker">} models */
  constructor({ session, settings, tracker }) {
    this.#session = session;
    this.#settings = settings;
    session.on("match", () => {
      this.stars = [];
      this.newStars = [];
      if (session.purpose?.kind !== "rung") this.#giveOverlayBack();
    });
    // Whatever the player switches it to is their own choice, and stays.
    settings.on("toggled", (overlay) => {
      if (overlay === "predictions") this.#ownOverlay = undefined;
    });
    tracker.on("end", () => {
      const { rung } = this;
      if (!session.match || !rung) return;
      this.stars = starsFor(session.match.state(), tracker);
      this.newStars = this.stars.filter((star) => !storedStars(rung.id).includes(star));
      keepStars(rung.id, this.stars);
    });
  }

  /** The one on show, if one is. */
  get rung() {
    const { purpose } = this.#session;
    return purpose?.kind === "rung" ? RUNGS.find(({ id }) => id === purpose.id) : undefined;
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
    this.#session.start({ kind: "rung", id, seats, options: { seed: null, ...options } });
    this.isBlind = !withOverlay;
    this.#ownOverlay ??= this.#settings.isOn("predictions");
    this.#settings.showOverlay("predictions", withOverlay);
  }

  #giveOverlayBack() {
    if (this.#ownOverlay !== undefined) this.#settings.showOverlay("predictions", this.#ownOverlay);
    this.#ownOverlay = undefined;
  }
}
