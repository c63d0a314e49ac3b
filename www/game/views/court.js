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
const MAX_TEXT_SIZE = 29;
/** A host can change the game's scale in ways that nothing announces, so play checks this often. */
const FRAMES_BETWEEN_CHECKS = 60;

export class Court {
  #surface;
  #needs;
  #theme;
  #geometry;
  #textSize = TEXT_SIZE;
  #frames = 0;
  /** The views that show the computers' faces and sentences beside the court. @type {Set<string>} */
  #cardHolders = new Set();

  /** @param {Needs<"app" | "session" | "settings" | "signal" | "win" | "orientation" | "backdrop" | "host" | "isVisible">} needs */
  constructor(needs) {
    this.#needs = needs;
    const { app, session, settings, signal, win, host } = needs;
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
  }

  get canvas() {
    return this.#surface.element;
  }

  /** While any view has the computers' faces and sentences, the court leaves them out. @type {(view: string, hasCards: boolean) => void} */
  setHasCards(view, hasCards) {
    if (hasCards === this.#cardHolders.has(view)) return;
    if (hasCards) this.#cardHolders.add(view);
    else this.#cardHolders.delete(view);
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
    const hasCards = this.#cardHolders.size > 0;
    const bottom = this.#paint(context, { colors, turned, hasCards, textSize: this.#textSize });
    this.#needs.orientation.set(bottom);
  }

  /** Paints the same picture on another canvas, even while the game is out of sight. @param {CanvasRenderingContext2D} context */
  paintStill(context) {
    this.#paint(context, { colors: this.#theme.read(), turned: false, hasCards: false, textSize: TEXT_SIZE });
  }

  /**
   * Returns the side at the bottom, if the court is turned.
   * @param {CanvasRenderingContext2D} context
   * @param {{ colors: Record<string, string>, turned: boolean, hasCards: boolean, textSize: number }} look
   */
  #paint(context, { colors, turned, hasCards, textSize }) {
    const { app, session, settings, backdrop } = this.#needs;
    const { board, playback } = session;
    // Behind the title is a demonstration or a poster, or else an empty court.
    const shown = session.match ? (session.driver?.poster ?? session.match) : backdrop.match;
    const match = shown ?? Match.start({ ...settings.matchOptions, seed: 0, position: null });
    const isBehindEndScreen = session.status === "over" && !session.isScreenless;
    const isWaiting = playback.secondsToWait > 0 && !board.isTrying;
    match.render(context, {
      colors,
      words: app.words,
      turned,
      feedback: !backdrop.isMotionReduced && !(board.isOpen && !session.isRunning),
      faces: settings.values.controls === "full" && Boolean(session.match) && !settings.isFigure,
      hasCards,
      isStill: !session.isRunning || isWaiting,
      keepsLabels: board.isOpen,
      hasArrow: board.isOpen && board.handles.includes("speed"),
      textSize: shown && !isBehindEndScreen ? textSize : 0,
    });
    const near = turned ? (session.setup ?? match.describe()).near : undefined;
    if (!shown) match.free();
    return near;
  }

  /** The half that a point of the window is over, and where it is on the court. @type {(event: MouseEvent) => { side: Side, x: number, y: number }} */
  locate(event) {
    const [across, down] = this.#geometry.sharesOf(event);
    const places = { unturned: [across, down], right: [down, 1 - across], left: [1 - down, across] };
    const [x, y] = places[this.#needs.orientation.bottom ?? "unturned"];
    return { side: x < 0.5 ? "left" : "right", x: x * catalogue.courtWidth, y: y * catalogue.courtHeight };
  }
}
