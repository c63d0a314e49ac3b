// The court: what is painted on its canvas, and when.

/** @import { Side } from "../../../types/core.js" */
/** @import { Needs } from "./needs.js" */

import { catalogue } from "../../core/catalogue.js";
import { Match } from "../../core/match.js";
import { box } from "./elements.js";
import { createGeometry } from "./geometry.js";
import { Surface } from "./surface.js";
import { createTheme, isOpaque } from "./theme.js";

/** Text is this many court units high, or more on a small court, to keep it to this many CSS pixels. */
const TEXT_SIZE = 13;
const MIN_TEXT_PIXELS = 10.5;
/** On a court so small that text would be larger than this, there is none. */
const MAX_TEXT_SIZE = 26;
/** A host can change the game's scale in ways that nothing announces, so play checks this often. */
const FRAMES_BETWEEN_CHECKS = 60;

export class Court {
  #surface;
  #needs;
  #theme;
  #geometry;
  #textSize = TEXT_SIZE;
  #frames = 0;
  #hasCards = false;

  /** @param {Needs<"app" | "session" | "settings" | "coach" | "signal" | "win" | "orientation" | "backdrop" | "host" | "isVisible">} needs */
  constructor(needs) {
    this.#needs = needs;
    const { app, session, settings, coach, signal, win, host } = needs;
    const followScale = () => {
      if (this.#resize()) this.draw();
    };
    this.#theme = createTheme({ win, host, onChange: this.redraw });
    this.#geometry = createGeometry({ win, signal, host, onChange: followScale });
    this.#surface = new Surface({ win, signal, onStale: this.redraw });
    this.isLight = this.#theme.hasLightBackground;
    // The canvas comes last: whatever lay over it would be blended again at every frame.
    this.element = box("court", this.#theme.element, this.#geometry.element, this.#surface.element);
    app.on("change", this.redraw, signal);
    session.on("change", this.redraw, signal);
    settings.on("change", this.redraw, signal);
    session.overlays.on("change", () => this.draw(), signal);
    coach.on("change", () => this.draw(), signal);
  }

  get canvas() {
    return this.#surface.element;
  }

  /** While the computers' faces and sentences are beside the court, it leaves them out. @param {boolean} hasCards */
  setHasCards(hasCards) {
    if (hasCards === this.#hasCards) return;
    this.#hasCards = hasCards;
    this.draw();
  }

  /** Returns whether that changed the canvas's size. */
  #resize() {
    const { box } = this.#surface;
    if (!box || !this.#needs.isVisible() || this.#needs.session.status === "loading") return false;
    const unitsPerPixel = catalogue.courtWidth / Math.max(box.width, box.height);
    const textSize = Math.max(TEXT_SIZE, MIN_TEXT_PIXELS * unitsPerPixel);
    this.#textSize = textSize > MAX_TEXT_SIZE ? 0 : textSize;
    return this.#surface.fit(this.#geometry.scale);
  }

  /** Draws it at the size and in the colours of the moment. */
  redraw = () => {
    const { app, isVisible } = this.#needs;
    const colors = this.#theme.read();
    if (JSON.stringify(colors) !== JSON.stringify(app.colors.peek())) app.colors.value = colors;
    if (!isVisible()) return;
    this.#resize();
    this.draw();
  };

  draw() {
    this.#frames++;
    if (this.#frames % FRAMES_BETWEEN_CHECKS === 0) this.#resize();
    const colors = this.#needs.app.colors.peek();
    const context = this.#surface.context(isOpaque(colors.background));
    if (!context) return;
    const turned = this.canvas.height > this.canvas.width;
    const bottom = this.#paint(context, colors, turned);
    this.#needs.orientation.set(bottom);
  }

  /** Paints the same picture on another canvas, even while the game is out of sight. @param {CanvasRenderingContext2D} context */
  paintStill(context) {
    this.#paint(context, this.#theme.read(), false);
  }

  /**
   * Returns the side at the bottom, if the court is turned.
   * @param {CanvasRenderingContext2D} context
   * @param {Record<string, string>} colors
   * @param {boolean} turned
   */
  #paint(context, colors, turned) {
    const { app, session, settings, coach, backdrop } = this.#needs;
    // Behind the title is a demonstration or a poster, or else an empty court.
    const shown = session.match ?? backdrop.match;
    const match = shown ?? Match.start({ ...settings.matchOptions, seed: 0 });
    const isOver = session.status === "over" && !session.inspector.isOpen;
    match.render(context, {
      colors,
      words: app.words,
      turned,
      feedback: !backdrop.isMotionReduced,
      faces: settings.values.controls === "full" && Boolean(session.match),
      hasCards: this.#hasCards,
      isStill: !session.isRunning || Boolean(coach.miss),
      textSize: shown && !isOver ? this.#textSize : 0,
    });
    const near = turned ? (session.setup ?? match.describe()).near : undefined;
    if (!shown) match.free();
    return near;
  }

  /** The half that a point of the window is over, and its y there. @type {(event: MouseEvent) => { side: Side, y: number }} */
  locate(event) {
    const [across, down] = this.#geometry.sharesOf(event);
    const places = { unturned: [across, down], right: [down, 1 - across], left: [1 - down, across] };
    const [x, y] = places[this.#needs.orientation.bottom ?? "unturned"];
    return { side: x < 0.5 ? "left" : "right", y: y * catalogue.courtHeight };
  }
}
