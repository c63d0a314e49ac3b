// The court's canvas, with one pixel for each pixel of the screen that it covers. CSS alone sizes its box.

/** @import { Needs } from "./needs.js" */

import { createCanvas } from "./elements.js";

/** However far a host scales the game up, the canvas stays within what browsers can allocate. */
const MAX_SIDE = 4096;

function blank(width = 0, height = 0) {
  const canvas = createCanvas(width, height);
  canvas.setAttribute("part", "court");
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

export class Surface {
  element = blank();
  /** In CSS pixels, once it has been laid out. @type {DOMRectReadOnly | undefined} */
  box;
  /** @type {ResizeObserverSize | undefined} */
  #exact;
  /** @type {boolean | undefined} */
  #isOpaque;
  /** @type {CanvasRenderingContext2D | null} */
  #context = null;
  #observer;
  #needs;

  /** @param {Needs<"win" | "signal"> & { onStale: () => void }} needs `onStale` hears when it needs painting again. */
  constructor(needs) {
    this.#needs = needs;
    const { win, signal, onStale } = needs;
    this.#observer = new win.ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      this.box = contentRect;
      this.#exact = devicePixelContentBoxSize?.[0];
      onStale();
    });
    const watchPixelRatio = () => {
      this.#watch();
      win
        .matchMedia(`(resolution: ${win.devicePixelRatio}dppx)`)
        .addEventListener("change", watchPixelRatio, { signal, once: true });
    };
    watchPixelRatio();
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      // This gives the canvas's memory back at once.
      this.element.width = 0;
    });
  }

  #watch() {
    this.#observer.unobserve(this.element);
    this.#observer.observe(this.element);
    this.element.addEventListener("contextrestored", this.#needs.onStale);
  }

  /** Returns whether that changed its size. @param {(box: DOMRectReadOnly) => number} scaleOf The host's scaling. */
  fit(scaleOf) {
    const { box } = this;
    if (!box) return false;
    const ratio = Math.min(this.#needs.win.devicePixelRatio * scaleOf(box), MAX_SIDE / Math.max(box.width, box.height));
    /** @type {(css: number, exact?: number) => number} */
    const pixels = (css, exact = 0) => (Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio));
    const width = pixels(box.width, this.#exact?.inlineSize);
    const height = pixels(box.height, this.#exact?.blockSize);
    if (this.element.width === width && this.element.height === height) return false;
    this.element.width = width;
    this.element.height = height;
    return true;
  }

  /** An opaque canvas spares the browser blending it with the page at every frame. @param {boolean} isOpaque */
  context(isOpaque) {
    const { width, height } = this.element;
    if (width === 0 || height === 0) return null;
    if (this.#isOpaque === isOpaque) return this.#context;
    // A canvas keeps its first choice for good, so a change of theme can need a new one.
    if (this.#isOpaque === !isOpaque) {
      const next = blank(width, height);
      this.#observer.unobserve(this.element);
      this.element.replaceWith(next);
      this.element = next;
      this.#watch();
    }
    this.#isOpaque = isOpaque;
    this.#context = this.element.getContext("2d", { alpha: !isOpaque });
    return this.#context;
  }
}
