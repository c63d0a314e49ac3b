/** @import { Rung } from "./ladder.js" */

import { Match } from "../../core/match.js";

/**
 * Plays a rung's demonstration to its last tick. A champion takes the person's place, and since it
 * does so as a person, only the rung's own opponent shows its thinking.
 * @param {Rung} rung
 */
export function playDemo({ options, demo: { seed, to } }) {
  const teacher = Match.start({ ...options, left: "champion", seed });
  const match = Match.start({ ...options, left: "human", seed, debug: "predictions" });
  while (match.tick < to && !match.isFinished) {
    teacher.advance(1);
    match.input("left", { target: teacher.state().paddles.left.y });
    match.advance(1);
  }
  teacher.free();
  return match;
}
