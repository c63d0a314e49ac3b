// The types of arguments are checked here. Rust judges their values, except for integers, which
// wasm-bindgen would silently turn from NaN into 0 and from −1 into 4294967295.

/** @import { Bot, Side } from "../../types/core.js" */
/** @import { WireInput } from "./input.js" */
/** @import { Seat } from "./seat.js" */

import { readInput } from "./input.js";

/** @type {Side[]} */
export const SIDES = ["left", "right"];

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "left" ? "right" : "left");

/** @param {string} what @param {string} mustBe @param {unknown} found @returns {never} */
export function refuse(what, mustBe, found) {
  const kind = Object.prototype.toString.call(found).slice(8, -1);
  const isObject = Object(found) === found;
  let shown = isObject ? kind : String(found);
  if (kind === "String") shown = `"${String(found).slice(0, 40)}"`;
  throw new Error(`${what} must be ${mustBe}, not ${shown}`);
}

/** @param {string} what @param {unknown} value */
export function number(what, value) {
  return typeof value === "number" ? value : refuse(what, "a number", value);
}

/** @param {string} what @param {unknown} value @param {number} least */
export function wholeNumber(what, value, least, most = Number.POSITIVE_INFINITY) {
  const found = number(what, value);
  if (Number.isInteger(found) && found >= least && found <= most) return found;
  return refuse(what, `a whole number from ${least} ${Number.isFinite(most) ? `to ${most}` : "up"}`, value);
}

/** @param {unknown} value */
export function side(value) {
  const name = typeof value === "string" && value.trim().toLowerCase();
  return SIDES.find((side) => side === name) ?? refuse("side", "left or right", value);
}

/** The seat for the arguments of `setBot`. @type {(bot: unknown, options?: unknown) => Seat | undefined} */
export function botSeat(bot, options) {
  if (bot !== null && typeof bot !== "function") refuse("a bot", "a function or null", bot);
  const name = seatName(options);
  return bot ? { name, start: () => /** @type {Bot} */ (bot) } : undefined;
}

/** The name in a bot's or a network's options. An empty one stands for the default. @param {unknown} [options] */
export function seatName(options = {}) {
  return optionText("name", record("a bot's options", options, ["name"]).name ?? "");
}

/** @type {Parameters<typeof readInput>[1]} */
function refuseInput(fault, field, value) {
  if (fault === "both") throw new Error("input takes move or target, not both");
  if (fault === "field") return refuse("a field of input", "one of move, target, sprint, use", field);
  return refuse(field, { number: "a number", sprint: "true or false", use: "0 or 1" }[fault], value);
}

/** @type {(given: unknown, otherField?: string) => WireInput} */
export const input = (given, otherField) => readInput(record("input", given), refuseInput, otherField);

/**
 * A plain object, with no fields but those `known`.
 * @param {string} what
 * @param {unknown} value
 * @param {string[]} [known]
 */
export function record(what, value, known) {
  const isPlain = value?.constructor === Object || Object.prototype.toString.call(value) === "[object Object]";
  if (!isPlain) refuse(what, "an object", value);
  const fields = /** @type {Record<string, unknown>} */ (value);
  if (!known) return fields;
  for (const key of Object.keys(fields)) {
    if (!known.includes(key)) refuse(`a field of ${what}`, `one of ${known.join(", ")}`, key);
  }
  return fields;
}

/**
 * A view of the same bytes.
 * @param {string} what
 * @param {unknown} value
 */
export function bytes(what, value) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return refuse(what, "a Uint8Array or another array of bytes", value);
}

/**
 * The one rule for text that turns something on or off. It is undefined for any other text.
 * @param {unknown} value
 */
export function readSwitch(value) {
  const text = String(value).trim().toLowerCase();
  if (["false", "0", "off", "no", "none"].includes(text)) return false;
  if (["true", "1", "on", "yes"].includes(text)) return true;
}

/**
 * An option's value as the text that Rust's parser takes.
 * @param {string} name
 * @param {unknown} value
 */
export function optionText(name, value) {
  const isText = typeof value === "string" || typeof value === "number";
  // `debug` is also a switch, for the overlay that most people want.
  if (name === "debug" && (isText || typeof value === "boolean" || value === null)) {
    const isOn = readSwitch(value ?? false);
    if (isOn !== undefined) return isOn ? "predictions" : "";
  }
  return isText ? String(value) : refuse(name, "text or a number", value);
}
