// The choices that a run can be given, and how a run is named after them.

/** @import { Recipe } from "./runs.js" */

import arcadeChanges from "./arcade-recipe.json" with { type: "json" };

/** @type {Recipe} */
export const STANDARD = {
  mode: "classic",
  reward: "hints",
  teacher: "adaptive:0",
  size: "16",
  rate: "0.001",
  lessons: "60",
  seed: "1",
};
/** Its network beats the sharpest Adaptive in `arcade`, which the built-in Neural cannot. @type {Recipe} */
export const ARCADE = { ...STANDARD, ...arcadeChanges };

/** @type {Record<string, string>} */
export const TEACHERS = {
  "adaptive:0": "Sharp Adaptive",
  "adaptive:8": "Middling Adaptive",
  "adaptive:16": "Sloppy Adaptive",
  linear: "Linear",
  follower: "Follower",
  champion: "Champion",
  self: "Its earlier selves",
};

/** How a run's label names each choice. @type {Record<string, (value: string) => string>} */
const LABELS = {
  mode: (mode) => mode,
  reward: () => "points only",
  teacher: (name) => (name === "self" ? "self-play" : `taught by ${TEACHERS[name]}`),
  size: (units) => `${units} units`,
  rate: (rate) => `rate ${rate}`,
  lessons: (lessons) => `${lessons} lessons`,
  seed: (seed) => `seed ${seed.trim()}`,
};

/** It names whatever differs from the standard recipe. @type {(recipe: Recipe, extras?: string[]) => string} */
export function labelOf(recipe, extras = []) {
  const changes = Object.keys(LABELS).filter((name) => recipe[name].trim() !== STANDARD[name]);
  return [...changes.map((name) => LABELS[name](recipe[name])), ...extras].join(", ") || "standard";
}
