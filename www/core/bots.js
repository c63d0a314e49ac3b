// The bots that sit in one match: asking them for their inputs, and keeping what they say of their thinking.

/** @import { Bot, Side, State } from "../../types/core.js" */
/** @import { WireInput } from "./input.js" */
/** @import { Thought } from "./thoughts.js" */

import { messageOf } from "../shared/util/text.js";
import * as check from "./checks.js";
import { readThinking, Thoughts } from "./thoughts.js";

/**
 * A bot in a sandbox. It is given the state as a row of numbers, and checks its own answer.
 * @typedef {object} SandboxedBot
 * @property {boolean} hasForesight Whether it is given `landing` and `predictions`.
 * @property {(row: Float64Array) => { input: WireInput, thought?: Thought }} call
 *
 * @typedef {Bot | SandboxedBot} AnyBot
 */

/** A bot has thrown, or has returned a bad input. */
export class BotError extends Error {
  /** The error of each bot that failed at that tick, this one included. @type {BotError[]} */
  atSameTick = [];

  /** @type {Side} */
  side;

  /** @param {Side} side @param {string} fault @param {unknown} cause */
  constructor(side, fault, cause) {
    super(`The ${side} bot ${fault}: ${messageOf(cause)}`, { cause });
    this.side = side;
  }
}

export class Bots {
  /** @type {Record<Side, AnyBot | null>} */
  #bySide = { left: null, right: null };
  /** The sides whose bot has been warned about. @type {Set<Side>} */
  #warned = new Set();
  /** The bots that are still being started. @type {Set<Promise<void>>} */
  #starting = new Set();
  #match;
  thoughts = { left: new Thoughts(), right: new Thoughts() };
  /** Whether one of them is running at this moment. */
  isCalling = false;

  /**
   * @param {object} match
   * @param {() => State} match.state
   * @param {() => number} match.tick
   * @param {(hasForesight: boolean) => Float64Array} match.row
   * @param {(side: Side, input: WireInput) => void} match.send
   * @param {(message: string) => void} match.warn
   */
  constructor(match) {
    this.#match = match;
  }

  /** @param {Side} side */
  has(side) {
    return this.#bySide[side] !== null;
  }

  /** @type {(side: Side, bot: AnyBot | Promise<AnyBot> | null) => void} */
  set(side, bot) {
    this.#warned.delete(side);
    if (!(bot instanceof Promise)) {
      this.#bySide[side] = bot;
      return;
    }
    const standIn = () => ({});
    this.#bySide[side] = standIn;
    const starting = bot.then((started) => {
      this.#starting.delete(starting);
      // The side may have been given to another meanwhile.
      if (this.#bySide[side] === standIn) this.#bySide[side] = started;
    });
    this.#starting.add(starting);
  }

  /** Seats the same functions as another match has, with what they have thought so far. @param {Bots} other */
  copy(other) {
    for (const side of check.SIDES) {
      this.set(side, other.#bySide[side]);
      this.thoughts[side].byTick = new Map(other.thoughts[side].byTick);
    }
  }

  get areLoading() {
    return this.#starting.size > 0;
  }

  /** Asks every bot, even if one fails, and then throws the first failure. */
  ask() {
    const errors = [];
    for (const side of check.SIDES) {
      const bot = this.#bySide[side];
      if (!bot) continue;
      let fault = "threw an error";
      try {
        this.isCalling = true;
        if (typeof bot === "function") {
          const answer = bot(this.#match.state(), side);
          fault = "returned a bad input";
          this.#take(side, this.#readAnswer(side, answer));
        } else {
          const answer = bot.call(this.#match.row(bot.hasForesight));
          fault = "returned a bad input";
          this.#take(side, answer);
        }
      } catch (cause) {
        errors.push(new BotError(side, fault, cause));
      } finally {
        this.isCalling = false;
      }
    }
    if (errors.length === 0) return;
    errors[0].atSameTick = errors;
    throw errors[0];
  }

  /** @type {(side: Side, answer: any) => ReturnType<SandboxedBot["call"]>} */
  #readAnswer(side, answer) {
    const input = check.input(answer, "thinking");
    this.#warnIfUndefined(side, answer);
    return { input, thought: answer.thinking ? readThinking(answer.thinking) : undefined };
  }

  /** @type {(side: Side, answer: ReturnType<SandboxedBot["call"]>) => void} */
  #take(side, { input, thought }) {
    if (thought || this.thoughts[side].byTick.size > 0) this.thoughts[side].note(this.#match.tick(), thought);
    // A bot may have given its own seat back.
    if (this.has(side)) this.#match.send(side, input);
  }

  /** @type {(side: Side, input: Record<string, unknown>) => void} */
  #warnIfUndefined(side, input) {
    if (input.move !== undefined || input.target !== undefined || this.#warned.has(side)) return;
    const field = ["target", "move"].find((field) => field in input);
    if (!field) return;
    this.#warned.add(side);
    this.#match.warn(
      `The ${side} bot returned { ${field}: undefined }, so it stands still. Return a number, or {} to stay.`,
    );
  }
}
