// Training runs here, an iteration at a time and only when the page asks for one.

import { expose } from "comlink";
import { BotRuntime, newMemory } from "../../ai/sandbox/runtime.js";
import { loadTrainer } from "../../core/trainer.js";
import { messageOf } from "../../shared/util/text.js";

/** @typedef {import("../../core/trainer.js").Moment} Moment */

/** @typedef {{ start?: Uint8Array, rival?: Uint8Array, bot?: { source: string, quickjs: WebAssembly.Module } }} Company */

const loading = loadTrainer();
/** @type {ReturnType<Awaited<typeof loading>["begin"]> | undefined} */
let run;
let runNumber = 0;

/** A bot may remember things, so each environment has its own copy. @param {NonNullable<Company["bot"]>} bot */
async function teacherFrom({ source, quickjs }) {
  const terms = /** @type {const} */ ({ side: "right", seed: 0, hasForesight: false, isWatched: false, print() {} });
  const runtime = await BotRuntime.start(quickjs, newMemory(), terms);
  /** @type {ReturnType<BotRuntime["load"]>[]} */
  const copies = [];
  /** @type {import("../../core/trainer.js").Company["teacher"]} */
  const teacher = (environment, row) => {
    try {
      copies[environment] ??= runtime.load(source);
      return copies[environment].call(row).input;
    } catch (fault) {
      throw new Error(`The bot has failed, so this run has stopped. ${messageOf(fault)}`);
    }
  };
  return teacher;
}

const worker = {
  /** Returns the run's number. A bad recipe throws, and leaves the run before alone. @type {(recipe: Record<string, string>, company?: Company) => Promise<number>} */
  async begin(recipe, { start, rival, bot } = {}) {
    const next = (await loading).begin(recipe, { start, rival, teacher: bot && (await teacherFrom(bot)) });
    run?.free();
    run = next;
    runNumber++;
    return runNumber;
  },

  /** It is undefined once the run is over, or another has begun. @type {(number: number) => Moment | undefined} */
  iterate: (number) => (number === runNumber ? run?.iterate() : undefined),

  /** @param {Moment["network"]} network */
  evaluate: async (network) => (await loading).evaluate(network),

  /** @type {(network: Uint8Array, mode: string) => Promise<Moment["network"]>} */
  withMode: async (network, mode) => Uint8Array.from((await loading).withMode(network, mode)),

  /** @type {(...given: Parameters<Awaited<typeof loading>["wins"]>) => Promise<boolean>} */
  wins: async (...given) => (await loading).wins(...given),

  /** @type {(...given: Parameters<Awaited<typeof loading>["mapPolicy"]>) => Promise<Float32Array>} */
  mapPolicy: async (...given) => (await loading).mapPolicy(...given),
};

/** @typedef {typeof worker} TrainingWorker */

expose(worker);
