// An embed's choices, written in each form that a site can paste.

/** @import { Choices } from "./choices.js" */

import { catalogue } from "../../core/catalogue.js";

/** The browser does the escaping. @type {(tag: string, attributes: string[][]) => string} */
function markup(tag, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  // A page that names no charset would garble anything but ASCII.
  return element.outerHTML.replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
}

/** @param {string} path */
const onThisSite = (path) => new URL(path, location.href).href;

/** The element's CSS, as names and values. @param {Choices} choices */
export function stylesOf({ colors, size }) {
  const styles = [...colors].map(([name, color]) => [`--pong-${name}`, color]);
  if (size) styles.push(["width", `${size[0]}px`], ["height", `${size[1]}px`], ["max-height", "100svh"]);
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
function iframe({ attributes, colors, size, bot }) {
  const [width, height] = size ?? [catalogue.courtWidth, catalogue.courtHeight];
  const query = new URLSearchParams([["embed", "1"], ...attributes]);
  for (const [name, color] of colors) query.set(`pong-${name}`, color);
  const shape = size ? "max-width: 100%" : "width: 100%; height: auto; aspect-ratio: 4 / 3";
  return markup("iframe", [
    ["src", onThisSite(`./?${query}${bot?.fragment ?? ""}`)],
    ["title", "Pong"],
    ["width", `${width}`],
    ["height", `${height}`],
    ["allow", "fullscreen; gamepad; clipboard-write"],
    ["style", `border: 0; ${shape}; max-height: 100svh`],
  ]);
}

/** @param {string[]} attribute */
function prop([attribute, value]) {
  const name = attribute.replace(/-n/, "N");
  if (value === "") return name;
  if (/^(points|seed|speed|start|end)$/.test(name)) return `${name}={${Number(value)}}`;
  return /^[\w :.-]+$/.test(value) ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
}

/** @param {Choices} choices */
function react(choices) {
  const props = [...choices.attributes].map(prop);
  const style = stylesOf(choices).map(([name, value]) => `"${name.replace("max-h", "maxH")}": "${value}"`);
  if (style.length > 0) props.push(`style={{ ${style.join(", ")} }}`);
  return [
    "// First: npm install ./pong-wasm-<version>.tgz, with the tarball from a release. It is not on npm.",
    'import "pong-wasm";',
    "",
    `export const Pong = () => <${["pong-game", ...props].join(" ")} />;`,
  ].join("\n");
}

/** @type {Record<string, (choices: Choices) => string>} */
export const FORMS = { script, iframe, react };
