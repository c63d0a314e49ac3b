// The canvas: its size in device pixels, its colours, and when it is painted.

/** @import { LegendEntry } from "../core/match.js" */
/** @import { Needs } from "./needs.js" */

import { Match } from "../core/match.js";
import { box, html } from "./dom.js";

/** In the order of Rust's `Color`. Each has a swatch, whose CSS colour is the theme's. */
const COLORS = ["background", "foreground", "left", "right", "ball", "truth", "estimate", "guess"];
const COURT_WIDTH = 640;
/** Captions are 13 court units high, but never smaller than this many CSS pixels. */
const MIN_TEXT_SIZE = 10.5;

export class Court {
  #canvas = html("canvas", { part: "court", width: 0, height: 0, "aria-hidden": "true" });
  #swatches = COLORS.map((color) => Object.assign(html("i", {}), { style: `color: var(--${color})` }));
  element = box("court", this.#canvas, box("swatches", ...this.#swatches));

  #needs;
  #size = { width: 0, height: 0 };
  #look = { colors: [""], turned: false, feedback: false, textSize: 13 };
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {Needs<"t" | "session" | "settings" | "signal"> & { isVisible: () => boolean, onLegend: (entries: LegendEntry[]) => void }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { t, session, settings, signal } = needs;
    this.element.dataset.replay = t("replay");
    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    const watchPixelRatio = () => {
      observer.unobserve(this.#canvas);
      observer.observe(this.#canvas);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
        signal,
        once: true,
      });
    };
    watchPixelRatio();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#canvas.width = this.#canvas.height = 0;
    });
    session.on("change", this.redraw);
    settings.on("change", this.redraw);
    this.#canvas.addEventListener("contextrestored", this.redraw);
    this.#reducedMotion.addEventListener("change", this.redraw, { signal });
    // A page sends no event when its theme changes, so each swatch has a tiny transition that does.
    this.element.addEventListener("transitionend", this.redraw);
  }

  /** The side at the bottom, if the court is turned a quarter to suit a tall box. */
  get bottomSide() {
    return this.#look.turned ? (this.#needs.session.setup?.near ?? "left") : undefined;
  }

  /**
   * CSS alone sizes the canvas's box, so its pixels never feed back into the layout.
   * @param {ResizeObserverEntry} entry
   */
  #resize({ contentRect: { width, height }, devicePixelContentBoxSize }) {
    /** @type {(css: number, exact?: number) => number} */
    const pixels = (css, exact = 0) =>
      Math.abs(exact - css * devicePixelRatio) <= 1 ? exact : Math.round(css * devicePixelRatio);
    const exact = devicePixelContentBoxSize?.[0];
    this.#size = { width: pixels(width, exact?.inlineSize), height: pixels(height, exact?.blockSize) };
    this.#look.textSize = Math.max(13, (MIN_TEXT_SIZE * COURT_WIDTH) / Math.max(width, height));
    this.#look.turned = height > width;
    this.redraw();
  }

  /** Draws it at the size and in the colours of the moment. */
  redraw = () => {
    if (!this.#needs.isVisible() || this.#needs.session.status === "loading") return;
    const { width, height } = this.#size;
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, this.#size);
    this.#look.colors = this.#swatches.map((swatch) => getComputedStyle(swatch).color);
    this.#look.feedback = !this.#reducedMotion.matches;
    this.draw();
  };

  draw() {
    const { session, settings, onLegend } = this.#needs;
    const context = this.#canvas.width > 0 && this.#canvas.getContext("2d");
    if (!context) return;
    // Behind the start menu is an empty court.
    const match = session.match ?? Match.start({ mode: settings.values.mode, seed: 0 });
    match.render(context, this.#look);
    const legend = match.newLegend();
    if (legend) onLegend(legend);
    if (match !== session.match) match.free();
  }

  /**
   * Where a point of the window is on the court, as shares of its width and height. It is
   * measured each time, because the page's layout can shift under a pointer.
   * @param {MouseEvent} event
   */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [across, down] = [(clientX - left) / (width || 1), (clientY - top) / (height || 1)];
    if (!this.bottomSide) return { x: across, y: down };
    return this.bottomSide === "right" ? { x: down, y: 1 - across } : { x: 1 - down, y: across };
  }
}
