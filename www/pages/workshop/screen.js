// A `<pong-game>` that shows what was played in the sandbox.

/** @import { PongGame } from "../../../types/element.js" */
/** @import { Outcome } from "../../sandbox/referee.js" */

import { SIDES } from "../../core/checks.js";
import { sessionOf } from "../../element/pong-game.js";

/** Plays a match with its bots' thinking. After a forfeit, it shows the court as it was then. @type {(game: PongGame, outcome: Outcome) => Promise<void>} */
export async function screen(game, { footage, forfeits }) {
  await game.ready;
  const session = sessionOf(game);
  if (!footage) return session.stop();
  game.debug = forfeits.length > 0 ? "predictions inspector" : "predictions";
  session.loadReplay(footage.replay);
  for (const side of SIDES) if (session.match) session.match.thoughts[side].byTick = footage.thoughts[side];
  if (forfeits.length > 0) session.seek(Number.MAX_SAFE_INTEGER);
  else session.play();
}
