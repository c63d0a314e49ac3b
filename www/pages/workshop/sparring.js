// A person against a bot. The bot stays in its worker, so each of its answers comes a frame late.

/** @import { State } from "../../../types/core.js" */
/** @import { PongGame } from "../../../types/element.js" */
/** @import { Forfeit, Job, Line } from "../../sandbox/referee.js" */

import { SandboxWorker } from "../../sandbox/pool.js";

/**
 * @typedef {object} Listeners
 * @property {(line: Line) => void} onLine
 * @property {(forfeit: Forfeit) => void} onForfeit
 * @property {(error: unknown) => void} onError The sandbox has failed, which is no fault of the bot's.
 */

/**
 * The bot keeps the left side, as in its other matches.
 * @param {PongGame} game
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {Listeners} listeners
 */
export function spar(game, job, signal, { onLine, onForfeit, onError }) {
  const worker = new SandboxWorker(signal);
  let latestAnswer = {};
  let isBusy = false;
  /** The tick of the bot's last call. It is undefined while the bot has to be loaded. @type {number | undefined} */
  let lastTick;

  /** @param {State} state */
  async function ask(state) {
    isBusy = true;
    // A new match has a fresh bot.
    if (lastTick === undefined || state.tick < lastTick) {
      await worker.ask((sandbox) => sandbox.loadLiveBot("left", { ...job, options: { seed: state.seed } }));
    }
    const { answer = {}, forfeit, lines } = await worker.ask((sandbox) => sandbox.callLiveBot("left", state));
    for (const text of lines) onLine({ tick: state.tick, text });
    latestAnswer = answer;
    lastTick = forfeit ? undefined : state.tick;
    isBusy = false;
    if (!forfeit) return;
    game.pause();
    onForfeit(forfeit);
  }

  /** @param {unknown} error */
  function fail(error) {
    if (signal.aborted) return;
    game.stop();
    onError(error);
  }

  /** @param {State} state */
  function bot(state) {
    if (!isBusy) ask(state).catch(fail);
    return latestAnswer;
  }

  game.stop();
  game.mode = job.options.mode ?? "classic";
  game.points = job.options.points ?? null;
  game.debug = "predictions";
  game.setBot("left", bot, { name: job.bots.left?.name });
  signal.addEventListener("abort", () => {
    game.stop();
    game.setBot("left", null);
  });
  game.play();
}
