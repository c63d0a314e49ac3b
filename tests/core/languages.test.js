import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogue } from "../../www/core/catalogue.js";
import { LANGUAGES, languageOf, tables, translator } from "../../www/shared/messages/index.js";
import "../support/session.js";

/** These are figures for developers, or keys that a site may still give, though nothing shows them. */
const ENGLISH_ONLY = /^(inspector\.(?!close|timeline)|stats$)/;
const TRANSLATED = Object.keys(LANGUAGES).slice(1);
const read = (language) =>
  JSON.parse(readFileSync(new URL(`../../www/shared/messages/languages/${language}.json`, import.meta.url)));
const { element: ENGLISH, page: PAGE_ENGLISH } = read("en");
/** An opponent with no translation is described in English, so any that has one must have all six. */
const OPPONENT_KEYS = catalogue.opponents
  .map(({ name }) => `opponent.${name}`)
  .filter((key) => TRANSLATED.some((language) => key in read(language).element));
/** Every label and sentence in the core's source, but for the tests' own. */
const source = readdirSync(new URL("../../src", import.meta.url), { recursive: true })
  .filter((file) => /^(opponents|explain|draw|game).*(?<!tests)\.rs$/.test(file))
  .map((file) => readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8"))
  .join("");
const THINKING_KEYS = Object.keys(read("fr").element).filter((key) => key.startsWith("thinking."));

test("each translation of the thinking is of words that the core still uses", () => {
  assert.ok(THINKING_KEYS.length > 40);
  assert.deepEqual(
    THINKING_KEYS.filter((key) => !source.includes(`"${key.slice("thinking.".length)}"`)),
    [],
  );
});

const placeholders = (message) =>
  [message.one ?? message, message.other ?? message].map((text) => text.match(/{\w+}/g)?.sort());

for (const language of TRANSLATED) {
  const { element, page } = read(language);
  tables[language] = element;
  test(`${language} has every key, with the same placeholders`, () => {
    const keys = Object.keys(ENGLISH).filter((key) => !ENGLISH_ONLY.test(key));
    assert.deepEqual(Object.keys(tables[language]).sort(), [...keys, ...OPPONENT_KEYS, ...THINKING_KEYS].sort());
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
  assert.deepEqual(
    [1, 3].map((points) => french("firstTo", { points })),
    ["En 1 point", "En 3 points"],
  );
  assert.equal(french("speedTimes", { speed: 0.25 }), "0,25 ×");
  assert.match(french("hint.mouse", { keys: ["↑", "↓"] }), /↑ et ↓/);
});

const BUTTONS =
  `play pause resume back done menu quit more skip skipToNow share rematch watchAgain watchPoint watchMatch
  watchBest watchReplay inspect openReplay saveReplay copyLink seeWhy abandon reset resetKeys changeKeys site.link
  online.copy online.share online.inviteAgain challenge.share challenge.copyRun challenge.watch challenge.beat clip.make
  clip.save clip.share ladder.next ladder.blind`.split(/\s+/);

test("every button has a label of its own, in every language", () => {
  for (const language of Object.keys(LANGUAGES)) {
    const { element, page } = read(language);
    const labels = BUTTONS.map((key) => element[key] ?? page[key]);
    assert.deepEqual(
      labels.filter((label, index) => !label || labels.indexOf(label) !== index),
      [],
      language,
    );
  }
});

test("Traditional Chinese is not taken for Simplified", () => {
  assert.deepEqual(["zh-TW", "zh-Hant", "zh_hk", "zh-Hans-HK", "ZH-cn"].map(languageOf), [
    undefined,
    undefined,
    undefined,
    "zh",
    "zh",
  ]);
});
