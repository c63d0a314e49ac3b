// The page's language: the address's, or else the one chosen here, or else the browser's.

/** @import { Table } from "../messages/index.js" */

import { PAGE_ENGLISH } from "../messages/en.js";
import { languageOf, tables } from "../messages/index.js";
import { load, save } from "../settings/storage.js";
import { parameter, setInAddress } from "./address.js";

/** @type {Record<string, () => Promise<{ element: Table, page: Table }>>} */
const FILES = {
  fr: () => import("../messages/languages/fr.json"),
  es: () => import("../messages/languages/es.json"),
  de: () => import("../messages/languages/de.json"),
  pt: () => import("../messages/languages/pt.json"),
  ja: () => import("../messages/languages/ja.json"),
  zh: () => import("../messages/languages/zh.json"),
};

tables.en = PAGE_ENGLISH;

export const preferredLanguage = () =>
  [parameter("lang"), load("settings").language, ...navigator.languages]
    .map((tag) => languageOf(`${tag}`))
    .find(Boolean) ?? "en";

/** @param {string} language */
export function rememberLanguage(language) {
  save("settings", "language", language);
  if (parameter("lang") !== undefined) setInAddress("lang", language);
}

/** @param {string} language */
export async function loadLanguage(language) {
  if (tables[language]) return;
  const { element, page } = await FILES[language]();
  tables[language] = { ...element, ...page };
}

/** The service worker keeps only the languages that have been used. */
export async function keepLanguagesOffline() {
  const worker = (await navigator.serviceWorker?.ready)?.active;
  const urlsToCache = performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter((url) => url.includes("/assets/languages/"));
  if (urlsToCache.length > 0) worker?.postMessage({ type: "CACHE_URLS", payload: { urlsToCache } });
}
