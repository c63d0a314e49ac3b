// The canvas: its size in device pixels, its colours, and when it is painted.

/** @import { Cabinet } from "./cabinet.js" */

import { Match } from "../core/match.js";
import { box, html } from "./dom.js";

/** In the order of Rust's `Ink`. Each has a swatch, whose CSS colour is the theme's. */
const INKS = ["background", "foreground", "left", "right", "ball", "truth", "estimate", "guess"];
const COURT_WIDTH = 640;
/** Captions are 13 court units high, but never smaller than this many CSS pixels. */
const SMALLEST_TEXT = 10.5;

/**
 * A desynchronized canvas skips the page's own commit. Phones and tablets may then draw straight
 * to the screen, where a half-painted patch can show, so they keep the usual kind.
 */
const hasTouchScreen = () => matchMedia("(any-pointer: coarse)").matches;

export class Court {
  canvas = html("canvas", { part: "court", width: 0, height: 0, "aria-hidden": "true" });
  #swatches = INKS.map((ink) => html("i", { class: ink }));
  element = box("court", this.canvas, box("swatches", ...this.#swatches));
  /** A quarter turn, when the box is taller than it is wide. */
  isTurned = false;

  #cabinet;
  /** @type {CanvasRenderingContext2D | null} */
  #context = null;
  /** @type {string[]} */
  #colours = [];
  #size = { width: 0, height: 0, text: 0 };
  #isStale = true;
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #hasFeedback = false;
  /** The empty court behind the start menu. @type {Match | undefined} */
  #backdrop;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    const { signal } = cabinet.lifetime;
    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    const watchPixelRatio = () => {
      observer.unobserve(this.canvas);
      observer.observe(this.canvas);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
        signal,
        once: true,
      });
    };
    watchPixelRatio();
    signal.addEventListener("abort", () => observer.disconnect());
    const redraw = () => this.redraw();
    this.canvas.addEventListener("contextrestored", redraw);
    this.#stillness.addEventListener("change", redraw, { signal });
    // Swatches have a tiny transition, which is the only news that a page gives of a new theme.
    this.element.addEventListener("transitionend", redraw);
  }

  /**
   * CSS alone sizes the canvas's box, so its pixels never feed back into the layout.
   * @param {ResizeObserverEntry} entry
   */
  #resize({ contentRect, devicePixelContentBoxSize }) {
    /** @type {(css: number, exact?: number) => number} */
    const pixels = (css, exact = 0) =>
      Math.abs(exact - css * devicePixelRatio) <= 1 ? exact : Math.round(css * devicePixelRatio);
    const exact = devicePixelContentBoxSize?.[0];
    const [width, height] = [
      pixels(contentRect.width, exact?.inlineSize),
      pixels(contentRect.height, exact?.blockSize),
    ];
    const text = Math.max(13, (SMALLEST_TEXT * COURT_WIDTH) / Math.max(contentRect.width, contentRect.height));
    this.#size = { width, height, text };
    this.isTurned = height > width;
    this.#cabinet.refresh();
  }

  /** Paints everything anew, in the colours of the moment. */
  redraw() {
    this.#isStale = true;
    this.draw();
  }

  draw() {
    const { isOpen, presence, session, settings } = this.#cabinet;
    const { width, height, text } = this.#size;
    if (!isOpen || !presence.isVisible || width === 0 || height === 0) return;
    let { match } = session;
    if (session.isStopped || !match) {
      this.#backdrop?.free();
      match = this.#backdrop = Match.start({ mode: settings.values.mode, seed: 0 });
    }
    if (this.#isStale) {
      if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
      this.#colours = this.#swatches.map((swatch) => getComputedStyle(swatch).color);
      this.#hasFeedback = !this.#stillness.matches;
    }
    this.#context ??= this.canvas.getContext("2d", { desynchronized: !hasTouchScreen() });
    if (this.#context)
      match.raw.render(
        this.#context,
        width,
        height,
        this.#colours,
        this.isTurned,
        this.#hasFeedback,
        text,
        this.#isStale,
      );
    this.#isStale = false;
  }

  /**
   * Where a point of the window is on the court, as shares of its width and height. It is
   * measured each time, because the page's layout can shift under a pointer.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const [across, down] = [(clientX - left) / (width || 1), (clientY - top) / (height || 1)];
    if (!this.isTurned) return { x: across, y: down };
    return this.#cabinet.session.setup?.near === "right" ? { x: down, y: 1 - across } : { x: 1 - down, y: across };
  }

  close() {
    this.#backdrop?.free();
    this.canvas.width = this.canvas.height = 0;
  }
}
