// The court: what is painted on its canvas, and when.

/** @import { Side } from "../../types/core.js" */
/** @import { Needs } from "./needs.js" */

import { catalogue } from "../core/catalogue.js";
import { Match } from "../core/match.js";
import { box } from "../ui/dom.js";
import { createGeometry } from "./geometry.js";
import { Surface } from "./surface.js";
import { createTheme, isOpaque } from "./theme.js";

const { courtWidth: COURT_WIDTH, courtHeight: COURT_HEIGHT } = catalogue;
/** Captions are 13 court units high, but never smaller than this many CSS pixels. */
const MIN_TEXT_SIZE = 10.5;
/** From this many court units, captions can reach the score. */
const CROWDED_TEXT_SIZE = 19;
/** A host can change the game's scale in ways that nothing announces, so play checks this often. */
const FRAMES_BETWEEN_CHECKS = 60;

export class Court {
  #surface;
  #needs;
  #theme;
  #geometry;
  #look = {
    colors: /** @type {Record<string, string>} */ ({ background: "" }),
    turned: false,
    feedback: false,
    textSize: 13,
  };
  #frames = 0;

  /** @param {Needs<"session" | "settings" | "signal" | "win" | "orientation" | "backdrop" | "host"> & { frame: HTMLElement, isVisible: () => boolean, onDrawn: (match: Match | undefined) => void }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { session, settings, signal, win, host, frame } = needs;
    this.#theme = createTheme({ win, host, frame, onChange: this.redraw });
    this.#geometry = createGeometry({ win, signal, host, onChange: () => this.#resize() && this.draw() });
    this.#surface = new Surface({ win, signal, onStale: this.redraw });
    // The canvas comes last: whatever lay over it would be blended again at every frame.
    this.element = box(
      "field-of-play",
      box("court", this.#theme.element, this.#geometry.element, this.#surface.element),
    );
    session.on("change", this.redraw, signal);
    settings.on("change", this.redraw, signal);
  }

  /** Returns whether that changed the canvas's size. */
  #resize() {
    const { box } = this.#surface;
    if (!box || !this.#needs.isVisible() || this.#needs.session.status === "loading") return false;
    this.#look.textSize = Math.max(13, (MIN_TEXT_SIZE * COURT_WIDTH) / Math.max(box.width, box.height));
    const isChanged = this.#surface.fit(this.#geometry.scale);
    this.#look.turned = this.#surface.element.height > this.#surface.element.width;
    return isChanged;
  }

  /** Draws it at the size and in the colours of the moment. */
  redraw = () => {
    if (!this.#needs.isVisible()) return;
    this.#resize();
    this.#look.colors = this.#theme.read();
    this.#look.feedback = !this.#needs.backdrop.isMotionReduced;
    this.draw();
  };

  draw() {
    const { session, settings, orientation, backdrop, onDrawn } = this.#needs;
    if (++this.#frames % FRAMES_BETWEEN_CHECKS === 0) this.#resize();
    const context = this.#surface.context(isOpaque(this.#look.colors.background));
    if (!context) return;
    // Behind the start menu is the page's demonstration, or else an empty court.
    const shown = session.match ?? backdrop.match;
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
    const [across, down] = this.#geometry.sharesOf(event);
    const { bottom } = this.#needs.orientation;
    const [x, y] = !bottom ? [across, down] : bottom === "right" ? [down, 1 - across] : [1 - down, across];
    return { side: x < 0.5 ? "left" : "right", y: y * COURT_HEIGHT };
  }
}
