import { useLayoutEffect } from "preact/hooks";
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
  const ownSheet = new ownerDocument.defaultView.CSSStyleSheet();
  root.adoptedStyleSheets = [sheet, ownSheet];
}

/** Sets the CSS that comes of one game's attributes. It applies at once. @type {(root: ShadowRoot, text: string) => void} */
export function replaceOwnStyles(root, text) {
  const [, ownSheet] = root.adoptedStyleSheets;
  ownSheet?.replaceSync(text);
}

/** Adds some CSS to one game, for as long as a view asks for it. @type {(root: ShadowRoot, text: string) => void} */
export function useStyles(root, text) {
  useLayoutEffect(() => {
    const win = root.ownerDocument.defaultView;
    if (!text || !win) return;
    const sheet = new win.CSSStyleSheet();
    sheet.replaceSync(text);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [root, text]);
}
