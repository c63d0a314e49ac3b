/** @import { Job, Outcome } from "../ai/sandbox/referee.js" */
/** @import { Court } from "./court.jsx" */

import { SIDES } from "../core/checks.js";

/**
 * Shows a match that was played in the sandbox, with its players' faces and thinking. It waits at its start.
 * @param {Court} court
 * @param {Job} job
 * @param {Outcome} outcome
 */
export async function showRecording({ game, app: { session } }, { seats }, { recording }) {
  await game.ready;
  if (!recording) return;
  session.loadReplay(recording.replay);
  for (const side of SIDES) {
    session.match?.setThoughts(side, recording.thoughts[side]);
    if (seats[side]) session.match?.introduce(side, seats[side]);
  }
  session.emit("change");
}

/** @param {{ reason: string, line?: number, tick?: number }} forfeit */
export function describeForfeit({ line, tick, reason }) {
  const where = [line && `line ${line}`, tick !== undefined && `tick ${tick}`].filter(Boolean).join(", ");
  return where ? `At ${where}: ${reason}` : reason;
}
