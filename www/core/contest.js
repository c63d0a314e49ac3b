// The core's rules for the ladder and the challenge. It must have loaded.

/** @import { ContestOptions } from "#bindings" */

import { challenge, open_rungs, rung_seed } from "#bindings";
import { report } from "./report.js";

/** How many rungs are open. @param {string[]} beatenIds */
export const openRungCount = (beatenIds) => open_rungs(beatenIds);

/** A random seed for a match on a rung. @param {number} index */
export const rungSeed = (index) => rung_seed(index, crypto.getRandomValues(new Uint32Array(1))[0]);

/** @type {(date: string) => ContestOptions} The date is such as `2027-01-31`. */
export function challengeOf(date) {
  const [year, month, day] = date.split("-").map(Number);
  return report((target) => challenge(target, year, month, day));
}
