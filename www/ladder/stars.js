/** @import { Result } from "./attempt.js" */

import { progress } from "../settings/storage.js";

export const STARS = ["win", "margin", "blind"];

/** A wide margin leaves the loser with under half of the winner's points. @param {Result} result */
export function starsFor({ isWon, score, isAssisted, usedOverlay }) {
  if (!isWon || isAssisted) return [];
  return STARS.filter((star) => (star === "margin" ? 2 * score.right < score.left : star === "win" || !usedOverlay));
}

/** Every star that a rung has earned, in any match. @param {string} id */
export function storedStars(id) {
  const stored = progress.load("stars")[id];
  return STARS.filter((star) => Array.isArray(stored) && stored.includes(star));
}

/** @type {(id: string, stars: string[]) => void} */
export function keepStars(id, stars) {
  if (stars.length > 0)
    progress.save(
      "stars",
      id,
      STARS.filter((star) => [...stars, ...storedStars(id)].includes(star)),
    );
}
