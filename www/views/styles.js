import css from "./element.css";

/** Every game on the page shares it. @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * The stylesheet is adopted, because a strict content security policy forbids a `<style>`.
 * @param {ShadowRoot} root
 */
export function adoptStyles(root) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
}
