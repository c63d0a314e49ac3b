// The stars that each rung has earned.

import { catalogue } from "../../core/catalogue.js";
import { progress } from "../../shared/storage/records.js";

/** @typedef {"win" | "margin" | "blind"} Star */
export const STARS = /** @type {Star[]} */ (catalogue.stars);

/** Every star that a rung has earned, in any match. @param {string} id */
export function storedStars(id) {
  const stored = progress.load("stars")[id];
  return STARS.filter((star) => Array.isArray(stored) && stored.includes(star));
}

/** @type {(id: string, stars: string[]) => void} */
export function keepStars(id, stars) {
  if (stars.length === 0) return;
  const earned = new Set([...stars, ...storedStars(id)]);
  const inOrder = STARS.filter((star) => earned.has(star));
  progress.save("stars", id, inOrder);
}
