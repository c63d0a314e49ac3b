import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogue } from "../../www/core/catalogue.js";
import { LANGUAGES, tables, translator } from "../../www/messages/index.js";
import "../support/session.js";

/** The views of the opponents' thinking stay in English. */
const ENGLISH_ONLY = /^(inspector\.|legend|stats$)/;
const TRANSLATED = Object.keys(LANGUAGES).slice(1);
const read = (language) =>
  JSON.parse(readFileSync(new URL(`../../www/messages/languages/${language}.json`, import.meta.url)));
const { element: ENGLISH, page: PAGE_ENGLISH } = read("en");
/** An opponent with no translation is described in English, so any that has one must have all six. */
const OPPONENT_KEYS = catalogue.opponents
  .map(({ name }) => `opponent.${name}`)
  .filter((key) => TRANSLATED.some((language) => key in read(language).element));
const placeholders = (message) =>
  [message.one ?? message, message.other ?? message].map((text) => text.match(/{\w+}/g)?.sort());

for (const language of TRANSLATED) {
  const { element, page } = read(language);
  tables[language] = element;
  test(`${language} has every key, with the same placeholders`, () => {
    const keys = Object.keys(ENGLISH).filter((key) => !ENGLISH_ONLY.test(key));
    assert.deepEqual(Object.keys(tables[language]).sort(), [...keys, ...OPPONENT_KEYS].sort());
    for (const key of keys) assert.deepEqual(placeholders(tables[language][key]), placeholders(ENGLISH[key]), key);
    const shapes = (table) => Object.fromEntries(Object.entries(table).map(([key, text]) => [key, placeholders(text)]));
    assert.deepEqual(shapes(page), shapes(PAGE_ENGLISH));
  });
}

test("plurals, numbers and lists follow the language", () => {
  const english = translator("en");
  const french = translator("fr");
  assert.deepEqual(
    [english, french].map((t) => t("story.hits", { count: 0 })),
    ["0 hits", "0 frappe"],
  );
  assert.equal(french("speedTimes", { speed: 0.25 }), "0,25 ×");
  assert.match(french("hint.mouse", { keys: ["↑", "↓"] }), /↑ et ↓/);
});
