// How a bot's state and answer cross into and out of its engine. The two share a small array of
// numbers, because making and reading values through QuickJS's interface costs many times more than
// the bot's own work.

/** @import { State } from "../../../types/core.js" */

/** The numbers of the state, in their order in the array. The code for both ends is made from this list. */
export const FIELDS = [
  "tick",
  "score.left",
  "score.right",
  "ball.x",
  "ball.y",
  "ball.dx",
  "ball.dy",
  "paddles.left.y",
  "paddles.left.height",
  "paddles.right.y",
  "paddles.right.height",
];
/** The places in the array after those. */
export const SLOTS = {
  isRally: FIELDS.length,
  amount: FIELDS.length + 1,
  isTarget: FIELDS.length + 2,
  sprint: FIELDS.length + 3,
  use: FIELDS.length + 4,
};
export const SLOT_COUNT = FIELDS.length + Object.keys(SLOTS).length;

const PATHS = FIELDS.map((field) => field.split("."));

/** @type {(numbers: Float64Array, state: State) => void} */
export function writeState(numbers, state) {
  for (let index = 0; index < PATHS.length; index++) {
    /** @type {any} */
    let value = state;
    for (const key of PATHS[index]) value = value?.[key];
    numbers[index] = value;
  }
  numbers[SLOTS.isRally] = Number(state.phase === "rally");
}

/** The source of an object's properties, such as `x: numbers[3], y: numbers[4]`. @param {string} prefix */
function propertiesUnder(prefix) {
  const below = FIELDS.filter((field) => field.startsWith(prefix)).map(
    (field) => field.slice(prefix.length).split(".")[0],
  );
  /** @type {(key: string) => string} */
  const property = (key) => {
    const index = FIELDS.indexOf(prefix + key);
    return index >= 0 ? `${key}: numbers[${index}]` : `${key}: { ${propertiesUnder(`${prefix}${key}.`)} }`;
  };
  return [...new Set(below)].map(property).join(", ");
}

/** The source of a function that makes a new state from the numbers. Whatever is hidden from a bot is null or empty. */
export const READ_STATE = `(numbers, seed) => ({
  ${propertiesUnder("")},
  phase: numbers[${SLOTS.isRally}] ? "rally" : "serve",
  seed, winner: null, landing: null, predictions: { left: null, right: null }, hash: "", recording: true,
})`;

/**
 * The fields that the numbers leave out, as JSON, if there are any.
 * @param {State} state
 * @param {boolean} hasForesight
 */
export function extrasOf({ paddles, pickups, hazards, landing, predictions }, hasForesight) {
  const hasMore = pickups || !paddles.right;
  if (!hasMore && !hasForesight) return undefined;
  return JSON.stringify({
    ...(hasMore && { paddles, pickups, hazards }),
    ...(hasForesight && { landing, predictions }),
  });
}
