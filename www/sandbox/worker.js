// Bots run only here. The page can end a worker that has stopped answering.

/** @import { Side, State } from "../../types/core.js" */
/** @import { Forfeit, Job } from "./referee.js" */

import quickjsAddress from "@jitl/quickjs-wasmfile-release-sync/wasm";
import { expose } from "comlink";
import { init } from "../core/load.js";
import { forfeitOf, Referee } from "./referee.js";

const MILLISECONDS_BETWEEN_BEATS = 200;

const ready = Promise.all([fetch(quickjsAddress).then((response) => response.arrayBuffer()), init()])
  .then(([bytes]) => WebAssembly.compile(bytes))
  .then((quickjs) => new Referee(quickjs));

/** The bot that a person is playing against. @type {((state: State) => object) | undefined} */
let sparring;
/** @type {string[]} */
const printed = [];

const arena = {
  open: () => ready.then(() => {}),

  /** A careful match names each bot before it runs, which is slow. @param {Job} job @param {boolean} isCareful */
  async play(job, isCareful) {
    let lastBeat = 0;
    return (await ready).play(job, (call) => {
      if (!isCareful && performance.now() - lastBeat < MILLISECONDS_BETWEEN_BEATS) return;
      lastBeat = performance.now();
      postMessage({ running: call });
    });
  },

  /** One call of a live match's bot. @type {(side: Side, job: Job | undefined, state: State) => Promise<{ answer?: object, forfeit?: Forfeit, lines: string[] }>} */
  async spar(side, job, state) {
    try {
      if (job) sparring = await (await ready).seat(side, job, (text) => printed.push(text));
      return { answer: sparring?.(state), lines: printed.splice(0) };
    } catch (error) {
      return { forfeit: forfeitOf(side, error, state.tick), lines: printed.splice(0) };
    }
  },
};

/** @typedef {typeof arena} Arena */

expose(arena);
