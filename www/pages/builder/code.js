// An embed's choices, written in each form that a site can paste.

/** @import { Choices } from "./choices.js" */

import { catalogue } from "../../core/catalogue.js";

/** The browser does the escaping. @type {(tag: string, attributes: string[][]) => string} */
function markup(tag, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element.outerHTML;
}

/** @param {string} path */
const onThisSite = (path) => new URL(path, location.href).href;

/** The element's CSS, as names and values. @param {Choices} choices */
export function stylesOf({ colors, size }) {
  const styles = [...colors].map(([name, color]) => [`--pong-${name}`, color]);
  if (size) styles.push(["width", `${size[0]}px`], ["height", `${size[1]}px`]);
  return styles;
}

/** @param {Choices} choices */
function script(choices) {
  const attributes = [...choices.attributes];
  const style = stylesOf(choices).map(([name, value]) => `${name}: ${value}`);
  if (style.length > 0) attributes.push(["style", style.join("; ")]);
  return `${markup("script", [["src", onThisSite("pong-embed.js")]])}\n${markup("pong-game", attributes)}`;
}

/** @param {Choices} choices */
function iframe({ attributes, colors, size, ai }) {
  const [width, height] = size ?? [catalogue.courtWidth, catalogue.courtHeight];
  const query = new URLSearchParams([["embed", "1"], ...attributes]);
  for (const [name, color] of colors) query.set(`pong-${name}`, color);
  // A frame cannot see its host's language, and would take each visitor's own.
  if (!query.has("lang")) query.set("lang", document.documentElement.lang);
  return markup("iframe", [
    ["src", onThisSite(`./?${query}${ai?.source === undefined ? "" : ai.fragment}`)],
    ["title", "Pong"],
    ["width", `${width}`],
    ["height", `${height}`],
    ["allow", "fullscreen; gamepad; clipboard-write"],
    ["style", "border: 0; max-width: 100%"],
  ]);
}

/** @param {string[]} attribute */
function prop([attribute, value]) {
  const name = attribute.replace(/-n/, "N");
  if (value === "") return name;
  if (/^(points|seed|speed)$/.test(name)) return `${name}={${Number(value)}}`;
  return /^[\w :.-]+$/.test(value) ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
}

/** @param {Choices} choices */
function react(choices) {
  const props = [...choices.attributes].map(prop);
  const style = stylesOf(choices).map(([name, value]) => `"${name}": "${value}"`);
  if (style.length > 0) props.push(`style={{ ${style.join(", ")} }}`);
  return `import "pong-wasm";\n\nexport const Pong = () => <${["pong-game", ...props].join(" ")} />;`;
}

/** @type {Record<string, (choices: Choices) => string>} */
export const FORMS = { script, iframe, react };
