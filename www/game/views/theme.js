// Reads the theme's colours back from CSS, for the canvas.

/** @import { Needs } from "./needs.js" */

import { signal } from "@preact/signals";
import { catalogue } from "../../core/catalogue.js";
import { box, createCanvas } from "./elements.js";

const COLORS = [...catalogue.colors.map(({ name }) => name), "accent"];

/** @type {CanvasRenderingContext2D | null | undefined} */
let sampler;

/** Whether colours laid over a white page, the last one first, come out light. @param {string[]} layers */
function isLight(layers) {
  sampler ??= createCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!sampler) return false;
  for (const color of ["#fff", ...layers.reverse()]) {
    sampler.fillStyle = color;
    sampler.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = sampler.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}

/** A computed colour names its alpha only when that is under 1, as `rgba(…)` or after a slash. @param {string} color */
export const isOpaque = (color) => !/^rgba|\//.test(color);

/** An element that takes one of the theme's colours. @param {string} name */
function createSwatch(name) {
  const swatch = box("swatch");
  swatch.style.color = `var(--${name})`;
  return swatch;
}

/** @param {Needs<"win" | "host"> & { onChange: () => void }} needs */
export function createTheme({ win, host, onChange }) {
  /** The stylesheet fits the other colours to a light background, so that a theme need give nothing else. */
  const hasLightBackground = signal(false);
  const swatches = COLORS.map(createSwatch);
  const element = box("swatches", ...swatches);
  // A page sends no event when its theme changes, so each swatch has a tiny transition that does.
  element.addEventListener("transitionend", onChange);
  let background = "";

  function read() {
    const { color } = win.getComputedStyle(swatches[0]);
    if (color !== background) {
      const layers = [color];
      for (let /** @type {Element | null} */ node = host; node; node = node.parentElement)
        layers.push(win.getComputedStyle(node).backgroundColor);
      hasLightBackground.value = color !== "rgb(0, 0, 0)" && isLight(layers);
      background = color;
    }
    return Object.fromEntries(COLORS.map((name, index) => [name, win.getComputedStyle(swatches[index]).color]));
  }
  return { element, read, hasLightBackground };
}
