// What a bot has said of its thinking, by tick, so that a rewound match can show it too.

import { catalogue } from "./catalogue.js";
import * as check from "./checks.js";

const MAX_CAPTION = 80;
const MAX_PATH = 64;
/** A dashed line that ran on for miles would take seconds to draw. */
const FAR_OFF = 3000;

/** @typedef {{ text: string, target: number | undefined, path: number[] }} Thought The path is each x and then its y. */

/** @type {(what: string, value: unknown) => number} */
function place(what, value) {
  if (!Number.isFinite(value)) check.refuse(what, "a finite number", value);
  return Math.max(-FAR_OFF, Math.min(Number(value), FAR_OFF));
}

/** A checked copy, since the bot may go on to change its own. @type {(thinking: unknown) => Thought} */
export function readThinking(thinking) {
  const { text, target, path } = check.record("thinking", thinking, ["text", "target", "path"]);
  const caption = text ?? "";
  const points = path ?? [];
  if (typeof caption !== "string" && typeof caption !== "number") check.refuse("thinking.text", "text", text);
  if (!Array.isArray(points)) check.refuse("thinking.path", "a list of { x, y }", path);
  if (points.length > MAX_PATH) check.refuse("thinking.path's length", `at most ${MAX_PATH}`, points.length);
  return {
    text: `${caption}`.slice(0, MAX_CAPTION).replace(/\s+/g, " "),
    target: (target ?? undefined) === undefined ? undefined : place("thinking.target", target),
    path: Array.from(points).flatMap((at) => [
      place("an x in thinking.path", at?.x),
      place("a y in thinking.path", at?.y),
    ]),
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
