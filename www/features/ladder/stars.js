// A rung's three stars: what earns each, and which have been earned.

/** @import { State } from "../../../types/core.js" */
/** @import { Tracker } from "../../game/session/tracker.js" */

import { progress } from "../../shared/storage/records.js";

export const STARS = /** @type {const} */ (["win", "margin", "blind"]);
/** @typedef {(typeof STARS)[number]} Star */

/**
 * The stars that a finished match earns for the person on the left.
 * @param {State} state
 * @param {Tracker} tracker
 * @returns {Star[]}
 */
export function starsFor({ winner, score }, { voidReason, usedOverlay, usedLandingGuide }) {
  if (winner !== "left" || voidReason) return [];
  /** @type {Star[]} */
  const stars = ["win"];
  if (usedLandingGuide) return stars;
  if (score.left > 2 * score.right) stars.push("margin");
  if (!usedOverlay) stars.push("blind");
  return stars;
}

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
