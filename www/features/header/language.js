// The page's language: the address's, or else the one chosen here, or else the browser's.

import { languageOf, tables } from "../../shared/messages/index.js";

/** @import { Uses } from "../../game/views/needs.js" */

import english from "../../shared/messages/languages/en.json" with { type: "json" };
import { preferences } from "../../shared/storage/records.js";
import { parameter, rewriteAddress, setParameter } from "../../shared/util/address.js";
import { isPageOutdated } from "../../site/deploy.js";

/** The way to download each translation, by its path. */
const TRANSLATIONS = import.meta.glob(["../../shared/messages/languages/*.json", "!**/en.json"], { import: "default" });

tables.en = { ...english.element, ...english.page };

export const preferredLanguage = () =>
  [parameter("lang"), preferences.load("settings").language, ...navigator.languages]
    .map((tag) => languageOf(`${tag}`))
    .find(Boolean) ?? "en";

/** @param {string} language */
export function rememberLanguage(language) {
  preferences.save("settings", "language", language);
  if (parameter("lang") !== undefined) rewriteAddress((url) => setParameter(url, "lang", language));
}

/** @param {string} language */
export async function loadLanguage(language) {
  if (tables[language]) return;
  const download = TRANSLATIONS[`../../shared/messages/languages/${language}.json`];
  const { element, page } = /** @type {typeof english} */ (await download());
  tables[language] = { ...element, ...page };
}

/** Shows the page in the visitor's language. The app follows the document's by itself. @param {Uses<"t" | "navigation">} needs */
export async function usePreferredLanguage({ t, navigation }) {
  const language = preferredLanguage();
  try {
    await loadLanguage(language);
  } catch {
    return navigation.notify(t((await isPageOutdated()) ? "error.outdated" : "error.language"));
  }
  // Another may have been chosen meanwhile.
  if (language === preferredLanguage()) document.documentElement.lang = language;
}
