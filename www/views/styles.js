import css from "./element.css?inline";

/** A sheet belongs to one document, where every game shares it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * The stylesheet is adopted, because a strict content security policy forbids a `<style>`.
 * @param {ShadowRoot} root
 */
export function adoptStyles(root) {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(css);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}

/** Adds some CSS to one game, until the signal aborts. @type {(root: ShadowRoot, text: string, signal: AbortSignal) => CSSStyleSheet} */
export function addStyles(root, text, signal) {
  const win = /** @type {Window & typeof globalThis} */ (root.ownerDocument.defaultView);
  const sheet = new win.CSSStyleSheet();
  sheet.replaceSync(text);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener("abort", () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
  return sheet;
}
