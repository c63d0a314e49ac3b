// Plays one match in which sandboxed bots take part, and says how it ended.

/** @import { Bot, Options, Side } from "../../types/core.js" */
/** @import { Thought } from "../core/thoughts.js" */

import { BotError } from "../core/bots.js";
import { SIDES } from "../core/checks.js";
import { Match } from "../core/match.js";
import { messageOf } from "../util/text.js";
import { BotFault } from "./faults.js";
import { BotRuntime, newMemory } from "./runtime.js";

/**
 * @typedef {{ name: string, source: string }} Script
 * @typedef {object} Job
 * @property {Options & { seed: number }} options
 * @property {Partial<Record<Side, Script>>} bots
 * @property {boolean} [hasForesight] Whether bots are given `landing` and `predictions`.
 * @property {boolean} [isWatched] Whether to keep the replay, the thinking and the log.
 * @property {number} [maxTicks]
 *
 * @typedef {{ side: Side, reason: string, tick?: number, line?: number }} Forfeit
 * @typedef {{ tick: number, text: string }} Line
 * @typedef {{ replay: Uint8Array, thoughts: Record<Side, Map<number, Thought>>, lines: Line[] }} Recording
 * @typedef {object} Outcome
 * @property {Record<Side, number>} score
 * @property {Side | null} winner It is null if both forfeit.
 * @property {Forfeit[]} forfeits
 * @property {Partial<Record<Side, number>>} [meanSteps] The work that each bot did in a call.
 * @property {Recording} [recording]
 */

export class Referee {
  #quickjs;
  #memories = { left: newMemory(), right: newMemory() };

  /** @param {WebAssembly.Module} quickjs */
  constructor(quickjs) {
    this.#quickjs = quickjs;
  }

  /**
   * Loads a side's bot, which can be called until that side's next is loaded. A bot that fails to
   * load fails in its first call instead, so that it is judged at the same tick as its opponent.
   * @param {Side} side
   * @param {Job} job
   * @param {(text: string) => void} print
   */
  async load(side, { bots, options, hasForesight = false }, print) {
    const runtime = await BotRuntime.start(this.#quickjs, this.#memories[side]);
    /** @type {Bot} */
    let bot = (state) => runtime.call(state);
    try {
      runtime.load(bots[side]?.source ?? "", { side, seed: options.seed, hasForesight, print });
    } catch (fault) {
      bot = () => {
        throw fault;
      };
    }
    return { bot, budget: runtime.budget };
  }

  /**
   * It rejects only if the sandbox itself is in trouble, which is no bot's fault.
   * @param {Job} job
   * @returns {Promise<Outcome>}
   */
  async play(job) {
    const match = Match.start(job.options);
    try {
      return await this.#playOut(match, job);
    } finally {
      match.free();
    }
  }

  /** @type {(match: Match, job: Job) => Promise<Outcome>} */
  async #playOut(match, job) {
    /** @type {Line[]} */
    const lines = [];
    const budgets = [];
    for (const side of SIDES.filter((side) => job.bots[side])) {
      const { bot, budget } = await this.load(side, job, (text) => lines.push({ tick: match.tick, text }));
      match.setBot(side, bot, { name: job.bots[side]?.name });
      if (job.isWatched) match.thoughts[side].span = Number.POSITIVE_INFINITY;
      budgets.push({ side, budget });
    }

    /** @type {Forfeit[]} */
    let forfeits = [];
    try {
      match.advance(job.maxTicks ?? Number.MAX_SAFE_INTEGER);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      forfeits = error.atSameTick.map(({ side, cause }) => forfeitOf(side, cause, match.tick));
    }

    const { score, winner } = match.state();
    const innocent = SIDES.find((side) => forfeits.every((forfeit) => forfeit.side !== side)) ?? null;
    const thoughts = { left: match.thoughts.left.byTick, right: match.thoughts.right.byTick };
    return {
      score,
      winner: forfeits.length > 0 ? innocent : winner,
      forfeits,
      meanSteps: Object.fromEntries(budgets.map(({ side, budget }) => [side, budget.meanSteps])),
      recording: job.isWatched ? { replay: match.replay(), thoughts, lines } : undefined,
    };
  }
}

/**
 * @param {Side} side
 * @param {unknown} error What the bot's call threw, or why its answer was refused.
 * @param {number} tick
 * @returns {Forfeit}
 */
export function forfeitOf(side, error, tick) {
  if (error instanceof BotFault) return { side, tick, reason: error.message, line: error.line };
  return { side, tick, reason: `It returned a bad input: ${messageOf(error)}.` };
}
