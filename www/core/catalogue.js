// What the core has to offer, and its constants. The build writes them out from src/web/catalogue.rs.

/** @import { ModeEntry } from "../../build/learn.js" */
/** @import { Player } from "../../types/core.js" */

import { catalogue } from "../../build/catalogue.js";

export { catalogue };

/** @param {string} player Such as `adaptive:3`. */
export function opponentOf(player) {
  const named = (/** @type {string} */ name) => catalogue.opponents.find((entry) => entry.name === name);
  return named(player) ?? named(player.split(":")[0]);
}

/** The public list. It is made anew for each caller, who may change it. @type {typeof import("../../types/core.js").opponents} */
export function opponents() {
  const describe = (/** @type {(typeof catalogue.opponents)[number]} */ { name, title, about, parameters }) => ({
    name: /** @type {Player} */ (name),
    title,
    about,
    parameters: structuredClone(parameters),
  });
  return catalogue.opponents.map(describe);
}

/** What a mode has. A name that is no mode's gives the default one. @param {string | undefined} name */
export const modeOf = (name) =>
  catalogue.modes.find((mode) => mode.name === name) ?? /** @type {ModeEntry} */ (catalogue.modes.at(0));

/** The names of the modes in which two play each other. */
export const TWO_SIDED_MODES = catalogue.modes.filter(({ hasRightSide }) => hasRightSide).map(({ name }) => name);
