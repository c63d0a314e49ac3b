// Bots run only here. The page hands over all that this needs, so it makes no request.

/** @import { Bot, Side, State } from "../../types/core.js" */
/** @import { Forfeit, Job } from "./referee.js" */

import { expose } from "comlink";
import { start } from "../core/wasm.js";
import { forfeitOf, Referee } from "./referee.js";

/** @type {Referee} */
let referee;
/** The bot that a person is playing against. @type {Bot} */
let liveBot;
/** What it has logged since its last answer. @type {string[]} */
const printed = [];

const sandbox = {
  /** @param {{ core: WebAssembly.Module, quickjs: WebAssembly.Module }} modules */
  open({ core, quickjs }) {
    start(core);
    referee = new Referee(quickjs);
  },

  /** @param {Job} job */
  play: (job) => referee.play(job),

  /** Loads a bot for a match that the page plays. @type {(side: Side, job: Job) => Promise<void>} */
  async loadLiveBot(side, job) {
    const { bot } = await referee.load(side, job, (text) => printed.push(text));
    liveBot = bot;
  },

  /** @type {(side: Side, state: State) => { answer?: object, forfeit?: Forfeit, lines: string[] }} */
  callLiveBot(side, state) {
    try {
      return { answer: liveBot(state, side), lines: printed.splice(0) };
    } catch (error) {
      return { forfeit: forfeitOf(side, error, state.tick), lines: printed.splice(0) };
    }
  },
};

/** @typedef {typeof sandbox} Sandbox */

expose(sandbox);
