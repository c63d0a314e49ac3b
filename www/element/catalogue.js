import { catalogue as fromCore } from "#bindings";

/**
 * @typedef {{ name: string, about: string }} Entry
 * @typedef {object} Catalogue What the core has to offer.
 * @property {Entry[]} modes
 * @property {(Entry & { legend: Entry[] })[]} opponents
 * @property {(Entry & { icon: number[], colour: string })[]} items
 * @property {number} replayLimit In bytes.
 */

/** @type {Catalogue | undefined} */
let known;

/** @returns {Catalogue} */
export function catalogue() {
  known ??= /** @type {Catalogue} */ (fromCore());
  return known;
}

/** @param {string | null} player Such as `adaptive:3`. */
export function opponentOf(player) {
  const named = (/** @type {unknown} */ name) => catalogue().opponents.find((entry) => entry.name === name);
  return named(player) ?? named(player?.split(":")[0]);
}
