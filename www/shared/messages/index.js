// Every word that a player reads or hears is in languages/. Each file has the `element`'s texts, which
// sites replace by key, so a key is never renamed; and those that only the game's own `page` needs.
// An opponent's English stays in its own file in the core, and `thinking.<that English>` translates
// it. Errors that are meant for developers stay where they are thrown.

import english from "./languages/en.json" with { type: "json" };

/**
 * @typedef {string | { one: string, other: string }} Message A plural is chosen by `{count}`, or else `{points}`.
 * @typedef {Record<string, Message>} Table
 * @typedef {keyof typeof english.element | keyof typeof english.page | `opponent.${string}` | `thinking.${string}`} Key
 * @typedef {(key: Key, values?: Record<string, unknown>, fallback?: string) => string} Translate
 */

/** Each language's name for itself. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  fr: "Français",
  es: "Español",
  de: "Deutsch",
  pt: "Português",
  ja: "日本語",
  zh: "简体中文",
};

/** @type {Table} */
const ENGLISH = english.element;

/** The languages that have been loaded. @type {Record<string, Table | undefined>} */
export const tables = { en: ENGLISH };

/** The language for a tag such as `fr-CA`, if there is one. @param {string} tag */
export function languageOf(tag) {
  const [language, ...subtags] = tag.trim().toLowerCase().split(/[-_]/);
  // These places write Traditional Chinese, and the translation is Simplified.
  const isTraditional =
    subtags.some((subtag) => ["hant", "tw", "hk", "mo"].includes(subtag)) && !subtags.includes("hans");
  if (language === "zh" && isTraditional) return undefined;
  return Object.hasOwn(LANGUAGES, language) ? language : undefined;
}

/**
 * Makes the function that gives each text that a player reads. `replacements` are a site's own texts.
 * @type {(language?: string, replacements?: Table) => Translate}
 */
export function translator(language = "en", replacements = {}) {
  const table = { ...tables.en, ...tables[language], ...replacements };
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  /** @param {unknown} value */
  const format = (value) => {
    if (typeof value === "number") return numbers.format(value);
    if (Array.isArray(value)) return new Intl.ListFormat(language).format(value);
    return String(value);
  };
  return (key, values = {}, fallback = undefined) => {
    const message = table[key] ?? fallback;
    if (message === undefined) throw new Error(`there is no message called ${key}`);
    const text =
      typeof message === "string"
        ? message
        : message[plurals.select(Number(values.count ?? values.points)) === "one" ? "one" : "other"];
    return text.replace(/{(\w+)}/g, (whole, name) => (Object.hasOwn(values, name) ? format(values[name]) : whole));
  };
}

/**
 * The translations of the opponents' labels and sentences, by their English.
 * @type {(language: string, replacements: Table) => Record<string, string>}
 */
export function thinkingWords(language, replacements) {
  const entries = Object.entries({ ...tables[language], ...replacements });
  const words = entries.filter(([key]) => key.startsWith("thinking."));
  return Object.fromEntries(words.map(([key, text]) => [key.slice("thinking.".length), `${text}`]));
}

/** Sorts a site's texts into the usable ones, and a sentence about each of the rest. @param {unknown} given */
export function checkMessages(given) {
  /** @type {Table} */
  const usable = {};
  /** @type {string[]} */
  const faults = [];
  if (typeof given !== "object") return { usable, faults: ["messages must be an object of texts, or null"] };
  for (const [key, message] of Object.entries(given ?? {})) {
    const isText =
      typeof message === "string" || (typeof message?.one === "string" && typeof message.other === "string");
    if (!Object.hasOwn(ENGLISH, key) && !/^(opponent|thinking)\./.test(key))
      faults.push(`messages has an unknown key, "${key.slice(0, 40)}"`);
    else if (!isText) faults.push(`messages["${key}"] must be text, or { one, other }`);
    else usable[key] = message;
  }
  return { usable, faults };
}
