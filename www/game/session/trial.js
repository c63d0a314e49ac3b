// Play from here: a person takes a paddle at a moment of what is on the board.

/** @import { Side } from "../../../types/core.js" */
/** @import { Match } from "../../core/match.js" */

import { otherSide, SIDES } from "../../core/checks.js";

/** Before a person takes over, there is a countdown of this many seconds. */
export const COUNTDOWN_SECONDS = 1.8;

/** A match that goes on from the tick on show, with people at the paddles. @param {Match} match */
export function forkForPeople(match) {
  const fork = match.fork();
  const { players } = fork.describe();
  const people = SIDES.filter((side) => players[side]?.kind === "person");
  for (const side of people) fork.handOver(side, { name: players[side]?.name ?? "" });
  if (people.length === 0) fork.handOver(sideForStandIn(fork), { name: "" });
  return fork;
}

/** Between two computers, the person takes over from the one that is not being questioned. @type {(match: Match) => Side} */
function sideForStandIn(match) {
  return match.describe().players.right ? otherSide(match.findings().receiver) : "left";
}
