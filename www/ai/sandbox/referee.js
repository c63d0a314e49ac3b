// Plays one match in which sandboxed bots take part, and says how it ended.

/** @import { Input, Options, Side } from "../../../types/core.js" */
/** @import { SandboxedBot } from "../../core/bots.js" */
/** @import { WireInput } from "../../core/input.js" */
/** @import { Seats } from "../../core/seat.js" */
/** @import { Thought } from "../../core/thoughts.js" */

import { BotError } from "../../core/bots.js";
import { SIDES } from "../../core/checks.js";
import { Match } from "../../core/match.js";
import { isOwnAi } from "../../core/seat.js";
import { messageOf } from "../../shared/util/text.js";
import { BotFault } from "./faults.js";
import { BotRuntime, newMemory } from "./runtime.js";

/**
 * @typedef {object} Job
 * @property {Options & { seed: number }} options
 * @property {Seats} seats
 * @property {boolean} [hasForesight] Whether bots are given `landing` and `predictions`.
 * @property {boolean} [isWatched] Whether to keep the replay, the thinking and the log.
 * @property {number} [maxTicks]
 *
 * @typedef {{ side: Side, reason: string, tick?: number, line?: number }} Forfeit
 * @typedef {{ tick: number, text: string }} Line
 * @typedef {{ replay: Uint8Array, thoughts: Record<Side, Map<number, Thought>>, answers: Map<number, Input>, lines: Line[] }} Recording
 * `answers` are those of the latest bot to answer at each tick, which is of use when there is only one.
 * @typedef {{ isPassed: boolean, won: number, played: number, forfeit?: Forfeit }} Mark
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
  async #load(side, { seats, options, hasForesight = false, isWatched = false }, print) {
    const terms = { side, seed: options.seed, hasForesight, isWatched, print };
    const runtime = await BotRuntime.start(this.#quickjs, this.#memories[side], terms);
    /** @type {SandboxedBot} */
    let bot;
    try {
      bot = runtime.load(seats[side]?.source ?? "");
    } catch (fault) {
      const call = () => {
        throw fault;
      };
      bot = { hasForesight, call };
    }
    return { bot, budget: runtime.budget };
  }

  /**
   * It rejects only if the sandbox itself is in trouble, which is no bot's fault.
   * @param {Job} job
   * @returns {Promise<Outcome>}
   */
  async play(job) {
    const outcome = await this.#playOnce({ ...job, isWatched: false });
    if (!job.isWatched) return outcome;
    // Reading a bot's thinking moves its count of steps a little, so the match that is recorded decides nothing.
    const forfeitTick = outcome.forfeits[0]?.tick;
    const maxTicks = forfeitTick === undefined ? job.maxTicks : forfeitTick + 1;
    const { recording } = await this.#playOnce({ ...job, maxTicks });
    return { ...outcome, recording };
  }

  /** @param {Job} job */
  async #playOnce(job) {
    const match = Match.start(job.options, job.seats);
    try {
      return await this.#playOut(match, job);
    } finally {
      match.free();
    }
  }

  /**
   * Plays one script's matches, or until it can no longer win enough. As in the workshop, it passes only if it forfeits none.
   * @param {Job[]} jobs
   * @param {number} goal
   * @returns {Promise<Mark>}
   */
  async mark(jobs, goal) {
    let won = 0;
    let played = 0;
    for (const job of jobs) {
      const { winner, forfeits } = await this.play(job);
      played++;
      if (forfeits.length > 0) return { isPassed: false, won, played, forfeit: forfeits[0] };
      if (winner && isOwnAi(job.seats[winner] ?? {})) won++;
      if (won + jobs.length - played < goal) break;
    }
    return { isPassed: won >= goal, won, played };
  }

  /** @type {(match: Match, job: Job) => Promise<Outcome>} */
  async #playOut(match, job) {
    /** @type {Line[]} */
    const lines = [];
    const budgets = [];
    /** @type {Recording["answers"]} */
    const answers = new Map();
    for (const side of SIDES) {
      if (job.seats[side]?.source === undefined) continue;
      const { bot, budget } = await this.#load(side, job, (text) => lines.push({ tick: match.tick, text }));
      /** @type {SandboxedBot["call"]} */
      const recordedCall = (row) => {
        const answer = bot.call(row);
        answers.set(match.tick, asWritten(answer.input));
        return answer;
      };
      match.attachBot(side, job.isWatched ? { ...bot, call: recordedCall } : bot);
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
      recording: job.isWatched ? { replay: match.replay(), thoughts, answers, lines } : undefined,
    };
  }
}

/**
 * @param {Side} side
 * @param {unknown} error What the bot's call threw, or why its answer was refused.
 * @param {number} tick
 * @returns {Forfeit}
 */
function forfeitOf(side, error, tick) {
  if (error instanceof BotFault) return { side, tick, reason: error.message, line: error.line };
  return { side, tick, reason: `It returned a bad input: ${messageOf(error)}.` };
}

/** An input as a bot would write it. @type {(input: WireInput) => Input} */
function asWritten({ amount, isTarget, sprint, slot }) {
  /** @type {Input} */
  const input = isTarget ? { target: amount } : { move: amount };
  if (sprint) input.sprint = true;
  if (slot !== undefined) input.use = slot ? 1 : 0;
  return input;
}
