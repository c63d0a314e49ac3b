// Plays one match in which bots from cells take part, and says how it ended.

/** @import { Options, Side } from "../../types/core.js" */
/** @import { Thought } from "../core/thoughts.js" */

import { SIDES } from "../core/checks.js";
import { Match } from "../core/match.js";
import { messageOf } from "../util/text.js";
import { BotFault, Cell } from "./cell.js";

/**
 * @typedef {{ name: string, source: string }} Script
 * @typedef {object} Job
 * @property {Options & { seed: number }} options
 * @property {Partial<Record<Side, Script>>} bots
 * @property {boolean} [hasForesight] Whether bots are given `landing` and `predictions`.
 * @property {boolean} [isWatched] Whether to keep the replay, the thinking and the log.
 * @property {number} [maxTicks]
 *
 * @typedef {{ side: Side, tick?: number }} Call One with no tick runs the bot's module.
 * @typedef {{ side: Side, reason: string, tick?: number, line?: number }} Forfeit
 * @typedef {{ tick: number, text: string }} Line
 * @typedef {{ replay: Uint8Array, thoughts: Record<Side, Map<number, Thought>>, lines: Line[] }} Footage
 * @typedef {{ score: Record<Side, number>, winner: Side | null, forfeits: Forfeit[], footage?: Footage }} Outcome
 */

export const MAX_LINES = 200;
/** Built-in functions use no fuel, so a bot that leans on slow ones is stopped by the clock. */
const MAX_MILLISECONDS_PER_MATCH = 30_000;

export class Referee {
  #cells;

  /** @param {WebAssembly.Module} quickjs */
  constructor(quickjs) {
    this.#cells = { left: new Cell(quickjs), right: new Cell(quickjs) };
  }

  /**
   * A bot that can be called, until that side's next.
   * @type {(side: Side, job: Job, print: (text: string) => void, onCall?: (call: Call) => void) => Promise<ReturnType<Cell["load"]>>}
   */
  async seat(side, { bots, options: { seed }, hasForesight = false, isWatched }, print, onCall) {
    await this.#cells[side].clear();
    onCall?.({ side });
    const terms = { side, seed, hasForesight, maxLines: isWatched ? MAX_LINES + 1 : 0, print };
    return this.#cells[side].load(bots[side]?.source ?? "", terms);
  }

  /** `onCall` is told each time that a bot is about to run. @type {(job: Job, onCall?: (call: Call) => void) => Promise<Outcome>} */
  async play(job, onCall) {
    const match = Match.start(job.options);
    const [forfeits, lines] = [/** @type {Forfeit[]} */ ([]), /** @type {Line[]} */ ([])];
    /** @type {(side: Side, error: unknown) => void} */
    const forfeit = (side, error) => forfeits.push(forfeitOf(side, error, match.raw.tick()));
    const print = (/** @type {string} */ text) => void lines.push({ tick: match.raw.tick(), text });

    for (const side of SIDES.filter((side) => job.bots[side])) {
      try {
        const bot = timed(await this.seat(side, job, print, onCall));
        const call = (/** @type {any} */ state) => {
          onCall?.({ side, tick: state.tick });
          return bot(state);
        };
        match.setBot(side, call, { name: job.bots[side]?.name });
        if (job.isWatched) match.thoughts[side].span = Number.POSITIVE_INFINITY;
      } catch (error) {
        forfeit(side, error);
      }
    }
    try {
      if (forfeits.length === 0) match.advance(job.maxTicks ?? Number.MAX_SAFE_INTEGER);
    } catch (error) {
      forfeit(Object(error).side, Object(error).cause);
    }

    const { score, winner } = match.state();
    const thoughts = { left: match.thoughts.left.byTick, right: match.thoughts.right.byTick };
    const footage = job.isWatched ? { replay: match.replay(), thoughts, lines } : undefined;
    match.free();
    return { ...(forfeits.length > 0 ? awarded(forfeits) : { winner, forfeits }), score, footage };
  }
}

/** @type {(side: Side, error: unknown, tick: number) => Forfeit} */
export const forfeitOf = (side, error, tick) =>
  error instanceof BotFault
    ? { side, tick, reason: error.message, line: error.line }
    : { side, tick, reason: `It returned a bad input: ${messageOf(error)}.` };

/** @param {Forfeit[]} forfeits */
const awarded = (forfeits) => ({
  forfeits,
  winner: SIDES.find((side) => forfeits.every((it) => it.side !== side)) ?? null,
});

/** @type {<Given, Answer>(bot: (state: Given) => Answer) => (state: Given) => Answer} */
function timed(bot) {
  let spent = 0;
  return (state) => {
    if (spent > MAX_MILLISECONDS_PER_MATCH) throw new BotFault("It took over 30 s of thinking in one match.");
    const start = performance.now();
    const answer = bot(state);
    spent += performance.now() - start;
    return answer;
  };
}
