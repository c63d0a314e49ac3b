// A `<pong-game>` that shows what was played in the sandbox.

/** @import { PongGame } from "../../../types/element.js" */
/** @import { Outcome } from "../../sandbox/referee.js" */
/** @import { Session } from "../../session/session.js" */

import { SIDES } from "../../core/checks.js";

/** @typedef {{ game: PongGame, session: Session }} Court */

/**
 * Returns the way to play a match with its bots' thinking. After a forfeit, it shows the court as it was then.
 * @param {Court} court
 */
export function createScreen({ game, session }) {
  /** @param {Outcome} outcome */
  return async ({ recording, forfeits }) => {
    await game.ready;
    if (!recording) return;
    game.debug = forfeits.length > 0 ? "predictions inspector" : "predictions";
    session.loadReplay(recording.replay);
    for (const side of SIDES) session.match?.setThoughts(side, recording.thoughts[side]);
    if (forfeits.length > 0) session.seek(Number.MAX_SAFE_INTEGER);
    else session.play();
  };
}
