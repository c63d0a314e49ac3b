/** @import { Options } from "../../types/core.js" */

import { Match } from "./match.js";

/** By this tick there have been a few returns. */
const SETTLING_TICKS = 560;

/** Plays on until the ball is half-way to the right paddle, after a tick. @type {(match: Match, earliestTick: number) => void} */
export function playToMidCourt(match, earliestTick) {
  // A bound, for a player that never gets that far.
  for (let step = 0; step < 400; step++) {
    const { ball, tick } = match.state();
    if (tick > earliestTick && ball.dx > 0 && ball.x > 220 && ball.x < 420 && ball.dy !== 0) break;
    match.advance(8);
  }
  match.takeEvents();
}

/**
 * A match between computers with its overlay on, played to a moment that shows it well: the ball
 * is half-way to the right paddle, after a few returns.
 * @param {Options | Record<string, unknown>} options
 */
export function exhibition(options) {
  const match = Match.start({ left: "champion", points: 99, seed: 4, debug: "predictions", ...options });
  // A position is a moment that someone has chosen already.
  if (options.position) return match;
  playToMidCourt(match, SETTLING_TICKS);
  return match;
}
