// What a bot has said of its thinking, by tick, so that a rewound match can show it too.

import { catalogue } from "./catalogue.js";
import * as check from "./checks.js";

const THINKING_FIELDS = ["text", "target", "path", "bars"];
const MAX_CAPTION = 80;
const MAX_PATH = 64;
const MAX_BARS = 8;
const MAX_LABEL = 16;
/** A dashed line that ran on for miles would take seconds to draw. */
const FAR_OFF = 3000;

/**
 * @typedef {object} Thought
 * @property {string} text
 * @property {number | undefined} target
 * @property {number[]} path Each x and then its y.
 * @property {{ label: string, value: number }[]} bars
 */

/** @type {(what: string, value: unknown) => number} */
function place(what, value) {
  if (!Number.isFinite(value)) check.refuse(what, "a finite number", value);
  return Math.max(-FAR_OFF, Math.min(Number(value), FAR_OFF));
}

/** @type {(what: string, value: unknown, maxLength: number) => string} */
function oneLine(what, value, maxLength) {
  if (typeof value !== "string" && typeof value !== "number") check.refuse(what, "text", value);
  return `${value}`.slice(0, maxLength).replace(/\s+/g, " ");
}

/** @type {(what: string, value: unknown, shape: string, maxLength: number) => any[]} */
function list(what, value, shape, maxLength) {
  if (!Array.isArray(value)) return check.refuse(what, `a list of ${shape}`, value);
  if (value.length > maxLength) check.refuse(`${what}'s length`, `at most ${maxLength}`, value.length);
  return Array.from(value);
}

/** @param {any} bar */
function readBar(bar) {
  const isShare = typeof bar?.value === "number" && bar.value >= 0 && bar.value <= 1;
  if (!isShare) check.refuse("a value in thinking.bars", "a number from 0 to 1", bar?.value);
  return { label: oneLine("a label in thinking.bars", bar.label, MAX_LABEL), value: bar.value };
}

/** @param {any} point */
const readPoint = (point) => [place("an x in thinking.path", point?.x), place("a y in thinking.path", point?.y)];

/** A checked copy, since the bot may go on to change its own. @type {(thinking: unknown) => Thought} */
export function readThinking(thinking) {
  const { text, target, path, bars } = check.record("thinking", thinking, THINKING_FIELDS);
  return {
    text: oneLine("thinking.text", text ?? "", MAX_CAPTION),
    target: target === undefined || target === null ? undefined : place("thinking.target", target),
    path: path ? list("thinking.path", path, "{ x, y }", MAX_PATH).flatMap(readPoint) : [],
    bars: bars ? list("thinking.bars", bars, "{ label, value }", MAX_BARS).map(readBar) : [],
  };
}

export class Thoughts {
  /** @type {Map<number, Thought>} */
  byTick = new Map();
  /** How many ticks back it remembers. */
  span = 2 * 60 * catalogue.ticksPerSecond;

  /** @type {(tick: number, thought: Thought | undefined) => void} */
  note(tick, thought) {
    if (thought) this.byTick.set(tick, thought);
    if (this.byTick.size > 0) this.byTick.delete(tick - this.span);
  }
}
