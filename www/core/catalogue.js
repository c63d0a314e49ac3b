// What the core has to offer, and its constants. The build writes them out from src/web/catalogue.rs.

import { catalogue } from "../../build/catalogue.js";

export { catalogue };

/** @param {string} player Such as `adaptive:3`. */
export function opponentOf(player) {
  const named = (/** @type {string} */ name) => catalogue.opponents.find((entry) => entry.name === name);
  return named(player) ?? named(player.split(":")[0]);
}
