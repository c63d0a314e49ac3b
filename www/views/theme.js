// Reads the theme's colours back from CSS, for the canvas.

/** @import { Needs } from "./needs.js" */

import { catalogue } from "../core/catalogue.js";
import { box, html } from "../ui/dom.js";

const COLORS = catalogue.colors.map(({ name }) => name);

/** @type {CanvasRenderingContext2D | null | undefined} */
let sampler;

/** Whether colours laid over a white page, the last one first, come out light. @param {string[]} layers */
function isLight(layers) {
  sampler ??= html("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });
  if (!sampler) return false;
  for (const fillStyle of ["#fff", ...layers.reverse()]) Object.assign(sampler, { fillStyle }).fillRect(0, 0, 1, 1);
  const [red, green, blue] = sampler.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}

/** A computed colour names its alpha only when that is under 1, as `rgba(…)` or after a slash. @param {string} color */
export const isOpaque = (color) => !/^rgba|\//.test(color);

/** @param {Needs<"win"> & { host: Element, frame: HTMLElement, onChange: () => void }} needs */
export function createTheme({ win, host, frame, onChange }) {
  const swatches = COLORS.map((color) => Object.assign(html("i", {}), { style: `color: var(--${color})` }));
  const element = box("swatches", ...swatches);
  // A page sends no event when its theme changes, so each swatch has a tiny transition that does.
  element.addEventListener("transitionend", onChange);
  let background = "";

  /** Also tells the stylesheet whether the background is light, so that a theme need give nothing else. */
  function read() {
    const { color } = win.getComputedStyle(swatches[0]);
    if (color !== background) {
      const layers = [color];
      for (let /** @type {Element | null} */ node = host; node; node = node.parentElement)
        layers.push(win.getComputedStyle(node).backgroundColor);
      frame.classList.toggle("light", color !== "rgb(0, 0, 0)" && isLight(layers));
      background = color;
    }
    return Object.fromEntries(COLORS.map((name, index) => [name, win.getComputedStyle(swatches[index]).color]));
  }
  return { element, read };
}
