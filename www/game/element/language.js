// Which language an element is in. No property gives that, and no event tells when it changes.

import { languageOf, tables } from "../../shared/messages/index.js";

/** @type {(element: Element) => string} */
export function languageAt(element) {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  if (tag === undefined && host instanceof Element) return languageAt(host);
  // A page in Traditional Chinese has named no other language, and Simplified is nearer to it than English.
  const language = /^zh\b/i.test(tag ?? "") ? "zh" : languageOf(tag ?? "");
  return language && tables[language] ? language : "en";
}

/** @type {(element: Element, signal: AbortSignal, onChange: () => void) => void} */
export function watchLanguage(element, signal, onChange) {
  const observer = new MutationObserver(onChange);
  for (const root of [element.getRootNode(), element.ownerDocument])
    observer.observe(root, { attributeFilter: ["lang"], subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
