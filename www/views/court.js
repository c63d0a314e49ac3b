// The canvas: its size in device pixels, and when it is painted.

/** @import { Side } from "../../types/core.js" */
/** @import { Needs } from "./needs.js" */

import { Match } from "../core/match.js";
import { box, html } from "./dom.js";
import { createGeometry } from "./geometry.js";
import { createTheme } from "./theme.js";

const [COURT_WIDTH, COURT_HEIGHT] = [640, 480];
/** Captions are 13 court units high, but never smaller than this many CSS pixels. */
const MIN_TEXT_SIZE = 10.5;
/** From this many court units, captions can reach the score. */
const CROWDED_TEXT_SIZE = 19;
/** However far a host scales the game up, the canvas stays within what browsers can allocate. */
const MAX_CANVAS_SIDE = 4096;
/** A host can change the game's scale in ways that nothing announces, so play checks this often. */
const FRAMES_BETWEEN_CHECKS = 60;

export class Court {
  #canvas = html("canvas", { part: "court", width: 0, height: 0, "aria-hidden": "true" });
  #needs;
  #theme;
  #geometry;
  #reducedMotion;
  /** @type {ResizeObserverEntry | undefined} */
  #measured;
  #look = { colors: [""], turned: false, feedback: false, textSize: 13 };
  #frames = 0;

  /** @param {Needs<"session" | "settings" | "signal" | "win" | "orientation"> & { host: Element, frame: HTMLElement, isVisible: () => boolean, backdrop: () => Match | undefined, onDrawn: (match: Match | undefined) => void }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { session, settings, signal, win, host, frame } = needs;
    this.#theme = createTheme({ win, host, frame, onChange: this.redraw });
    this.#geometry = createGeometry({ win, signal, host, onChange: () => this.#resize() && this.draw() });
    this.element = box("field-of-play", box("court", this.#canvas, this.#theme.element, this.#geometry.element));

    const observer = new win.ResizeObserver(([entry]) => {
      this.#measured = entry;
      this.redraw();
    });
    const watchPixelRatio = () => {
      observer.unobserve(this.#canvas);
      observer.observe(this.#canvas);
      win
        .matchMedia(`(resolution: ${win.devicePixelRatio}dppx)`)
        .addEventListener("change", watchPixelRatio, { signal, once: true });
    };
    watchPixelRatio();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#canvas.width = this.#canvas.height = 0;
    });
    session.on("change", this.redraw);
    settings.on("change", this.redraw);
    this.#canvas.addEventListener("contextrestored", this.redraw);
    this.#reducedMotion = win.matchMedia("(prefers-reduced-motion: reduce)");
    this.#reducedMotion.addEventListener("change", this.redraw, { signal });
  }

  /** Gives the canvas one pixel for each that it covers. CSS alone sizes its box. Returns whether that changed it. */
  #resize() {
    if (!this.#measured || !this.#needs.isVisible() || this.#needs.session.status === "loading") return false;
    const { contentRect, devicePixelContentBoxSize } = this.#measured;
    const longest = Math.max(contentRect.width, contentRect.height);
    const ratio = Math.min(
      this.#needs.win.devicePixelRatio * this.#geometry.scale(contentRect),
      MAX_CANVAS_SIDE / longest,
    );
    /** @type {(css: number, exact?: number) => number} */
    const pixels = (css, exact = 0) => (Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio));
    const exact = devicePixelContentBoxSize?.[0];
    const [width, height] = [
      pixels(contentRect.width, exact?.inlineSize),
      pixels(contentRect.height, exact?.blockSize),
    ];
    this.#look.textSize = Math.max(13, (MIN_TEXT_SIZE * COURT_WIDTH) / longest);
    this.#look.turned = height > width;
    if (this.#canvas.width === width && this.#canvas.height === height) return false;
    Object.assign(this.#canvas, { width, height });
    return true;
  }

  /** Draws it at the size and in the colours of the moment. */
  redraw = () => {
    if (!this.#needs.isVisible()) return;
    this.#resize();
    this.#look.colors = this.#theme.read();
    this.#look.feedback = !this.#reducedMotion.matches;
    this.draw();
  };

  draw() {
    const { session, settings, orientation, backdrop, onDrawn } = this.#needs;
    if (++this.#frames % FRAMES_BETWEEN_CHECKS === 0) this.#resize();
    const context = this.#canvas.width > 0 && this.#canvas.height > 0 && this.#canvas.getContext("2d");
    if (!context) return;
    // Behind the start menu is the page's demonstration, or else an empty court.
    const shown = session.match ?? backdrop();
    const match = shown ?? Match.start({ ...settings.matchOptions, seed: 0 });
    // The title and the end screen would cut captions, and on a tiny court the inspector has them.
    const hasCaptions =
      session.match &&
      (settings.isOn("inspector") ? this.#look.textSize <= CROWDED_TEXT_SIZE : session.status !== "over");
    match.render(context, hasCaptions ? this.#look : { ...this.#look, textSize: 0 });
    onDrawn(shown);
    const near = session.setup?.near ?? match.describe().near;
    if (!shown) match.free();
    orientation.set(this.#look.turned ? near : undefined);
  }

  /** The half that a point of the window is over, and its y there. @type {(event: MouseEvent) => { side: Side, y: number }} */
  locate(event) {
    const [[across, down], { bottom }] = [this.#geometry.sharesOf(event), this.#needs.orientation];
    const [x, y] = !bottom ? [across, down] : bottom === "right" ? [down, 1 - across] : [1 - down, across];
    return { side: x < 0.5 ? "left" : "right", y: y * COURT_HEIGHT };
  }
}
