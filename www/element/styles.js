// Stylesheets are adopted, because a strict content security policy forbids a `<style>`.

/** Every game on the page shares them. @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Adds a stylesheet to a shadow root, unless it is there already.
 * @param {ShadowRoot} root
 * @param {string} css
 */
export function adopt(root, css) {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
