// What devices say at an invitation's door, and to each other between legs. Nothing that comes in
// is trusted until it has been read here. docs/online.md gives the sequence.

/** @import { Side } from "../../../types/core.js" */

import { catalogue, TWO_SIDED_MODES } from "../../core/catalogue.js";

/**
 * @typedef {{ mode: (typeof MODES)[number], points: number, seed: number, leftName: string, rightName: string }} Setup
 *
 * @typedef {object} Status All that one device knows and wants. Each replaces the one before.
 * @property {"status"} type
 * @property {Setup} setup
 * @property {number} round How many rematches there have been.
 * @property {number} leg It goes up at each interruption, and the higher of the two devices' counts.
 * @property {boolean} wantsPlay
 * @property {boolean} wantsRematch
 * @property {boolean} isAway
 * @property {string} account The last ticks that it has confirmed, in base64.
 *
 * @typedef {{ type: "hello", version: string, side: Side, name: string }} Hello
 * @typedef {{ type: "bye", reason: "full" | "left" | "malformed" | "desync" }} Bye
 * @typedef {Hello | Status | Bye} Message
 *
 * @typedef {{ type: "open" } | { type: "knock", guest: string } | { type: "welcome", guest: string, inviter: string } | { type: "busy" | "seated", guest: string }} DoorMessage `guest` and `inviter` are public keys.
 *
 * @typedef {object} RoomMessage With no `proposal`, it only says that this tab is here.
 * @property {string} tab
 * @property {Side} side
 * @property {number} epoch It goes up whenever the tab's addresses may have changed.
 * @property {string} [to] A tab.
 * @property {string} [call] The id of the call that the proposal is for.
 * @property {{ sdp: string, candidates: RTCIceCandidateInit[] }} [proposal]
 */

export const MODES = TWO_SIDED_MODES;
export const MAX_POINTS = catalogue.maxPoints;
export const MAX_MESSAGE_BYTES = 16_384;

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

const count = whole(0, 2 ** 32 - 1);
const flag = oneOf(true, false);
const short = text(200);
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
  shape({ type: oneOf("hello"), version: short, side, name: short }),
  shape({ type: oneOf("bye"), reason: oneOf("full", "left", "malformed", "desync") }),
  shape({
    type: oneOf("status"),
    setup: isSetup,
    round: count,
    leg: count,
    wantsPlay: flag,
    wantsRematch: flag,
    isAway: flag,
    account: text(MAX_MESSAGE_BYTES),
  }),
];

const DOOR_MESSAGES = [
  shape({ type: oneOf("open") }),
  shape({ type: oneOf("knock", "busy", "seated"), guest: short }),
  shape({ type: oneOf("welcome"), guest: short, inviter: short }),
];

/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
const isRoomMessage = shape({
  tab: short,
  side,
  epoch: count,
  to: optional(short),
  call: optional(short),
  proposal: optional(shape({ sdp: text(MAX_MESSAGE_BYTES), candidates: Array.isArray })),
});

/** @type {(data: any) => RoomMessage | undefined} */
export const readRoomMessage = (data) => (isRoomMessage(data) ? data : undefined);

/** @type {(data: any) => DoorMessage | undefined} */
export const readDoorMessage = (data) => (DOOR_MESSAGES.some((fits) => fits(data)) ? data : undefined);

/** It is undefined for anything that no honest device would send. @type {(data: any) => Message | undefined} */
export const readMessage = (data) => (MESSAGES.some((fits) => fits(data)) ? data : undefined);
