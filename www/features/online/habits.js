// The name, mode and length that a player last chose for a match with a friend.

/** @import { Setup } from "./protocol.js" */

import { parseOption } from "../../core/options.js";
import { preferences } from "../../shared/storage/records.js";
import { MAX_POINTS, MODES } from "./protocol.js";

/** @typedef {{ name?: string, mode?: Setup["mode"], points?: number }} Habits */

/** @returns {Habits} */
export function loadHabits() {
  const { name, mode, points } = Object(preferences.load("settings").online);
  return {
    name: typeof name === "string" ? parseOption("leftName", name) : undefined,
    mode: MODES.find((each) => each === mode),
    points: Number.isInteger(points) && points >= 1 && points <= MAX_POINTS ? points : undefined,
  };
}

/** @param {Habits} changes */
export function saveHabits(changes) {
  preferences.save("settings", "online", { ...loadHabits(), ...changes });
}
