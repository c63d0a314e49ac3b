// The ladder: which rungs are open, starting one, and the stars that it earns.

/** @import { Models } from "../views/needs.js" */

import rungs from "./rungs.json" with { type: "json" };
import { keepStars, starsFor, storedStars } from "./stars.js";

/** Every option is given, so that nothing in the settings or the address can make a rung easier. */
export const RUNGS = rungs.map(({ id, options }) => ({ id, options: { left: "human", seed: null, ...options } }));

/** @param {number} index */
export function isRungOpen(index) {
  const isBeaten = (/** @type {number} */ index) => storedStars(RUNGS[index].id).length > 0;
  return index === 0 || isBeaten(index - 1) || isBeaten(index);
}

export class Ladder {
  /** What the match on show has earned, once it has ended. @type {string[]} */
  stars = [];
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
      if (session.purpose?.kind !== "rung") this.#giveOverlayBack();
    });
    tracker.on("end", () => {
      if (!session.match || this.index === undefined) return;
      this.stars = starsFor(session.match.state(), tracker);
      keepStars(RUNGS[this.index].id, this.stars);
    });
  }

  /** The place of the rung on show, if one is. */
  get index() {
    const { purpose } = this.#session;
    return purpose?.kind === "rung" ? RUNGS.findIndex(({ id }) => id === purpose.id) : undefined;
  }

  /** @type {(index: number, withOverlay: boolean) => void} */
  play(index, withOverlay) {
    this.#session.start({ kind: "rung", ...RUNGS[index] });
    this.isBlind = !withOverlay;
    this.#ownOverlay ??= this.#settings.isOn("predictions");
    this.#settings.showOverlay("predictions", withOverlay);
  }

  #giveOverlayBack() {
    if (this.#ownOverlay !== undefined) this.#settings.showOverlay("predictions", this.#ownOverlay);
    this.#ownOverlay = undefined;
  }
}
