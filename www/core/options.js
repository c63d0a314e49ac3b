// A match's options, on their way to the one parser, which is in Rust.

import { parse_option } from "#bindings";
import * as check from "./checks.js";

/** An option's value as it is properly written. Throws if it is bad. @type {(name: string, value: unknown) => string} */
export const parseOption = (name, value) => parse_option(name, check.optionText(name, value));

/** Options as `RawGame` takes them. @param {unknown} options */
export function optionWords(options) {
  const given = Object.entries(check.record("options", options)).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  const words = given.flatMap(([name, value]) => [name, check.optionText(name, value)]);
  return words.map((word) => `${word.replaceAll("\0", "\ufffd")}\0`).join("");
}
