// Why a bot forfeits, in words that a student can act on.

import { formatSteps, MAX_STEPS, STEPS_PER_CALL } from "./budget.js";

const MAX_REASON_LENGTH = 300;

export class BotFault extends Error {
  /**
   * @param {string} reason
   * @param {number} [line]
   */
  constructor(reason, line) {
    super(reason.slice(0, MAX_REASON_LENGTH));
    this.line = line;
  }
}

export const NO_DEFAULT_EXPORT =
  "It has no default export that is a function. Write: export default function (state, side) { return { target: state.ball.y }; }";
export const ENDLESS = `It seems to be in an endless loop: one call had not ended after ${formatSteps(MAX_STEPS)} steps.`;
export const STUCK = `It got stuck in a built-in function: one call had not ended after ${formatSteps(MAX_STEPS)} steps.`;

/** @param {number} steps What the latest call took. */
export const overBudget = (steps) =>
  `It has spent its budget. Its last call took ${formatSteps(steps)} steps, and it earns ${formatSteps(STEPS_PER_CALL)} a call.`;

/** What QuickJS's own words mean. @type {[RegExp, string][]} */
const ADVICE = [
  [/stack overflow|call stack|too much recursion/i, "It recursed too deeply"],
  [/out of memory/i, "It filled its 32 MB of memory"],
  [
    /read-only|not extensible|not configurable|could not delete/,
    "It tried to change a const or a built-in. Declare a variable with let, so that it can change",
  ],
  [
    /'(alert|prompt|print|document|window)' is not defined/,
    "A bot has no page. Use console.log, or return thinking: { text }",
  ],
  [/'require' is not defined/, "A bot is one file, and cannot import"],
  [/could not load module/, "A bot is one file, and cannot import"],
  [/'(module|exports)' is not defined/, "Write export default, and not module.exports"],
  [
    /'(Date|performance|setTimeout|setInterval|requestAnimationFrame)' is not defined/,
    "A bot has no clock but state.tick",
  ],
];

/** A sentence about a value that the bot, or its engine, has thrown. @param {any} thrown */
export function describeThrown(thrown) {
  const text = textOf(thrown);
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  return advice ? `${advice} (${text}).` : `${text}.`;
}

/** @param {any} thrown */
function textOf(thrown) {
  // With no memory left, QuickJS cannot even make an error.
  if (thrown === null || thrown === "") return "out of memory";
  if (typeof thrown === "string") return thrown;
  if (thrown?.message) return `${thrown.name}: ${thrown.message}`;
  return `It threw ${JSON.stringify(thrown)}`;
}
