// Whole matches are played here. The page hands over all that this needs, so it makes no request.

/** @import { Job } from "./referee.js" */

import { expose } from "comlink";
import { start } from "../../core/wasm.js";
import { Referee } from "./referee.js";

/** @type {Referee} */
let referee;

const sandbox = {
  /** @param {{ core: WebAssembly.Module, quickjs: WebAssembly.Module }} modules */
  open({ core, quickjs }) {
    start(core);
    referee = new Referee(quickjs);
  },

  /** @param {Job} job */
  play: (job) => referee.play(job),

  /** @type {Referee["mark"]} */
  mark: (jobs, goal) => referee.mark(jobs, goal),
};

/** @typedef {typeof sandbox} Sandbox */

expose(sandbox);
