import { ENGLISH } from "./en.js";

/**
 * @typedef {string | { one: string, other: string }} Message A plural is chosen by `{count}`.
 * @typedef {(key: string, values?: Record<string, unknown>) => string} Translate
 */

/**
 * Makes the function that gives each text that a player reads.
 * @param {string} language
 * @param {Record<string, Message>} table
 * @returns {Translate}
 */
export function translator(language = "en", table = ENGLISH) {
  const plurals = new Intl.PluralRules(language);
  return (key, values = {}) => {
    const message = table[key];
    if (!message) throw new Error(`there is no message called ${key}`);
    const text =
      typeof message === "string" ? message : message[plurals.select(Number(values.count)) === "one" ? "one" : "other"];
    return text.replace(/{(\w+)}/g, (_, name) => String(values[name]));
  };
}
