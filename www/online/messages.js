// Online play's own texts, which the embed and the first page do without.

/** @import { Table, Translate } from "../messages/index.js" */

import { translator } from "../messages/index.js";
import english from "./languages/en.json";

/** @type {Record<string, (() => Promise<{ default: Table }>) | undefined>} */
const FILES = {
  fr: () => import("./languages/fr.json"),
  es: () => import("./languages/es.json"),
  de: () => import("./languages/de.json"),
  pt: () => import("./languages/pt.json"),
  ja: () => import("./languages/ja.json"),
  zh: () => import("./languages/zh.json"),
};

let current = translator("en", english);

/** In the page's language. */
export async function loadMessages() {
  const { lang } = document.documentElement;
  current = translator(lang, { ...english, ...(await FILES[lang]?.())?.default });
}

/** @returns {Translate} */
export const onlineTranslator = () => current;
