// The core's rules for the ladder and the challenge. It must have loaded.

/** @import { ContestOptions } from "#bindings" */

import { challenge, open_rungs } from "#bindings";
import { report } from "./report.js";

/** How many rungs are open. @param {string[]} beatenIds */
export const openRungCount = (beatenIds) => open_rungs(beatenIds);

/** @type {(date: string) => ContestOptions} The date is such as `2027-01-31`. */
export function challengeOf(date) {
  const [year, month, day] = date.split("-").map(Number);
  return report((target) => challenge(target, year, month, day));
}
