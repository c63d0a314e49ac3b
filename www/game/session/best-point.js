/** @import { Session } from "./session.js" */

import { SIDES } from "../../core/checks.js";

/**
 * The longest rally, and of those the latest.
 * @template {{ hits: number }} Rally
 * @param {Rally[]} rallies
 */
export const longestOf = (rallies) =>
  rallies.reduce((longest, rally) => (rally.hits >= longest.hits ? rally : longest), rallies[0]);

/** The longest rally that the player has won, or if they have won none, the longest of all. @param {Session} session */
export function bestPoint({ match, setup, people }) {
  const rallies = match?.story().rallies ?? [];
  // Nobody steers a replay, so its player is whoever was a person in it.
  const own = people.length > 0 ? people : SIDES.filter((side) => setup?.players[side]?.kind === "person");
  const won = rallies.filter(({ scorer }) => scorer && own.includes(scorer));
  return longestOf(won.length > 0 ? won : rallies);
}
