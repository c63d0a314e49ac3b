import css from "./element.css";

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
