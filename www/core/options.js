// A match's options, on their way to the one parser, which is in Rust.

import { parse_option } from "#bindings";
import * as check from "./checks.js";

/** An option's value as it is properly written. Throws if it is bad. @type {(name: string, value: unknown) => string} */
export const parseOption = (name, value) => parse_option(name, check.optionText(name, value));

/** Options as the wasm's `Game` takes them: a name and a text for each one that is given. @param {unknown} options */
export function optionEntries(options) {
  return Object.entries(check.record("options", options))
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [name, check.optionText(name, value)]);
}
