// What two devices say to each other between legs. Nothing that comes in is trusted until it has
// been through `readMessage`. docs/online.md gives the sequence.

/** @import { Side } from "../../types/core.js" */

/**
 * @typedef {{ mode: string, points: number, seed: number, leftName: string, rightName: string }} Setup
 *
 * @typedef {object} Status All that one device knows and wants. Each replaces the one before.
 * @property {"status"} type
 * @property {Setup} setup
 * @property {number} round How many rematches there have been.
 * @property {number} leg It goes up at each interruption, and the higher of the two devices' counts.
 * @property {boolean} wantsPlay
 * @property {boolean} wantsRematch
 * @property {boolean} isAway
 * @property {string} replay In base64.
 *
 * @typedef {{ type: "hello", version: string, side: Side, token: string, name: string }} Hello
 * @typedef {{ type: "bye", reason: "full" | "left" | "rubbish" | "desync" }} Bye
 * @typedef {Hello | Status | Bye} Message
 */

export const MODES = ["classic", "arcade", "power"];
export const MAX_POINTS = 99;
/** A replay of the greatest size, in base64, and a little more. */
export const MAX_MESSAGE_BYTES = 6_000_000;

/** @typedef {(value: any) => boolean} Check */

/** @type {(most: number) => Check} */
const text = (most) => (value) => typeof value === "string" && value.length <= most;
/** @type {(least: number, most: number) => Check} */
const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
/** @type {(...choices: unknown[]) => Check} */
const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) => Object.entries(fields).every(([name, check]) => check(value?.[name]));

const [count, flag, short] = [whole(0, 2 ** 32 - 1), oneOf(true, false), text(200)];
const side = oneOf("left", "right");
export const isSetup = shape({
  mode: oneOf(...MODES),
  points: whole(1, MAX_POINTS),
  seed: count,
  leftName: short,
  rightName: short,
});

const MESSAGES = [
  // Its shape never changes, so that any two versions can tell each other that they differ.
  shape({ type: oneOf("hello"), version: short, side, token: short, name: short }),
  shape({ type: oneOf("bye"), reason: oneOf("full", "left", "rubbish", "desync") }),
  shape({
    type: oneOf("status"),
    setup: isSetup,
    round: count,
    leg: count,
    wantsPlay: flag,
    wantsRematch: flag,
    isAway: flag,
    replay: text(MAX_MESSAGE_BYTES),
  }),
];

/** It is undefined for anything that no honest device would send. @type {(data: any) => Message | undefined} */
export const readMessage = (data) => (MESSAGES.some((fits) => fits(data)) ? data : undefined);
