// A person against a bot. The bot stays in its worker, so each of its answers comes a frame late.

/** @import { State } from "../../../types/core.js" */
/** @import { PongGame } from "../../../types/element.js" */
/** @import { Forfeit, Job, Line } from "../../sandbox/referee.js" */

import { STALLED, Warden } from "../../sandbox/pool.js";
import { messageOf } from "../../util/text.js";

/**
 * The bot keeps the left side, as in its other matches.
 * @param {PongGame} game
 * @param {Job} job
 * @param {{ signal: AbortSignal, onLine: (line: Line) => void, onForfeit: (forfeit: Forfeit) => void }} needs
 */
export function spar(game, job, { signal, onLine, onForfeit }) {
  const warden = new Warden(signal);
  let [latest, isBusy, lastTick] = [{}, false, Number.POSITIVE_INFINITY];

  /** @param {State} state */
  async function ask(state) {
    // A new match has a fresh bot.
    const seating = state.tick < lastTick ? { ...job, options: { seed: state.seed } } : undefined;
    [isBusy, lastTick] = [true, state.tick];
    const result = await warden.ask((arena) => arena.spar("left", seating, state));
    const stalled = { forfeit: { side: /** @type {const} */ ("left"), tick: state.tick, reason: STALLED }, lines: [] };
    const { answer = {}, forfeit, lines } = "answer" in result ? result.answer : { ...stalled, answer: {} };
    for (const text of lines) onLine({ tick: state.tick, text });
    [latest, isBusy, lastTick] = [answer, false, forfeit ? Number.POSITIVE_INFINITY : lastTick];
    if (!forfeit) return;
    game.pause();
    onForfeit(forfeit);
  }

  /** @param {State} state */
  function bot(state) {
    if (!isBusy) ask(state).catch((error) => signal.aborted || onForfeit({ side: "left", reason: messageOf(error) }));
    return latest;
  }
  game.stop();
  Object.assign(game, { mode: job.options.mode, points: job.options.points, debug: "predictions" });
  game.setBot("left", bot, { name: job.bots.left?.name });
  signal.addEventListener("abort", () => {
    game.stop();
    game.setBot("left", null);
  });
  game.play();
}
