// Training runs here, an iteration at a time and only when the page asks for one.

import { expose } from "comlink";
import { loadTrainer } from "../../core/trainer.js";

/** @typedef {import("../../core/trainer.js").Moment} Moment */

const loading = loadTrainer();
/** @type {ReturnType<Awaited<typeof loading>["begin"]> | undefined} */
let run;
let runNumber = 0;

const worker = {
  /** Returns the run's number. A bad recipe throws, and leaves the run before alone. @param {Record<string, string>} recipe */
  async begin(recipe) {
    const next = (await loading).begin(recipe);
    run?.free();
    run = next;
    runNumber++;
    return runNumber;
  },

  /** It is undefined once the run is over, or another has begun. @type {(number: number) => Moment | undefined} */
  iterate: (number) => (number === runNumber ? run?.iterate() : undefined),

  /** @param {Moment["network"]} network */
  evaluate: async (network) => (await loading).evaluate(network),

  /** @type {(...given: Parameters<Awaited<typeof loading>["mapPolicy"]>) => Promise<Float32Array>} */
  mapPolicy: async (...given) => (await loading).mapPolicy(...given),
};

/** @typedef {typeof worker} TrainingWorker */

expose(worker);
