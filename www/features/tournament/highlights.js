// Two good bots can rally for minutes, and a lesson has a quarter of an hour for its final. So the
// middle of a long rally is left out.

import { catalogue } from "../../core/catalogue.js";

/** How much of each point is shown: from its start, and before its end. */
const OPENING_TICKS = 4 * catalogue.ticksPerSecond;
const ENDING_TICKS = 12 * catalogue.ticksPerSecond;
/** A shorter cut would not be worth the jolt. */
const MIN_CUT_TICKS = 2 * catalogue.ticksPerSecond;

/**
 * The stretches of a match to leave out.
 * @param {number[]} pointTicks The tick at which each point was scored.
 */
export function cutsFor(pointTicks) {
  const cuts = pointTicks.map((end, index) => {
    const start = pointTicks[index - 1] ?? 0;
    return { from: start + OPENING_TICKS, to: end - ENDING_TICKS };
  });
  return cuts.filter(({ from, to }) => to - from >= MIN_CUT_TICKS);
}
