// A match's options, on their way to the one parser, which is in Rust.

import { parse_compare, parse_option, parse_position } from "#bindings";
import * as check from "./checks.js";
import { positionText } from "./position.js";

/** An option's value as it is properly written. Throws if it is bad. @type {(name: string, value: unknown) => string} */
export const parseOption = (name, value) => parse_option(name, check.optionText(name, value));

/** The same for a position. @type {(text: string, match: { mode: string, points: number | null }) => string} */
export const parsePosition = (text, { mode, points }) => parse_position(text, mode, points);

/** The same for a list of compared opponents. @param {string} text */
export const parseCompare = (text) => parse_compare(text);

/** Options as the wasm's `Game` takes them: a name and a text for each one that is given. @param {unknown} options */
export function optionEntries(options) {
  return Object.entries(check.record("options", options))
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [name, name === "position" ? positionText(value) : check.optionText(name, value)]);
}
