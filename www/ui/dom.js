// Elements are built node by node, so that no text is ever taken for markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Functions are listeners; `false` leaves an attribute out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
export const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} className @param {Child[]} children */
export const box = (className, ...children) => html("div", { class: className }, ...children);

/**
 * A decorative drawing.
 * @param {string} className
 * @param {string} size Its width and height.
 * @param {string} path
 */
export const drawing = (className, size, path) =>
  svg("svg", { class: className, viewBox: `0 0 ${size}`, "aria-hidden": "true" }, svg("path", { d: path }));

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Attributes} [attributes]
 */
export const button = (label, click, attributes) =>
  html("button", { type: "button", part: "button", click, ...attributes }, ...[label].flat());

/**
 * @param {string[][]} choices Each one's value, then its label.
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function select(choices, value, choose) {
  const options = choices.map(([value, label]) => html("option", { value }, label));
  const element = html("select", { change: ({ target }) => choose(target.value) }, ...options);
  element.value = value;
  return element;
}

/** @param {string} name @param {Child[]} controls */
export const field = (name, ...controls) => html("label", { class: "field" }, html("span", {}, name), ...controls);

/**
 * Sets text only if it differs. Even the same text would be laid out again, and read out again.
 * @type {(element: Element, text: string) => void}
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
